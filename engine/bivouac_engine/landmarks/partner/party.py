"""The computer as the party. It takes a `Table`, which has no map to peek at."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple, Protocol
from zlib import crc32

from ...chance import Chance
from ...work import Work
from ..hexes import NEIGHBOURS, Hex
from ..state import Table

RELATED = 2.0
"""The closeness from which two words seem to have something to do with each other."""
_OVERSHADOWED = 0.5
"""Below this share of the closest word's closeness, a word is taken for a coincidence."""
_WORST_MISFIT = 1.5
"""A scout can seldom play on every word round a crowded hex, so no one word rules a hex out."""
_DOUBT = 0.9
_SURE = 0.6


class Ear(Protocol):
    def closeness(self, clue: str, words: Sequence[str]) -> list[float]:
        """How close the clue is to each word, in standard deviations above that of two random words."""


class Placement(NamedTuple):
    hex: Hex
    because: tuple[str, ...]
    """The words beside the hex that the clue called to mind, closest first."""
    sure: bool


class Shore:
    """The free hexes, and which words each touches, by their rank among the landmarks."""

    def __init__(self, table: Table) -> None:
        self.words = tuple(landmark.word for landmark in table.landmarks)
        self.touched = {
            hex: tuple(rank for rank, mark in enumerate(table.landmarks) if mark.hex in NEIGHBOURS[hex])
            for hex in table.frontier
        }
        self.in_play = sorted({rank for ranks in self.touched.values() for rank in ranks})

    def odds(self, closeness: Sequence[float]) -> dict[Hex, float]:
        """How likely a party is to pick each hex. A word that fits counts for it; any other, against."""
        bar = self._bar(closeness)
        fits = [max(close - bar, -_WORST_MISFIT * (1 - close / (4 * bar))) / _DOUBT for close in closeness]
        weights = {hex: exp(sum([fits[rank] for rank in ranks])) for hex, ranks in self.touched.items()}
        total = sum(weights.values())
        return {hex: weight / total for hex, weight in weights.items()}

    def evoked(self, hex: Hex, closeness: Sequence[float]) -> tuple[str, ...]:
        """The words beside a hex that a clue plays on, closest first."""
        first, *others = sorted(self.touched[hex], key=lambda rank: -closeness[rank])
        bar = self._bar(closeness)
        return tuple(self.words[rank] for rank in (first, *(r for r in others if closeness[r] >= bar)))

    def _bar(self, closeness: Sequence[float]) -> float:
        return max(RELATED, _OVERSHADOWED * max([closeness[rank] for rank in self.in_play]))


def placing(ear: Ear, table: Table) -> Work[Placement]:
    """Where the waiting clue goes. One that means nothing to the ear still gets a hex, but no reason."""
    clue, shore = table.clue or "", Shore(table)
    closeness = ear.closeness(clue, shore.words)
    yield
    odds = shore.odds(closeness)
    best = max(odds.values())
    # No clue tells apart hexes that touch the same words. Drawing lots favours no side of the island.
    alike = [hex for hex, chance in odds.items() if chance == best]
    hex = Chance(crc32(clue.encode(errors="replace"))).pick(alike)
    if not any(closeness):
        return Placement(hex, (), sure=False)
    related = max(closeness[rank] for rank in shore.touched[hex]) >= RELATED
    return Placement(hex, shore.evoked(hex, closeness), sure=related and best >= _SURE)

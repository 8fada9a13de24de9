"""The computer as the party. It takes a `Table`, which has no map to peek at."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple, Protocol
from zlib import crc32

from ...chance import Chance
from ...work import Work
from ..hexes import NEIGHBOURS, Hex
from ..state import Table

_RELATED = 2.3
"""The closeness from which two words seem to have something to do with each other."""
_OVERSHADOWED = 0.45
"""Below this share of the closest word's closeness, a word is taken for a coincidence."""
_WORST_MISFIT = 2.0
"""A scout can seldom play on every word round a crowded hex, so no one word rules a hex out."""
_DOUBT = 1.2
"""How far two minds may differ on a closeness."""
_SURE = 0.55


class Ear(Protocol):
    def closeness(self, clue: str, words: Sequence[str]) -> list[float]:
        """How close the clue is to each word, in standard deviations above that of two random words."""


class Placement(NamedTuple):
    hex: Hex
    because: tuple[str, ...]
    """The words beside the hex that the clue called to mind, closest first."""
    sure: bool


Ranks = tuple[int, ...]
"""Some of the landmarks, by their rank on the table."""


class Shore:
    """The free hexes, grouped by the words that they touch: within a group, no clue tells them apart."""

    def __init__(self, table: Table) -> None:
        self.words = tuple(landmark.word for landmark in table.landmarks)
        self.groups: dict[Ranks, list[Hex]] = {}
        for hex in table.frontier:
            ranks = tuple(rank for rank, mark in enumerate(table.landmarks) if mark.hex in NEIGHBOURS[hex])
            self.groups.setdefault(ranks, []).append(hex)
        self.in_play = sorted({rank for ranks in self.groups for rank in ranks})

    def odds(self, closeness: Sequence[float]) -> dict[Ranks, float]:
        """How likely a party is to pick each group. A word that fits counts for it; any other, against."""
        bar = self._bar(closeness)
        # A faint link makes a word a little less of a misfit than none at all.
        fits = [max(close - bar, -_WORST_MISFIT * (1 - close / (4 * bar))) / _DOUBT for close in closeness]
        scores = {ranks: sum([fits[rank] for rank in ranks]) for ranks in self.groups}
        top = max(scores.values())
        weights = {ranks: exp(score - top) for ranks, score in scores.items()}
        total = sum(weights.values())
        return {ranks: weight / total for ranks, weight in weights.items()}

    def evoked(self, ranks: Ranks, closeness: Sequence[float]) -> tuple[str, ...]:
        """The words of a group that a clue plays on, closest first; none if it is close to none at all."""
        first, *others = sorted(ranks, key=lambda rank: -closeness[rank])
        bar = self._bar(closeness)
        chosen = (first, *(rank for rank in others if closeness[rank] >= bar))
        return tuple(self.words[rank] for rank in chosen if closeness[rank] > 0)

    def _bar(self, closeness: Sequence[float]) -> float:
        return max(_RELATED, _OVERSHADOWED * max([closeness[rank] for rank in self.in_play]))


def placing(ear: Ear, table: Table) -> Work[Placement]:
    """Where the waiting clue goes. One that means nothing to the ear still gets a hex, but no reason."""
    clue, shore = table.clue or "", Shore(table)
    closeness = ear.closeness(clue, shore.words)
    yield
    odds = shore.odds(closeness)
    ranks = max(odds, key=odds.__getitem__)
    # Drawing lots favours no side of the island.
    hex = Chance(crc32(clue.encode(errors="replace"))).pick(shore.groups[ranks])
    related = max(closeness[rank] for rank in ranks) >= _RELATED
    return Placement(hex, shore.evoked(ranks, closeness), sure=related and odds[ranks] >= _SURE)

"""The computer as the party. It takes a `Table`, which has no map and no scout's mark to peek at."""

from collections.abc import Sequence
from math import asinh, exp
from typing import NamedTuple
from zlib import crc32

from ...chance import Chance
from ...work import Work
from ..hexes import NEIGHBOURS, Hex
from ..state import Table
from .lexicon import Lexicon

_RELATED = 0.9
_OVERSHADOWED = 0.15
"""To count, a word's tie must pass `_RELATED` plus this share of the strongest: a scout with such a clue for
one word had no need of another."""
_SATURATION = 4.0
"""Beyond this, a tie is plainly no accident, and a stronger one proves little more."""
_TRUST = 1.1
"""The log-odds that a unit of tie is worth, short of saturation."""
_WORST_MISFIT = 3.0
"""A scout can seldom play on every word round a crowded hex, so no one word rules a hex out."""
_SURE_ODDS, _SURE_TIE, _SURE_SECOND_TIE = 0.65, 3.0, 5.5
"""It is sure of a reading this likely, if even its weakest word is tied this strongly. A second word needs
more, as it is often there by chance."""

Ranks = tuple[int, ...]
"""Some of the landmarks, by their rank on the table."""


class Placement(NamedTuple):
    hex: Hex
    because: tuple[str, ...]
    """The words beside the hex that the clue called to mind, strongest first."""
    sure: bool


class Shore:
    """The free hexes, grouped by the words that they touch: within a group, no clue tells them apart."""

    def __init__(self, table: Table) -> None:
        self.words = tuple(landmark.word for landmark in table.landmarks)
        self.groups: dict[Ranks, list[Hex]] = {}
        for hex in table.frontier:
            ranks = tuple(rank for rank, mark in enumerate(table.landmarks) if mark.hex in NEIGHBOURS[hex])
            self.groups.setdefault(ranks, []).append(hex)
        self.in_play = sorted({rank for ranks in self.groups for rank in ranks})

    def odds(self, ties: Sequence[float], count: int | None = None) -> dict[Ranks, float]:
        """How likely each group is to be meant. A word that fits counts for it; any other, against."""
        bar = _evidence(self._bar(ties))
        fits = [max(_evidence(tie) - bar, -_WORST_MISFIT) for tie in ties]
        if count:
            count = min(count, max(map(len, self.groups)))
            roomy = (ranks for ranks in self.groups if len(ranks) >= count)
            scores = {ranks: _told_score([fits[rank] for rank in ranks], count) for ranks in roomy}
        else:
            scores = {ranks: sum([fits[rank] for rank in ranks]) for ranks in self.groups}
        weights = {ranks: exp(score) for ranks, score in scores.items()}
        total = sum(weights.values())
        return {ranks: weight / total for ranks, weight in weights.items()}

    def evoked(self, ranks: Ranks, ties: Sequence[float], count: int | None = None) -> tuple[str, ...]:
        """The words of a group that a clue plays on, strongest first; none if it has no tie to any."""
        ordered = sorted(ranks, key=lambda rank: -ties[rank])
        count = count or sum([ties[rank] >= self._bar(ties) for rank in ranks]) or 1
        return tuple(self.words[rank] for rank in ordered[:count] if ties[rank] > 0)

    def _bar(self, ties: Sequence[float]) -> float:
        return _RELATED + _OVERSHADOWED * max([ties[rank] for rank in self.in_play])


def placing(lexicon: Lexicon, table: Table, count: int | None = None) -> Work[Placement]:
    """Where the waiting clue goes. `count` is how many words the scout said that it plays on.

    A clue that means nothing to the partner still gets a hex, but no reason.
    """
    clue, shore = table.clue or "", Shore(table)
    ties = yield from lexicon.ties(clue, shore.words)
    odds = shore.odds(ties, count)
    ranks = max(odds, key=lambda ranks: rounded(odds[ranks]))
    # Drawing lots favours no side of the island.
    hex = Chance(crc32(clue.encode(errors="replace"))).pick(shore.groups[ranks])
    because = shore.evoked(ranks, ties, count)
    firm = _SURE_SECOND_TIE if len(because) > 1 else _SURE_TIE
    fair = bool(because) and ties[shore.words.index(because[-1])] >= firm
    return Placement(hex, because, sure=fair and odds[ranks] >= _SURE_ODDS)


def rounded(value: float) -> float:
    """Pythons differ in the last digits of a sum, which must not decide between two moves."""
    return round(value, 7)


def _evidence(tie: float) -> float:
    return _TRUST * _SATURATION * asinh(tie / _SATURATION)


def _told_score(fits: list[float], count: int) -> float:
    """The best so many words are those meant; any other is one that the scout could not avoid."""
    return sum(sorted(fits)[-count:]) - _WORST_MISFIT * (len(fits) - count)

"""The computer as the party. It takes a `Table`, which has no map and no scout's mark to peek at."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from math import asinh, exp, log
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
_NO_IDEA = 1.0
"""With no tie this strong, the clue calls nothing on the island to mind."""
_SURE, _LIKELY = 1.55, 0.1
"""The conviction from which about nine readings in ten, and seven in ten, were right on people's clues."""
_SURE_TIE = 3.0
"""Told how many words are meant, it may have no other choice, and yet not hear them all."""
_RIVAL_ODDS, _MOST_RIVALS = 0.15, 2
"""It hesitates over a reading that is this likely against its own."""

Ranks = tuple[int, ...]
"""Some of the landmarks, by their rank on the table."""


class Confidence(StrEnum):
    SURE = "sure"
    LIKELY = "likely"
    GUESS = "guess"
    NO_IDEA = "no-idea"


class Placement(NamedTuple):
    hex: Hex
    because: tuple[str, ...]
    """The words beside the hex that the clue called to mind, strongest first. None with no idea."""
    confidence: Confidence
    rivals: tuple[Hex, ...] = ()
    """The other hexes that it hesitated over, likeliest first."""

    @property
    def sure(self) -> bool:
        return self.confidence is Confidence.SURE


class Shore:
    """The free hexes, grouped by the words that they touch: within a group, no clue tells them apart."""

    def __init__(self, table: Table) -> None:
        self.words = tuple(landmark.word for landmark in table.landmarks)
        self.groups: dict[Ranks, list[Hex]] = {}
        for hex in table.frontier:
            ranks = tuple(rank for rank, mark in enumerate(table.landmarks) if mark.hex in NEIGHBOURS[hex])
            self.groups.setdefault(ranks, []).append(hex)
        self.in_play = sorted({rank for ranks in self.groups for rank in ranks})

    def ties(self, lexicon: Lexicon, clue: str) -> Work[list[float]]:
        """To each word, by rank. One that is walled in by tiles can't be meant, and gets 0."""
        ties = [0.0] * len(self.words)
        for rank in self.in_play:
            ties[rank] = lexicon.tie(clue, self.words[rank])
            yield
        return ties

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
    ties = yield from shore.ties(lexicon, clue)
    odds = shore.odds(ties, count)
    best, *others = sorted(odds, key=lambda ranks: -rounded(odds[ranks]))
    # Drawing lots favours no side of the island.
    lots = Chance(crc32(clue.encode(errors="replace")))
    hex, because = lots.pick(shore.groups[best]), shore.evoked(best, ties, count)
    if not because or max(ties) < _NO_IDEA:
        return Placement(hex, (), Confidence.NO_IDEA)
    conviction = rounded(_conviction(odds[best], dict(zip(shore.words, ties, strict=True)), because))
    if conviction >= _SURE and ties[shore.words.index(because[-1])] >= _SURE_TIE:
        return Placement(hex, because, Confidence.SURE)
    close = [ranks for ranks in others[:_MOST_RIVALS] if odds[ranks] >= _RIVAL_ODDS * odds[best]]
    rivals = tuple(lots.pick(shore.groups[ranks]) for ranks in close)
    return Placement(hex, because, Confidence.LIKELY if conviction >= _LIKELY else Confidence.GUESS, rivals)


def _conviction(odds: float, ties: Mapping[str, float], because: Sequence[str]) -> float:
    """It grows with a reading's odds and its weakest tie. A second word is often there by chance."""
    odds = min(max(odds, 0.01), 0.99)
    left_out = max([tie for word, tie in ties.items() if word not in because], default=0)
    weakest = min(ties[because[-1]], 8)
    return 0.6 * log(odds / (1 - odds)) + 0.2 * weakest - 0.1 * left_out - 1.2 * (len(because) > 1)


def rounded(value: float) -> float:
    """Pythons differ in the last digits of a sum, which must not decide between two moves."""
    return round(value, 7)


def _evidence(tie: float) -> float:
    return _TRUST * _SATURATION * asinh(tie / _SATURATION)


def _told_score(fits: list[float], count: int) -> float:
    """The best so many words are those meant; any other is one that the scout could not avoid."""
    return sum(sorted(fits)[-count:]) - _WORST_MISFIT * (len(fits) - count)

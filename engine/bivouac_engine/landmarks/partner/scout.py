"""The computer as the scout: it says the word whose likely readings do the party most good."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import chain
from math import hypot
from operator import sub
from typing import NamedTuple

from ...work import Work
from ..hexes import Hex
from ..roots import shared_root
from ..state import View
from ..text import fold, shared_start
from .lexicon import Lexicon
from .party import Ranks, Shore
from .prospects import prospects

_AIMS = 6
_TRIED_PER_AIM = 30
_FAR_FETCHED = 3.5
"""A weaker link would puzzle the party, however well it might guess, so it is a last resort."""
_SOLID = 4.5
_PLAIN = 6.5
"""The closeness from which a link is plain to anyone. Below it, a party may see nothing, and guess."""
_TWINS = 7.5
"""Above this closeness, later clues could hardly tell the new landmark from the old one."""
_TWIN_COST = 0.005
_MURK = 0.35
"""The risk that a party makes nothing of the last sayable word. A lexicon lists the clearest first."""


class Advice(NamedTuple):
    clue: str
    hex: Hex
    """Where the tile is meant to go."""
    about: tuple[str, ...]
    """The words beside that hex that the clue plays on, closest first; none if the scout knows none."""


class _Stake(NamedTuple):
    """What a group of hexes is worth on average, and the best of them."""

    worth: float
    hex: Hex


class _Weighed(NamedTuple):
    is_fair: bool
    merit: float
    advice: Advice


def advising(lexicon: Lexicon, view: View, count: int = 1) -> Work[tuple[Advice, ...]]:
    """The best clues for the scout whose turn it is, best first."""
    shore = Shore(view)
    worth = yield from prospects(view)
    # Hexes that touch the same words stand or fall together.
    stakes = {
        ranks: _Stake(
            _rounded(sum(worth[hex] for hex in hexes) / len(hexes)),
            max(hexes, key=lambda hex: _rounded(worth[hex])),
        )
        for ranks, hexes in shore.groups.items()
    }
    columns = []
    for word in shore.words:
        columns.append((yield from lexicon.closeness_of_sayable(word)))
    clarity = [1 - _MURK * entry / len(lexicon.sayable) for entry in range(len(lexicon.sayable))]

    def weigh(entry: int) -> _Weighed:
        closeness = [column[entry] for column in columns]
        return _weighed(lexicon.sayable[entry], closeness, clarity[entry], shore, stakes)

    tried: dict[int, _Weighed] = {}
    for aim in nlargest(_AIMS, stakes, key=stakes.__getitem__):
        shortlist = yield from _shortlist(aim, shore, columns, clarity)
        tried |= {entry: weigh(entry) for entry in shortlist if entry not in tried}
        yield
    advice: list[Advice] = []
    # Should the rules forbid the whole shortlist, any word is better than silence.
    for weighed in chain(sorted(tried.values(), reverse=True), map(weigh, range(len(clarity)))):
        if _allowed(lexicon, weighed.advice.clue, (*shore.words, *(given.clue for given in advice))):
            advice.append(weighed.advice)
            if len(advice) == count:
                break
        yield
    return tuple(advice)


def _shortlist(
    aim: Ranks, shore: Shore, columns: Sequence[Sequence[float]], clarity: Sequence[float]
) -> Work[list[int]]:
    """Clear words that are far from the other landmarks, and close to all those aimed at, or to one."""
    floor = [1.0] * len(clarity)
    others = map(max, floor, floor, *(columns[rank] for rank in shore.in_play if rank not in aim))
    handicaps = [other - _PLAIN * clear for other, clear in zip(others, clarity, strict=True)]
    aimed = [columns[rank] for rank in aim]
    fits: list[Iterable[float]] = [aimed[0]]
    if len(aimed) > 1:
        fits = [map(min, *aimed), (sum(row) / len(row) for row in zip(*aimed, strict=True))]
    entries = []
    for fit in fits:
        yield
        margins = list(map(sub, fit, handicaps))
        entries += nlargest(_TRIED_PER_AIM, range(len(margins)), key=margins.__getitem__)
    return entries


def _weighed(
    clue: str, closeness: Sequence[float], clarity: float, shore: Shore, stakes: dict[Ranks, _Stake]
) -> _Weighed:
    gains = {ranks: chance * stakes[ranks].worth for ranks, chance in shore.odds(closeness).items()}
    meant = max(gains, key=lambda ranks: _rounded(gains[ranks]))
    link = max([closeness[rank] for rank in meant])
    # Among thousands of words some are faintly close by chance, so faint links in our favour are doubted.
    doubted = list(closeness)
    for rank in meant:
        doubted[rank] *= min(max(closeness[rank], 0) / _SOLID, 1)
    read = sum([chance * stakes[ranks].worth for ranks, chance in shore.odds(doubted).items()])
    guessed = min(sum([stake.worth for stake in stakes.values()]) / len(stakes), read)
    # Two fair links are as plain as one strong one.
    seen = clarity * min(hypot(*(max(closeness[rank], 0) for rank in meant)) / _PLAIN, 1)
    merit = seen * read + (1 - seen) * guessed - _TWIN_COST * max(max(closeness) - _TWINS, 0)
    advice = Advice(clue, stakes[meant].hex, shore.evoked(meant, closeness))
    return _Weighed(link >= _FAR_FETCHED, _rounded(merit), advice)


def _rounded(value: float) -> float:
    """Pythons differ in the last digits of a sum, which must not decide between two clues."""
    return round(value, 7)


def _allowed(lexicon: Lexicon, clue: str, words: Sequence[str]) -> bool:
    """Stricter than the table's warning, since nobody can argue with the computer."""
    entries = set(lexicon.entries(clue))
    for word, closeness in zip(words, lexicon.closeness(clue, words), strict=True):
        if entries.intersection(lexicon.entries(word)):
            return False
        if any(_akin(fold(clue), part, closeness) for part in fold(word).split()):
            return False
    return shared_root(clue, words, lexicon.language, stem=str) is None


def _akin(one: str, other: str, closeness: float) -> bool:
    """The closer their meanings, the fewer letters betray a root: `hide`, `hiding`; `roi`, `royal`."""
    telling = 2 if closeness >= _TWINS else 3 if closeness >= _FAR_FETCHED else 4
    inside = min(len(one), len(other)) >= 3 and (one in other or other in one)
    return inside or one == other or shared_start(one, other) >= telling

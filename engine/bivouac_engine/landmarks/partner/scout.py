"""The computer as the scout: it says the word whose likely readings do the party most good."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from operator import sub
from typing import NamedTuple

from ...work import Work
from ..hexes import Hex
from ..roots import shared_root
from ..state import View
from ..text import fold
from .lexicon import Lexicon
from .party import Shore
from .prospects import prospects
from .vocabulary import shared_start

_AIMS = 6
_TRIED_PER_AIM = 40
_PLAIN = 5.0
"""The closeness from which a link is plain to anyone. Below it, a party may see nothing, and guess."""
_TWINS = 7.0
"""Above this closeness, later clues could hardly tell the new landmark from the old one."""
_TWIN_COST = 0.01


class Advice(NamedTuple):
    clue: str
    hex: Hex
    """Where the tile is meant to go."""
    about: tuple[str, ...]
    """The words beside that hex that the clue plays on, closest first."""


def advising(lexicon: Lexicon, view: View, count: int = 1) -> Work[tuple[Advice, ...]]:
    """The best clues for the scout whose turn it is, best first."""
    shore = Shore(view)
    worth = yield from prospects(view)
    columns = []
    for word in shore.words:
        columns.append((yield from lexicon.closeness_of_sayable(word)))
    merits: dict[int, float] = {}
    for aim in _aims(shore, worth):
        for entry in _likeliest(aim, shore, columns):
            if entry not in merits:
                merits[entry] = _merit(shore, worth, [column[entry] for column in columns])
        yield
    advice: list[Advice] = []
    for entry in _best_first(merits, len(lexicon.sayable)):
        clue = lexicon.sayable[entry]
        if _allowed(lexicon, clue, (*shore.words, *(given.clue for given in advice))):
            advice.append(_advice(clue, shore, worth, [column[entry] for column in columns]))
            if len(advice) == count:
                break
        yield
    return tuple(advice)


def meaning(lexicon: Lexicon, view: View, clue: str) -> Work[Advice]:
    """What the scout meant by a clue, from its view before it spoke."""
    shore = Shore(view)
    worth = yield from prospects(view)
    return _advice(clue, shore, worth, lexicon.closeness(clue, shore.words))


def _aims(shore: Shore, worth: dict[Hex, float]) -> list[tuple[int, ...]]:
    """The sets of words most worth pointing at. Hexes that touch the same words stand or fall together."""
    alike: dict[tuple[int, ...], list[float]] = {}
    for hex, ranks in shore.touched.items():
        alike.setdefault(ranks, []).append(worth[hex])
    return nlargest(_AIMS, alike, key=lambda ranks: _rounded(sum(alike[ranks]) / len(alike[ranks])))


def _likeliest(aim: tuple[int, ...], shore: Shore, columns: Sequence[Sequence[float]]) -> list[int]:
    """A quick shortlist: the words that are closest to those aimed at, and furthest from the others."""
    floor = [1.0] * len(columns[0])
    others = map(max, floor, floor, *(columns[rank] for rank in shore.in_play if rank not in aim))
    aimed = [columns[rank] for rank in aim]
    weakest = map(min, aimed[0], *aimed)
    margins = list(map(sub, weakest, others))
    return nlargest(_TRIED_PER_AIM, range(len(margins)), key=margins.__getitem__)


def _merit(shore: Shore, worth: dict[Hex, float], closeness: Sequence[float]) -> float:
    read = sum([chance * worth[hex] for hex, chance in shore.odds(closeness).items()])
    guessed = sum(worth.values()) / len(worth)
    closest = max([closeness[rank] for rank in shore.in_play])
    seen = min(max(closest, 0) / _PLAIN, 1)
    return _rounded(seen * read + (1 - seen) * guessed - _TWIN_COST * max(max(closeness) - _TWINS, 0))


def _rounded(value: float) -> float:
    """Pythons differ in the last digits of a sum, which must not decide between two clues."""
    return round(value, 7)


def _best_first(merits: dict[int, float], sayable: int) -> Iterator[int]:
    yield from sorted(merits, key=lambda entry: (-merits[entry], entry))
    yield from (entry for entry in range(sayable) if entry not in merits)


def _allowed(lexicon: Lexicon, clue: str, words: Sequence[str]) -> bool:
    """Stricter than the table's warning, since nobody can argue with the computer: no look-alikes at all."""
    plain, entries = fold(clue), set(lexicon.entries(clue))
    for word in words:
        if entries.intersection(lexicon.entries(word)):
            return False
        for part in fold(word).split():
            inside = min(len(part), len(plain)) >= 3 and (part in plain or plain in part)
            if inside or part == plain or shared_start(part, plain) >= 4:
                return False
    return shared_root(clue, words, lexicon.language, stem=str) is None


def _advice(clue: str, shore: Shore, worth: dict[Hex, float], closeness: Sequence[float]) -> Advice:
    odds = shore.odds(closeness)
    hex = max(odds, key=lambda hex: _rounded(odds[hex] * worth[hex]))
    return Advice(clue, hex, shore.evoked(hex, closeness) if any(closeness) else ())

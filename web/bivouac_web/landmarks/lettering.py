"""Fitting a word on a tile. Browsers hyphenate too unevenly to be left to it."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

# For one to three lines, in hundredths of a hex's width: the room on a line, and the largest type.
# The corners of a hex leave less room for more lines.
_ROOM = ((86, 25), (84, 22), (84, 20))
# A browser prepares its font anew for each size, so there are few. The last is 11 px on the smallest phone.
_SIZES = (25, 22, 20)
_MOST_LETTERS = 21
_BREAK = "‐"
_VOWELS = "aeiouy"
_GLUED = "ch ph th sh gn qu gu bl cl fl gl pl br cr dr fr gr pr tr vr".split()  # noqa: SIM905


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    size: int
    """In hundredths of a hex's width."""


@lru_cache(64)  # Half of a tap's time, once the island has a few words.
def lettering(word: str) -> Lettering:
    """The fewest lines on which the word is easy to read. One that is too long even so loses its end."""
    for count, (room, largest) in enumerate(_ROOM, 1):
        lines = min(_cuts(word, count), key=_awkwardness, default=(word,))
        if sizes := [size for size in _SIZES if size <= min(room / max(map(_width, lines)), largest)]:
            return Lettering(lines, sizes[0])
    kept = word.removesuffix("…")[: min(len(word.removesuffix("…")) - 1, _MOST_LETTERS)]
    return lettering(f"{kept.rstrip()}…")


def _cuts(word: str, count: int) -> Iterator[tuple[str, ...]]:
    places = [at for at in range(1, len(word)) if _can_cut(word, at)]
    if len(places) < len(word) // 6:
        places = [at for at in range(1, len(word)) if unicodedata.category(word[at])[0] not in "MCZ"]
    evenly = [len(word) * line / count for line in range(1, count)]
    for cuts in product(*(sorted(places, key=lambda at: abs(at - even))[:4] for even in evenly)):
        if all(first < second for first, second in pairwise(cuts)):
            yield tuple(_line(word, start, end) for start, end in pairwise((0, *cuts, len(word))))


def _can_cut(word: str, at: int) -> bool:
    """After a space or a hyphen, or before the consonant that opens a syllable."""
    if word[at - 1] in " -":
        return True
    around = word[max(at - 2, 0) : at + 3]
    if len(around) < 5 or not around.isalpha():
        return False
    _, before, first, second, third = (_bare(letter) for letter in around)
    if first in _VOWELS or before + first in _GLUED:
        return False
    return second in _VOWELS or (first + second in _GLUED and third in _VOWELS)


def _line(word: str, start: int, end: int) -> str:
    broken = end < len(word) and word[end - 1].isalpha() and not _is_wide(word[end])
    return word[start:end].strip() + (_BREAK if broken else "")


def _awkwardness(lines: tuple[str, ...]) -> float:
    return max(map(_width, lines)) + sum(line.endswith(_BREAK) for line in lines)


def _width(line: str) -> float:
    """In ems, roughly as our bold type sets it."""
    return max(sum(map(_letter_width, line)), 1)


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if _is_wide(letter) or letter in "WMŒÆœæ@":
        return 1.05
    if letter in "mw":
        return 0.88
    if _bare(letter) in "ijl '’.":
        return 0.31 if letter not in "JL" else 0.55
    return 0.72 if letter.isupper() else 0.41 if letter in "frt-" + _BREAK else 0.58


def _bare(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].lower()


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"

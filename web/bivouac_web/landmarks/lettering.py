"""Fitting a word on a tile. Browsers hyphenate too unevenly to be left to it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from .hyphenation import breaks

# For one to three lines, in hundredths of a hex's width: the room on a line, and the largest type.
# The corners of a hex leave less room for more lines.
_ROOM = ((86, 25), (84, 22), (84, 20))
# A browser prepares its font anew for each size, so there are few. The last is 11 px on the smallest phone.
_SIZES = (25, 22, 20)
_SLIGHT, _TIGHTEST = 0.92, 0.74
"""How far a line may be squeezed: rather than be broken, and rather than lose its end."""
_MOST_LETTERS = 21
_BREAK = "‐"


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    size: int
    """In hundredths of a hex's width."""

    def squeezed(self, line: str) -> int | None:
        """The width that a line must be squeezed to, if it would not fit."""
        room = _ROOM[len(self.lines) - 1][0]
        return room if self.size * _width(line) > room else None


@lru_cache(64)  # Half of a tap's time, once the island has a few words.
def lettering(word: str, language: str) -> Lettering:
    """The fewest lines on which the word is easy to read. One that is too long even so loses its end."""
    for squeeze, most_lines, anywhere in ((_SLIGHT, 3, False), (_TIGHTEST, 2, False), (_SLIGHT, 3, True)):
        for count, (room, largest) in enumerate(_ROOM[:most_lines], 1):
            lines = min(_cuts(word, count, language, anywhere), key=_awkwardness, default=(word,))
            fit = room / max(map(_width, lines))
            if fit >= _SIZES[-1] * squeeze:
                return Lettering(lines, next((n for n in _SIZES if n <= min(fit, largest)), _SIZES[-1]))
    kept = word.removesuffix("…")[: min(len(word.removesuffix("…")) - 1, _MOST_LETTERS)]
    return lettering(f"{kept.rstrip()}…", language)


def _cuts(word: str, count: int, language: str, anywhere: bool) -> Iterator[tuple[str, ...]]:
    # One line needs no patterns, and most words fit on one.
    places = _places(word, language, anywhere) if count > 1 else []
    evenly = [len(word) * line / count for line in range(1, count)]
    for cuts in product(*(sorted(places, key=lambda at: abs(at - even))[:4] for even in evenly)):
        if all(first < second for first, second in pairwise(cuts)):
            yield tuple(_line(word, start, end) for start, end in pairwise((0, *cuts, len(word))))


def _places(word: str, language: str, anywhere: bool) -> list[int]:
    """After a space or a hyphen, and between syllables. Digits and other scripts may be cut `anywhere`."""
    runs = list(re.finditer(r"[A-Za-zÀ-ſ]+", word))
    places = {at for at in range(1, len(word)) if word[at - 1] in " -"}
    places |= {run.start() + at for run in runs for at in breaks(run[0], language)}
    if anywhere and len(places) < len(word) // 6:
        return [at for at in range(1, len(word)) if unicodedata.category(word[at])[0] not in "MCZ"]
    return sorted(places)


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

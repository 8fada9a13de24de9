"""From what people type to the entries of a lexicon."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from ...work import Work
from ..grammars import GRAMMARS
from ..text import fold, shared_start, tidy
from .lexicon_file import BadLexicon, Contents

_BETWEEN_WORDS = re.compile(r"[\W_]+")
_MOST_PARTS = 4
_SHORTEST_HALF = 3
_SLICE = 4096


def key_of(text: str) -> str:
    """Letters and digits alone, so that `Spider-Man` is `spiderman`, and `U.S.A.` is `usa`."""
    return _BETWEEN_WORDS.sub("", fold(text))


def keys_of(words: list[str]) -> list[str]:
    """`key_of` for many words at once: far quicker, but only right for the Latin letters of a lexicon."""
    apart = normalize("NFD", "\n".join(words).lower().replace("œ", "oe"))
    return apart.encode("ascii", "ignore").translate(None, b" -'").decode().split("\n")


class Vocabulary:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._by_key: dict[str, tuple[int, ...]] = {}
        self._dropped: dict[str, list[str]] = {}
        """For each ending, what it may stand in place of."""

    def indexing(self) -> Work[None]:
        words, by_key = self._contents.words, self._by_key
        for start in range(0, len(words), _SLICE):
            for entry, key in enumerate(keys_of(words[start : start + _SLICE]), start):
                if not key:
                    raise BadLexicon
                by_key[key] = (*by_key[key], entry) if key in by_key else (entry,)
            yield
        for rule in sorted(set("".join(set(self._contents.paradigms)).split())):
            dropped, _, ending = rule.partition(">")
            self._dropped.setdefault(ending, []).append(dropped)

    def entries(self, text: str) -> tuple[int, ...]:
        """A word's entry; for a compound with none, those of its parts; nothing for an unknown word."""
        if (entry := self._entry(text)) is not None:
            return (entry,)
        small = GRAMMARS[self._contents.language].small_words
        parts = [
            part for part in _BETWEEN_WORDS.split(tidy(text)) if len(part) > 1 and fold(part) not in small
        ]
        if len(parts) > _MOST_PARTS:
            return ()
        known = tuple(entry for entry in map(self._entry, parts) if entry is not None)
        return known if len(known) == len(parts) else self._halves(key_of(text))

    def _entry(self, text: str) -> int | None:
        typed, words = tidy(text).lower(), self._contents.words

        def likeness(reading: tuple[int, bool]) -> tuple[int, bool, int]:
            # Accents, where they are typed, tell `marches` from `marchés`.
            entry, is_inflected = reading
            return shared_start(typed, words[entry].lower()), not is_inflected, -entry

        best = max(self._readings(key_of(text)), key=likeness, default=None)
        return best[0] if best else None

    def _readings(self, key: str) -> Iterator[tuple[int, bool]]:
        yield from ((entry, False) for entry in self._by_key.get(key, ()))
        for cut in range(len(key) + 1 if key else 0):
            stem, ending = key[:cut], key[cut:]
            for dropped in self._dropped.get(ending, ()):
                for entry in self._by_key.get(stem + dropped, ()):
                    if f" {dropped}>{ending} " in self._contents.paradigms[entry]:
                        yield entry, True

    def _halves(self, key: str) -> tuple[int, ...]:
        """English runs words together, as in `snowfort`. Only common halves count, or slips would pass."""
        if self._contents.language == "en" and len(key) > 2 * _SHORTEST_HALF:
            for cut in range(_SHORTEST_HALF, len(key) - _SHORTEST_HALF + 1):
                first, second = self._by_key.get(key[:cut]), self._entry(key[cut:])
                if first and second is not None and max(first[0], second) < self._contents.sayable:
                    return first[0], second
        return ()

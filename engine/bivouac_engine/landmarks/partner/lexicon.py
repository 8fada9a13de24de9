"""What the partner knows of a language: each word's vector and circle, and the words that it may say."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from ...work import Work
from ..roots import Stemmer, shared_root, wary
from ..text import LONGEST_WORD
from .lexicon_file import TOP_LEVEL, BadLexicon, Contents, unpacking
from .vocabulary import Vocabulary

__all__ = ["BadLexicon", "Lexicon", "reading", "weight_at"]

_HALF_BYTES = (bytes(byte >> 4 for byte in range(256)), bytes(byte & 15 for byte in range(256)))
_SQUARES = bytes(sum((half[byte] - TOP_LEVEL) ** 2 for half in _HALF_BYTES) for byte in range(256))
_MIDDLE = 1 << 15
_NOTIONS_KEPT, _PAIRS_KEPT = 128, 8192

_OWN_WEIGHT = 4.0
"""A word's own weight in its circle, where its strongest associate weighs 1."""
_FOCUS = 0.35
"""How far a circle's closest members outweigh the rest, so that one sense of a word is enough."""
_CLOSEST = 8.0
"""No closeness counts for more, or a word's twin would drown its circle."""
_LISTED = 2.0
"""What a tie gains when one of its words is in the other's circle."""


def weight_at(rank: int) -> float:
    """Of an associate, from 0 for the strongest."""
    return 1 / (1 + rank / 20)


class _Notion(NamedTuple):
    """What a typed word means."""

    entries: tuple[int, ...]
    vector: list[int]
    scale: float
    linked: frozenset[int]
    circle: dict[int, float]
    """The sayable words among those linked, with their weights."""
    products: Sequence[int]
    """Of its vector with that of each sayable word, plus `_MIDDLE`."""

    def listed_with(self, other: "_Notion") -> bool:
        return not (self.linked.isdisjoint(other.entries) and other.linked.isdisjoint(self.entries))


class Lexicon:
    """Made by `reading`. Closeness is a cosine, in standard deviations of that of two random words."""

    def __init__(self, contents: Contents, stem: Stemmer) -> None:
        self.language = contents.language
        self.words = contents.words
        self.sayable = contents.words[: contents.sayable]
        self._contents = contents
        self._stem = stem
        self._vocabulary = Vocabulary(contents)
        self._lanes: list[int] = []
        """For each dimension, one big integer with 16 bits for each sayable word: Python's own SIMD."""
        self._scales: list[float] = []
        # The island's words, and the clues that suit them, come up turn after turn.
        self._notion = lru_cache(_NOTIONS_KEPT)(self._notion_of)
        self._entries = lru_cache(_PAIRS_KEPT)(self._vocabulary.entries)
        self.tie = lru_cache(_PAIRS_KEPT)(self._tie)
        self.too_alike = lru_cache(_PAIRS_KEPT)(self._too_alike)

    def entries(self, text: str) -> tuple[int, ...]:
        """The places in `words` that a typed word or compound stands for."""
        return self._entries(text) if len(text) <= 2 * LONGEST_WORD else ()

    def knows(self, text: str) -> bool:
        return bool(self.entries(text))

    def closeness(self, clue: str, words: Sequence[str]) -> list[float]:
        """An unknown word is as close to everything as a random one: 0."""
        own = self._vector(clue)
        scale = _shrink(own) / self._contents.spread
        return [sum(map(mul, own, other)) * _shrink(other) * scale for other in map(self._vector, words)]

    def closeness_if_known(self, one: str, other: str) -> float | None:
        return self.closeness(one, [other])[0] if self.knows(one) and self.knows(other) else None

    def closeness_of_sayable(self, word: str) -> list[float]:
        """The closeness of every sayable word to one word."""
        notion = self._notion(word)
        scale = notion.scale / self._contents.spread
        pairs = zip(notion.products, self._scales, strict=True)
        return [(product - _MIDDLE) * other * scale for product, other in pairs]

    def circle(self, word: str) -> dict[int, float]:
        """The places of the sayable words that the lists of associates link to a word, and their weights."""
        return self._notion(word).circle

    def listed(self, one: str, other: str) -> bool:
        """Whether either word is in the other's circle."""
        return self._notion(one).listed_with(self._notion(other))

    def ties(self, clue: str, words: Sequence[str]) -> Work[list[float]]:
        """The `tie` of a clue to each word."""
        ties = []
        for word in words:
            ties.append(self.tie(clue, word))
            yield
        return ties

    def relative(self, clue: str, words: Sequence[str]) -> str | None:
        """The word that the table's root warning would name."""
        return shared_root(clue, words, self.language, self._stem, self.closeness_if_known)

    def _tie(self, clue: str, word: str) -> float:
        """How strongly two words call one another to mind: near 0 if not, 10 if plainly."""
        own, other = self._notion(clue), self._notion(word)
        if not (own.entries and other.entries):
            return 0.0
        close = sum(map(mul, own.vector, other.vector)) * own.scale * other.scale / self._contents.spread
        reach = self._reach(own, other, close) + self._reach(other, own, close)
        return reach + _LISTED * own.listed_with(other)

    def _too_alike(self, clue: str, word: str) -> bool:
        """Whether they are forms of one word, or the root warning would so much as nearly doubt them."""
        if not set(self.entries(clue)).isdisjoint(self.entries(word)):
            return True
        return bool(shared_root(clue, [word], self.language, self._stem, wary(self.closeness_if_known)))

    def _reach(self, one: _Notion, other: _Notion, close: float) -> float:
        """A soft maximum of the closeness of one word to the other, and to those in the other's circle."""
        products, scales, scale = one.products, self._scales, one.scale / self._contents.spread
        total = _OWN_WEIGHT * exp(_FOCUS * max(-_CLOSEST, min(close, _CLOSEST)))
        for entry, weight in other.circle.items():
            near = (products[entry] - _MIDDLE) * scales[entry] * scale
            total += weight * exp(_FOCUS * (near if near < _CLOSEST else _CLOSEST))
        return log(total / (_OWN_WEIGHT + sum(other.circle.values()))) / _FOCUS

    def _notion_of(self, text: str) -> _Notion:
        entries, vector, count = self.entries(text), self._vector(text), len(self.sayable)
        links, starts = self._contents.links, self._contents.circle_starts
        circles = (links[starts[entry] : starts[entry + 1]] for entry in entries)
        linked = {other: weight_at(rank) for members in circles for rank, other in enumerate(members)}
        circle = {other: weight for other, weight in linked.items() if other < count}
        # Adding is far quicker than multiplying, so lanes of one level are added first.
        by_level = {_MIDDLE - TOP_LEVEL * sum(vector): int.from_bytes(b"\1\0" * count, "little")}
        for level, lanes in zip(vector, self._lanes, strict=True):
            if level:
                by_level[level] = by_level.get(level, 0) + lanes
        total = sum(level * lanes for level, lanes in by_level.items())
        products = array("H", total.to_bytes(2 * count, "little"))
        return _Notion(entries, vector, _shrink(vector), frozenset(linked), circle, products)

    def _vector(self, text: str) -> list[int]:
        parts = [self._levels(entry) for entry in self.entries(text)]
        if len(parts) < 2:
            return parts[0] if parts else [0] * len(self._lanes)
        # Each part has an equal say. The sum is kept to the stored range, which the lanes rely on.
        scales = [_shrink(part) for part in parts]
        mixed = [sum(map(mul, scales, levels)) for levels in zip(*parts, strict=True)]
        top = max(map(abs, mixed)) or 1.0
        return [round(level * TOP_LEVEL / top) for level in mixed]

    def _levels(self, entry: int) -> list[int]:
        packed = self._contents.vectors[entry :: len(self.words)]
        return [half[byte] - TOP_LEVEL for byte in packed for half in _HALF_BYTES]

    def _preparing(self) -> Work[None]:
        yield from self._vocabulary.indexing()
        count, wide = len(self.sayable), bytearray(2 * len(self.sayable))
        squares = 0
        for start in range(0, len(self._contents.vectors), len(self.words)):
            column = self._contents.vectors[start : start + count]
            for half in _HALF_BYTES:
                wide[::2] = column.translate(half)
                self._lanes.append(int.from_bytes(wide, "little"))
            wide[::2] = column.translate(_SQUARES)
            squares += int.from_bytes(wide, "little")
            yield
        lengths = array("H", squares.to_bytes(2 * count, "little"))
        self._scales = [1 / sqrt(square or 1) for square in lengths]


def reading(data: bytes, stem: Stemmer = str) -> Work[Lexicon]:
    """The lexicon in a `.lex` file. `stem` must be the root warning's stemmer. Raises `BadLexicon`."""
    lexicon = Lexicon((yield from unpacking(data)), stem)
    yield from lexicon._preparing()
    return lexicon


def _shrink(vector: Sequence[int]) -> float:
    """What brings a vector to length 1."""
    return 1 / sqrt(sum(map(mul, vector, vector)) or 1)

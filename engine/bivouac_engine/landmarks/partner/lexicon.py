"""What the partner knows of a language: a vector for each word, and the words that it may say."""

import struct
from collections.abc import Sequence
from math import sqrt
from operator import mul

from ...work import Work
from ..text import LONGEST_WORD
from .lexicon_file import TOP_LEVEL, BadLexicon, Contents, unpacking
from .vocabulary import Vocabulary

__all__ = ["BadLexicon", "Lexicon", "reading"]

_HALF_BYTES = (bytes(byte >> 4 for byte in range(256)), bytes(byte & 15 for byte in range(256)))
_SQUARES = bytes(sum((half[byte] - TOP_LEVEL) ** 2 for half in _HALF_BYTES) for byte in range(256))
_MIDDLE = 1 << 15


class Lexicon:
    """Made by `reading`. Closeness is a cosine, in standard deviations of that of two random words."""

    def __init__(self, contents: Contents) -> None:
        self.language = contents.language
        self.words = contents.words
        self.sayable = contents.words[: contents.sayable]
        self._spread = contents.spread
        self._vectors = contents.vectors
        self._vocabulary = Vocabulary(contents)
        self._lanes: list[int] = []
        """For each dimension, one big integer with 16 bits for each sayable word: Python's own SIMD."""
        self._scales: list[float] = []

    def entries(self, text: str) -> tuple[int, ...]:
        """The places in `words` that a typed word or compound stands for."""
        return self._vocabulary.entries(text) if len(text) <= 2 * LONGEST_WORD else ()

    def knows(self, text: str) -> bool:
        return bool(self.entries(text))

    def closeness(self, clue: str, words: Sequence[str]) -> list[float]:
        """An unknown word is as close to everything as a random one: 0."""
        own = self._vector(clue)
        scale = _shrink(own) / self._spread
        return [sum(map(mul, own, other)) * _shrink(other) * scale for other in map(self._vector, words)]

    def closeness_if_known(self, one: str, other: str) -> float | None:
        return self.closeness(one, [other])[0] if self.knows(one) and self.knows(other) else None

    def closeness_of_sayable(self, word: str) -> Work[list[float]]:
        """The closeness of every sayable word to one word."""
        own, count = self._vector(word), len(self.sayable)
        ones = int.from_bytes(b"\1\0" * count, "little")
        total = ones * (_MIDDLE - TOP_LEVEL * sum(own))
        total += sum(level * lanes for level, lanes in zip(own, self._lanes, strict=True) if level)
        yield
        products = struct.unpack(f"<{count}H", total.to_bytes(2 * count, "little"))
        scale = _shrink(own) / self._spread
        return [
            (product - _MIDDLE) * other * scale for product, other in zip(products, self._scales, strict=True)
        ]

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
        packed = self._vectors[entry :: len(self.words)]
        return [half[byte] - TOP_LEVEL for byte in packed for half in _HALF_BYTES]

    def _preparing(self) -> Work[None]:
        yield from self._vocabulary.indexing()
        count, wide = len(self.sayable), bytearray(2 * len(self.sayable))
        squares = 0
        for start in range(0, len(self._vectors), len(self.words)):
            column = self._vectors[start : start + count]
            for half in _HALF_BYTES:
                wide[::2] = column.translate(half)
                self._lanes.append(int.from_bytes(wide, "little"))
            wide[::2] = column.translate(_SQUARES)
            squares += int.from_bytes(wide, "little")
            yield
        lengths = struct.unpack(f"<{count}H", squares.to_bytes(2 * count, "little"))
        self._scales = [1 / sqrt(square or 1) for square in lengths]


def reading(data: bytes) -> Work[Lexicon]:
    """The lexicon in a `.lex` file. Raises `BadLexicon`."""
    lexicon = Lexicon((yield from unpacking(data)))
    yield from lexicon._preparing()
    return lexicon


def _shrink(vector: Sequence[int]) -> float:
    """What brings a vector to length 1."""
    return 1 / sqrt(sum(map(mul, vector, vector)) or 1)

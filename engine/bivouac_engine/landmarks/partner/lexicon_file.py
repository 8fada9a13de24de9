"""The layout of a `.lex` file, which docs/partner.md describes."""

import struct
import zlib
from array import array
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from ...refusals import Refusal
from ...work import Work

MAGIC = b"BVLX2"
HEADER = struct.Struct("<5s2sIIHHIII")
"""Magic, language, words, sayable words, columns, spread, links; the size of the text and of its stream."""
SPREAD_UNIT = 100_000
TOP_LEVEL = 7
"""Each dimension runs from -7 to 7, and is stored as half a byte."""
LARGEST_CIRCLE = 48

_MOST_WORDS = 60_000
_MOST_COLUMNS = 160
_LONGEST_TEXT = 2_000_000
_SLICE = 1 << 17


class BadLexicon(Refusal):
    def __init__(self) -> None:
        super().__init__("lexicon-damaged")


class Contents(NamedTuple):
    language: str
    sayable: int
    """How many of the first words the partner may say."""
    spread: float
    """The standard deviation of the cosine of two random words."""
    words: list[str]
    paradigms: list[str]
    """For each word, how to make its other forms: ` y>ies y>ied `, each rule between spaces."""
    vectors: bytearray
    """Column by column; a column holds two dimensions of every word."""
    links: Sequence[int]
    """The words' circles, end to end: the words that are linked to each, strongest first."""
    circle_starts: Sequence[int]


def unpacking(data: bytes) -> Work[Contents]:
    """Raises `BadLexicon`."""
    if len(data) < HEADER.size + 4 or zlib.crc32(memoryview(data)[:-4]) != int.from_bytes(
        data[-4:], "little"
    ):
        raise BadLexicon
    magic, language, count, sayable, columns, spread, linked, text_size, packed_size = HEADER.unpack_from(
        data
    )
    sound = magic == MAGIC and language in (b"en", b"fr") and spread and text_size <= _LONGEST_TEXT
    sound = sound and linked <= count * LARGEST_CIRCLE
    if not (sound and 0 < sayable <= count <= _MOST_WORDS and 0 < columns <= _MOST_COLUMNS):
        raise BadLexicon
    body = memoryview(data)[HEADER.size : -4]
    lists = yield from _inflating(body[:packed_size], text_size + count + 2 * linked)
    text, sizes = lists[:text_size], lists[text_size : text_size + count]
    links = array("H", lists[text_size + count :])
    if sum(sizes) != linked or max(links, default=0) >= count:
        raise BadLexicon
    vectors = yield from _inflating(body[packed_size:], count * columns)
    try:
        words, numbers, paradigms = (section.split("\n") for section in text.decode().split("\n\n"))
        yield
        numbered = {str(number): f" {rules} " for number, rules in enumerate(("", *paradigms))}
        paradigms = [numbered[number] for number in numbers]
    except (ValueError, KeyError):
        raise BadLexicon from None
    if not len(words) == len(paradigms) == count:
        raise BadLexicon
    starts = array("I", accumulate(sizes, initial=0))
    return Contents(
        language.decode(), sayable, spread / SPREAD_UNIT, words, paradigms, vectors, links, starts
    )


def _inflating(packed: memoryview, size: int) -> Work[bytearray]:
    """Exactly `size` bytes, and never more, whatever the stream holds."""
    stream, content, filled = zlib.decompressobj(), bytearray(size), 0
    for start in range(0, len(packed), _SLICE):
        try:
            piece = stream.decompress(packed[start : start + _SLICE], size - filled + 1)
        except zlib.error:
            raise BadLexicon from None
        if filled + len(piece) > size:
            raise BadLexicon
        content[filled : filled + len(piece)] = piece
        filled += len(piece)
        yield
    if filled != size or not stream.eof or stream.unused_data:
        raise BadLexicon
    return content

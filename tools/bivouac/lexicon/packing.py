"""Writes a `.lex` file. The engine's `lexicon_file` reads it."""

import struct
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence

from bivouac_engine.landmarks.partner.lexicon_file import HEADER, MAGIC, SPREAD_UNIT
from bivouac_engine.landmarks.partner.vocabulary import key_of
from bivouac_engine.landmarks.text import shared_start

from .entries import Entry


def packed(
    language: str, entries: Sequence[Entry], sayable: int, spread: float, runs: Iterable[bytes]
) -> bytes:
    """`runs` are the vectors in the file's order, cut wherever their statistics change."""
    paradigms = [_paradigm(entry) for entry in entries]
    table = [rules for rules, _ in Counter(paradigms).most_common() if rules]
    numbers = {rules: str(number) for number, rules in enumerate(("", *table))}
    sections = ([entry.word for entry in entries], [numbers[rules] for rules in paradigms], table)
    text = "\n\n".join(map("\n".join, sections)).encode()
    places = {entry.word.lower(): place for place, entry in enumerate(entries)}
    links = [places[word] for entry in entries for word in entry.circle]
    circles = bytes(len(entry.circle) for entry in entries) + struct.pack(f"<{len(links)}H", *links)
    lists = zlib.compress(text + circles, 9)
    # Vectors hold no repeats worth looking for; a Huffman code for each run is all that helps.
    stream, vectors, size = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY), [], 0
    for run in runs:
        vectors += [stream.compress(run), stream.flush(zlib.Z_BLOCK)]
        size += len(run)
    counts = (len(entries), sayable, size // len(entries), round(spread * SPREAD_UNIT))
    header = HEADER.pack(MAGIC, language.encode(), *counts, len(links), len(text), len(lists))
    return sealed(b"".join((header, lists, *vectors, stream.flush())))


def sealed(content: bytes) -> bytes:
    return content + zlib.crc32(content).to_bytes(4, "little")


def _paradigm(entry: Entry) -> str:
    key = key_of(entry.word)
    forms = sorted({key_of(form) for form in entry.forms} - {key})
    stems = [shared_start(key, form) for form in forms]
    return " ".join(f"{key[stem:]}>{form[stem:]}" for form, stem in zip(forms, stems, strict=True))

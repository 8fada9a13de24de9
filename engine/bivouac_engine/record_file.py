"""Files of records: JSON Lines when written; when read, whatever mail or an editor made of them."""

import json
import math
import re
from collections.abc import Iterable, Iterator

from .record import Record
from .refusals import BadRecord

LARGEST_FILE = 64_000_000
LARGEST_RECORD = 200_000
LARGEST_EXPORTED = 2_000_000
"""A game grows as it is played, so one that was let in at the limit must be let back in above it."""
EXPORTED = "kept"
"""The first key of each record in an export."""
DEEPEST = 16
LONGEST_NUMBER = 4300

_START = re.compile(r"[^\s\ufeff\x00\x1a]")
_OPENS_ARRAY = re.compile(r"\[\s*(?=[{\]])")
_OPENS_EXPORTED = re.compile(rf'\{{\s*"{EXPORTED}"')
_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\\n]++|\\.)*+")*+([\[\]{}])')
_OPENS_INDENTED = re.compile(r"[{\[][ \t]*\n")
_HALF_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")


def write_records(records: Iterable[Record]) -> str:
    return "".join(f"{write_json(record.to_json())}\n" for record in records)


def write_json(data: object) -> str:
    """One compact line. JSON has no `NaN` or infinity, so those become `null`."""
    try:
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    except ValueError:
        return write_json(_read_json(json.dumps(data)))


def read_records(content: bytes | str) -> Iterator[Record | BadRecord]:
    """Each record of a file in turn, or the reason why it can't be read. Moves are not replayed."""
    for data in read_values(content):
        try:
            yield data if isinstance(data, BadRecord) else Record.from_json(data)
        except BadRecord as refusal:
            yield refusal


def read_record(text: str) -> Record:
    """The one record in `text`, which is our own and so may be of any size. Raises `BadRecord`."""
    return Record.from_json(_value(text, 0, LARGEST_FILE)[0])


def read_values(content: bytes | str) -> Iterator[object]:
    """The JSON of each record, or a `BadRecord`. Records follow one another, or stand in an array."""
    try:
        text = _text(content)
    except BadRecord as refusal:
        yield refusal
        return
    position, in_array = 0, False
    while found := _START.search(text, position):
        start = found.start()
        if in_array and text[start] in ",]":
            position, in_array = start + 1, text[start] == ","
        elif not in_array and (opening := _OPENS_ARRAY.match(text, start)):
            position, in_array = opening.end(), True
        else:
            largest = LARGEST_EXPORTED if _OPENS_EXPORTED.match(text, start) else LARGEST_RECORD
            try:
                data, position = _value(text, start, largest)
            except BadRecord as refusal:
                data, position = refusal, _after_damage(text, start)
                in_array = in_array and position < len(text.rstrip())
            yield data
    if in_array:
        yield BadRecord("file-cut")


def _text(content: bytes | str) -> str:
    if len(content) > LARGEST_FILE:
        raise BadRecord("file-too-large", limit=LARGEST_FILE // 1_000_000)
    text = _decoded(content) if isinstance(content, bytes) else content
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        # With stray bytes in UTF-8, only the records that hold them are refused: see `_value`.
        return content.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "strict")
    except UnicodeDecodeError as error:
        raise BadRecord("file-cut" if len(content) - error.start < 4 else "file-encoding") from None


def _read_json(source: str) -> object:
    return json.loads(source, parse_constant=_finite, parse_float=_finite)


def _finite(digits: str) -> float | None:
    return float(digits) if math.isfinite(float(digits)) else None


def _value(text: str, start: int, largest: int) -> tuple[object, int]:
    if not text.startswith(("{", "["), start):
        raise BadRecord("record-not-json")
    end, stopped = _extent(text, start, largest)
    source = text[start:end]
    try:
        data = _read_json(source)
        # Half a character could be neither shown nor saved.
        (json.dumps(data, ensure_ascii=False) if _HALF_CHARACTER.search(source) else source).encode()
    except UnicodeEncodeError:
        raise BadRecord("file-encoding") from None
    except json.JSONDecodeError as error:
        sound_so_far = error.pos >= len(source)
        raise (stopped if stopped and sound_so_far else BadRecord("record-not-json")) from None
    except ValueError:
        raise BadRecord("record-long-number", limit=LONGEST_NUMBER) from None
    return data, end


def _extent(text: str, start: int, largest: int) -> tuple[int, BadRecord | None]:
    """Where the value ends, and what stopped it short. Deep nesting must never reach the recursive parser."""
    depth, end, stop = 0, start, start + largest
    while bracket := _BRACKET.match(text, end, stop):
        end = bracket.end()
        depth += 1 if bracket[1] in "{[" else -1
        if depth == 0:
            return end, None
        if depth > DEEPEST:
            return end, BadRecord("record-too-deep", limit=DEEPEST)
    line_ends = text.find("\n", end, stop) >= 0 and not _OPENS_INDENTED.match(text, start)
    if stop < len(text) and not line_ends:
        return end, BadRecord("record-too-large", limit=largest // 1000)
    return end, None if _START.search(text, _after_damage(text, start)) else BadRecord("file-cut")


def _after_damage(text: str, start: int) -> int:
    """A damaged record costs its own line, or its own block if it is indented."""
    found = text.find("\n{" if _OPENS_INDENTED.match(text, start) else "\n", start)
    return len(text) if found < 0 else found

"""Files of records: JSON Lines when written; when read, whatever mail or an editor made of them."""

import json
import re
from collections.abc import Iterable, Iterator

from .record import Record
from .refusals import BadRecord

LARGEST_FILE = 64_000_000
LARGEST_RECORD = 200_000
DEEPEST = 16

_START = re.compile(r"[^\s\ufeff\x00\x1a]")
_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\\n]++|\\.)*+")*+([\[\]{}])')
_OPENS_INDENTED = re.compile(r"[{\[][ \t]*\n")
_HALF_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")


def write_records(records: Iterable[Record]) -> str:
    return "".join(
        json.dumps(record.to_json(), ensure_ascii=False, separators=(",", ":")) + "\n" for record in records
    )


def read_records(content: bytes | str) -> Iterator[Record | BadRecord]:
    """Each record of a file in turn, or the reason why it can't be read. Moves are not replayed."""
    try:
        text = _text(content)
    except BadRecord as refusal:
        yield refusal
        return
    position = 0
    while start := _START.search(text, position):
        try:
            data, position = _value(text, start.start())
        except BadRecord as refusal:
            position = _after_damage(text, start.start())
            yield refusal
            continue
        try:
            yield Record.from_json(data)
        except BadRecord as refusal:
            yield refusal


def read_record(text: str) -> Record:
    """The one record in `text`. Raises `BadRecord`."""
    found = next(read_records(text), BadRecord("record-not-json"))
    if isinstance(found, BadRecord):
        raise found
    return found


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
    except UnicodeDecodeError:
        raise BadRecord("file-encoding") from None


def _value(text: str, start: int) -> tuple[object, int]:
    if text[start] not in "{[":
        raise BadRecord("record-not-json")
    end, limit = _extent(text, start)
    source = text[start:end]
    try:
        data = json.loads(source)
        # Half a character could be neither shown nor saved.
        (json.dumps(data, ensure_ascii=False) if _HALF_CHARACTER.search(source) else source).encode()
    except UnicodeEncodeError:
        raise BadRecord("file-encoding") from None
    except ValueError as error:
        sound_so_far = isinstance(error, json.JSONDecodeError) and error.pos >= len(source)
        raise (limit if limit and sound_so_far else BadRecord("record-not-json")) from None
    return data, end


def _extent(text: str, start: int) -> tuple[int, BadRecord | None]:
    """Where the value ends, or meets a limit. Deep nesting must never reach the recursive parser."""
    depth, end, stop = 0, start, start + LARGEST_RECORD
    while bracket := _BRACKET.match(text, end, stop):
        end = bracket.end()
        depth += 1 if bracket[1] in "{[" else -1
        if depth == 0:
            return end, None
        if depth > DEEPEST:
            return end, BadRecord("record-too-deep", limit=DEEPEST)
    line_ends = text.find("\n", end, stop) >= 0 and not _OPENS_INDENTED.match(text, start)
    too_large = stop < len(text) and not line_ends
    return end, BadRecord("record-too-large", limit=LARGEST_RECORD // 1000) if too_large else None


def _after_damage(text: str, start: int) -> int:
    """A damaged record costs its own line, or its own block if it is indented."""
    found = text.find("\n{" if _OPENS_INDENTED.match(text, start) else "\n", start)
    return len(text) if found < 0 else found

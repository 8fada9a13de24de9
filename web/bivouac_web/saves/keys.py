"""How a record is filed: its text, its key in the logbook, and its line there."""

from __future__ import annotations

import json
import re
import zlib
from dataclasses import replace
from typing import TYPE_CHECKING

from bivouac_engine import Record, write_records

if TYPE_CHECKING:
    from ..title import Result

LAST_MOMENT = 10**13 - 1


def text_of(record: Record) -> str:
    return write_records([record]).rstrip("\n")


def fingerprint(record: Record) -> str:
    """The same for the same deal and moves, however a file was laid out."""
    text = json.dumps([record.game, record.setup, record.deal, record.moves], sort_keys=True).encode()
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


def started(record: Record) -> int:
    moment = record.notes.get("started")
    return moment if type(moment) is int and 0 <= moment <= LAST_MOMENT else 0


def log_key(record: Record) -> str:
    """It sorts by date, and stays the same from a game's first move to its last."""
    name = record.notes.get("id")
    if not (isinstance(name, str) and len(name) <= 32 and name.isascii() and name.isalnum()):
        name = fingerprint(record)
    return f"{started(record):013}-{name}"


def daily_of(record: Record) -> str | None:
    day = record.notes.get("daily")
    return day if isinstance(day, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", day) else None


def filed(record: Record, result: Result | None) -> dict[str, str | None]:
    """The writes that put a record in the logbook. It has no result if it is unfinished."""
    key = log_key(record)
    line = {
        "game": record.game,
        "moves": len(record.moves),
        "names": record.notes.get("names", []),
        "daily": daily_of(record),
        "hinted": bool(record.notes.get("hints")),
        "result": result._asdict() if result else None,
    }
    return {f"log/{key}": text_of(record), f"line/{key}": json.dumps(line, ensure_ascii=False)}


def as_a_branch(record: Record) -> Record:
    """The same game played on differently elsewhere is kept beside it, under an id of its own."""
    return replace(record, notes=record.notes | {"id": fingerprint(record)})


def put_away(text: str) -> dict[str, str | None]:
    """File a game that lost its slot. A finished one was filed when it ended."""
    record = Record.from_json(json.loads(text))
    return {} if "finished" in record.notes else filed(as_a_branch(record), None)

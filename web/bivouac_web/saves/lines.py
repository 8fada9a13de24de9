"""A game's line in the logbook: all that is shown or counted of it, so that it need not be replayed."""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from bivouac_engine import Match

from ..kit.typed import typed
from .days import out_of_time
from .filing import deal_of, log_key
from .notes import Notes

_VERSION = 3
"""Raise it when a line or the tally changes: all are then made again from the records."""


class Result(NamedTuple):
    """A finished game, as the logbook counts it."""

    level: str
    """Named by the game's string `level-<level>`."""
    won: bool | None
    """`None` when the players were against each other."""
    score: int | None = None
    """Higher is better. Worded by the game's string `logbook-score`, with a `count`."""
    by_computer: bool = False
    """The computer played for the people whose game it was."""
    apart: str = ""
    """A kind that is not among the game's own figures, such as a puzzle. Named by `apart-<kind>`."""
    feats: Mapping[str, int] = {}
    """By `<family>/<name>`. The best of each is kept, from any try. `feats-<family>` words their sum."""


Judge = Callable[[Match[Any, Any]], Result]


class Line(NamedTuple):
    key: str
    game: str
    deal: str
    order: str
    """It sorts as the games were finished, and alike on every phone."""
    started: int
    names: list[str]
    daily: str
    late: bool
    hinted: bool
    marks: list[str]
    result: Result | None

    @classmethod
    def of(cls, key: str, match: Match[Any, Any], judge: Judge) -> "Line":
        record, notes = match.record, typed(Notes, match.record.notes)
        result = judge(match) if match.over else None
        order = f"{notes.finished or 0:013}-{log_key(record)}"
        marks = notes.marks + ["computer"] * bool(result and result.by_computer)
        facts = notes.started, list(notes.names), notes.daily, out_of_time(notes), bool(notes.hints)
        return cls(key, record.game, deal_of(record), order, *facts, marks, result)

    @classmethod
    def read(cls, text: str | None) -> "Line | None":
        if (fields := unsealed(text)) is None:
            return None
        return cls(*fields)._replace(result=fields[-1] and Result(*fields[-1]))


def sealed(data: object) -> str:
    """JSON behind a checksum. What is worked out from the records is trusted whole, or made again."""
    return _with_seal(json.dumps(data, separators=(",", ":"), default=vars))


def unsealed(text: str | None) -> Any:
    body = (text or "").partition(" ")[2]
    return json.loads(body) if text == _with_seal(body) else None


def _with_seal(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace'), _VERSION):08x} {body}"

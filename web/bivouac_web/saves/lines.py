"""A game's line in the logbook: all that is shown or counted of it, so that it need not be replayed."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from bivouac_engine import Match

from ..kit.typed import typed
from .days import out_of_time
from .filing import deal_of, log_key
from .names import tidy_name
from .notes import MOST_SIGNERS, Notes

_VERSION = 3
"""Raise it when a line or the tally changes: all are then made again from the records."""


class Side(NamedTuple):
    """Players who had the same part in a game."""

    names: Sequence[str]
    won: bool | None
    role: str = ""
    """A role's results stand apart. Named by the game's string `<role>`."""
    called: str = ""
    """The game's string for a side that gave no name."""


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
    reached: int | None = None
    """With no score, how far the players got. Worded by `reached`, or by `reached-by-winners`."""
    role: str = ""
    """The one that the people had, if the computer had the other."""
    sides: Sequence[Side] = ()
    """Only if the players had different roles, or were against each other."""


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
    by: Sequence[str] = ()
    code: str = ""
    corner: str = ""

    @classmethod
    def of(cls, key: str, match: Match[Any, Any], judge: Judge) -> "Line":
        record, notes = match.record, typed(Notes, match.record.notes)
        result = judge(match) if match.over else None
        if result:
            result = result._replace(sides=[side._replace(names=_named(side.names)) for side in result.sides])
        names = _named(notes.names)
        order = f"{notes.finished or 0:013}-{log_key(record)}"
        marks = notes.marks + ["computer"] * bool(result and result.by_computer)
        facts = notes.started, names, notes.daily, out_of_time(notes), bool(notes.hints)
        by = [] if names else _named(notes.by[:MOST_SIGNERS])
        more = by, record.code or "", notes.corner
        return cls(key, record.game, deal_of(record), order, *facts, marks, result, *more)

    @classmethod
    def read(cls, text: str | None) -> "Line | None":
        if (fields := unsealed(text)) is None:
            return None
        line = cls(*fields)
        result = line.result and Result(*line.result)
        return line._replace(result=result and result._replace(sides=[Side(*side) for side in result.sides]))

    @property
    def players(self) -> list[str]:
        return [name for name in self.by or self.names if name]

    @property
    def can_be_signed(self) -> bool:
        """It is over, its seats had no names, and its result is the same for all who played."""
        return self.result is not None and self.result.won is not None and not any(self.names)

    def part_of(self, name: str) -> Result:
        """The result, as it was for one of the players."""
        assert self.result
        side = next((side for side in self.result.sides if name in side.names), None)
        return self.result._replace(won=side.won, role=side.role) if side else self.result


def _named(names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidy_name, names))))


def sealed(data: object) -> str:
    """JSON behind a checksum. What is worked out from the records is trusted whole, or made again."""
    return _with_seal(json.dumps(data, separators=(",", ":"), default=vars))


def unsealed(text: str | None) -> Any:
    body = (text or "").partition(" ")[2]
    return json.loads(body) if text == _with_seal(body) else None


def _with_seal(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace'), _VERSION):08x} {body}"

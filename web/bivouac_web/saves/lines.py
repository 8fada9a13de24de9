"""A game's line in the logbook: all that is shown or counted of it, so that it need not be replayed."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from bivouac_engine import Match

from .days import out_of_time, zones_of
from .filing import deal_of, log_key
from .notes import MOST_SIGNERS
from .players import Players, name_key
from .stored_notes import notes_of

_VERSION = 5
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
    mode: str = ""
    """One that is not among the game's own figures, such as a puzzle. Named by `mode-name-<mode>`."""
    feats: Mapping[str, int] = {}
    """By `<family>/<name>`. The best of each is kept, from any try. `feats-<family>` words their sum."""
    reached: int | None = None
    """With no score, how far the players got. Worded by `reached`, or by `reached-by-winners`."""
    role: str = ""
    """The one that the people had, if the computer had the other."""
    sides: Sequence[Side] = ()
    """Only if the players had different roles, or were against each other."""
    lead: Sequence[int] = ()
    """What says more than won or lost: a `count`, then a `part` of a `whole`, worded by the string `lead`."""

    @property
    def sides_differ(self) -> bool:
        return self.won is None and bool(self.sides)


class Verdict(NamedTuple):
    """What the logbook says of a game, finished or not."""

    mode: str
    about: str
    """The string that tells it from others of its mode, such as its level."""
    result: Result | None
    postcard: Sequence[Any] = ()
    """What its title needs to draw a finished one, as JSON."""


Judge = Callable[[Match[Any, Any]], Verdict]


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
    mode: str = ""
    about: str = ""
    moves: int = 0
    by_message: bool = False
    zones: Sequence[int] = (0, 0)
    postcard: Sequence[Any] = ()

    @classmethod
    def of(cls, key: str, match: Match[Any, Any], judge: Judge) -> "Line":
        record, notes, (mode, about, result, postcard) = match.record, notes_of(match.record), judge(match)
        line = cls(
            key,
            record.game,
            deal_of(record),
            order=f"{notes.finished or 0:013}-{log_key(record)}",
            started=notes.started,
            names=list(notes.names),
            daily=notes.mode.daily,
            late=out_of_time(notes),
            hinted=bool(notes.hints),
            marks=notes.marks + ["computer"] * bool(result and result.by_computer),
            result=result,
            by=notes.by[:MOST_SIGNERS],
            code=record.code or "",
            mode=mode,
            about=about,
            moves=max(len(record.moves) - notes.mode.given, 0),
            by_message=notes.connection.post(0) is not None,
            zones=zones_of(notes),
            postcard=postcard,
        ).among(Players())
        return line._replace(by=[]) if line.names else line

    def among(self, players: Players) -> "Line":
        """With each name as its player now has it."""
        sides = (
            [side._replace(names=players.named(side.names)) for side in self.result.sides]
            if self.result
            else []
        )
        result = self.result and self.result._replace(sides=sides)
        return self._replace(names=players.named(self.names), by=players.named(self.by), result=result)

    @classmethod
    def read(cls, text: str | None) -> "Line | None":
        if (fields := unsealed(text)) is None:
            return None
        line = cls(*fields)
        result = line.result and Result(*line.result)
        return line._replace(result=result and result._replace(sides=[Side(*side) for side in result.sides]))

    @property
    def finished(self) -> int:
        return int(self.order.partition("-")[0] or 0)

    @property
    def players(self) -> list[str]:
        return [name for name in self.by or self.names if name]

    @property
    def can_be_signed(self) -> bool:
        """It is over, its seats had no names, and its result is the same for all who played."""
        return self.result is not None and not self.result.sides_differ and not any(self.names)

    def part_of(self, name: str) -> Result:
        """The result, as it was for one of the players."""
        assert self.result
        side = next((side for side in self.result.sides if name_key(name) in map(name_key, side.names)), None)
        return self.result._replace(won=side.won, role=side.role) if side else self.result


def sealed(data: object) -> str:
    """JSON behind a checksum. What is worked out from the records is trusted whole, or made again."""
    return _with_seal(json.dumps(data, separators=(",", ":"), default=vars))


def unsealed(text: str | None) -> Any:
    body = (text or "").partition(" ")[2]
    return json.loads(body) if text == _with_seal(body) else None


def _with_seal(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace'), _VERSION):08x} {body}"

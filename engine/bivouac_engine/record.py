"""The saved format and its limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .game import JsonObject
from .refusals import BadRecord, NewerRecord

FORMAT = 1
MOST_MOVES = 1000
LONGEST_MOVE = 400
LONGEST_NAME = 40
MOST_NAMES = 20
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
"""Characters that Unicode counts as letters or symbols, though they show nothing."""


@dataclass(frozen=True)
class Record:
    """A game as it is saved. Its state is always rebuilt by replay: see `Match.replay`."""

    game: str
    setup: JsonObject
    deal: JsonObject
    moves: tuple[str, ...] = ()
    code: str | None = None
    notes: JsonObject = field(default_factory=dict)
    """What an interface keeps beside the rules: names, dates, hints. Replay ignores it."""

    @classmethod
    def from_json(cls, data: object) -> "Record":
        """Check the outer shape of a parsed record. Raises `BadRecord`."""
        if not isinstance(data, dict):
            raise BadRecord("record-not-object")
        version = data.get("format")
        if type(version) is not int or version < 1:
            raise BadRecord("record-field", key="format")
        if version > FORMAT:
            raise NewerRecord("record-newer")
        game, setup, deal = data.get("game"), data.get("setup", {}), data.get("deal")
        if not isinstance(game, str):
            raise BadRecord("record-field", key="game")
        if not isinstance(setup, dict):
            raise BadRecord("record-field", key="setup")
        if not isinstance(deal, dict):
            raise BadRecord("record-field", key="deal")
        # Both are optional, so a record from elsewhere may use these keys for something else.
        code, notes = data.get("code"), data.get("notes")
        notes = notes if isinstance(notes, dict) else {}
        _check_names(notes)
        return cls(game, setup, deal, _moves(data), code if isinstance(code, str) else None, notes)

    def to_json(self) -> JsonObject:
        data = {"format": FORMAT, "game": self.game, "setup": self.setup, "deal": self.deal}
        extras = {key: value for key, value in (("code", self.code), ("notes", self.notes)) if value}
        return {**data, "moves": list(self.moves), **extras}


def _moves(data: Mapping[str, object]) -> tuple[str, ...]:
    moves = data.get("moves", [])
    if not isinstance(moves, list):
        raise BadRecord("record-field", key="moves")
    if len(moves) > MOST_MOVES:
        raise BadRecord("record-too-many-moves", limit=MOST_MOVES)
    if not all(isinstance(move, str) for move in moves):
        raise BadRecord("record-field", key="moves")
    return tuple(moves)


def _check_names(notes: Mapping[str, object]) -> None:
    names = notes.get("names", [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadRecord("record-field", key="names")
    if len(names) > MOST_NAMES:
        raise BadRecord("record-too-many-names", limit=MOST_NAMES)
    if any(len(name) > LONGEST_NAME for name in names):
        raise BadRecord("record-long-name", limit=LONGEST_NAME)

"""Voyages: named challenges, each on a fixed deal with three goals. Each game's are in its JSON file here."""

import json
import sys
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from ..codes import DealCode
from ..deals import deal
from ..game import JsonObject
from ..games import game_named
from ..match import Match
from ..record import Record

Measures = dict[str, int]
"""What can be counted in a finished game, by name."""


class Goal(NamedTuple):
    measure: str
    bound: str
    """`least` or `most`."""
    amount: int

    @classmethod
    def read(cls, text: str) -> "Goal":
        """From `rations >= 14` or `traps <= 0`."""
        measure, sign, amount = text.split()
        return cls(measure, {">=": "least", "<=": "most"}[sign], int(amount))

    def is_met(self, measures: Measures) -> bool:
        reached = measures[self.measure]
        return reached >= self.amount if self.bound == "least" else reached <= self.amount


WIN = Goal("wins", "least", 1)


class Voyage(NamedTuple):
    game: str
    number: int
    name: str
    emblem: str
    """The name of its picture."""
    codes: tuple[str, ...]
    """Its deal: one code, or one for each language of its words."""
    notes: JsonObject
    """How it is played, such as which seat the computer takes."""
    aids: tuple[str, ...]
    """The notes that it starts with as `true`. A player may do without."""
    goals: tuple[Goal, ...]
    """A star each. The first is to win, and no other counts without it."""

    @property
    def opening_notes(self) -> JsonObject:
        return self.notes | dict.fromkeys(self.aids, True)

    def code(self, language: str) -> DealCode:
        codes = [DealCode.read(code) for code in self.codes]
        return next(code for code in codes if code.setup.get("language", language) == language)

    def met(self, match: Match[Any, Any]) -> tuple[bool, ...]:
        """Which goals a game on this deal has met."""
        reached = measures(match)
        return tuple(WIN.is_met(reached) and goal.is_met(reached) for goal in self.goals)

    def is_played_as_set(self, record: Record) -> bool:
        return all(record.notes.get(key) == value for key, value in self.notes.items())


def measures(match: Match[Any, Any]) -> Measures:
    """The game's own, from its `measures.py`, and `wins`."""
    own: Measures = import_module(f"..{match.record.game}.measures", __name__).measures(match.state)
    return own | {WIN.measure: int(match.summary["outcome"] == "won")}


@cache
def voyages_of(game: str) -> tuple[Voyage, ...]:
    """From the gentlest. A game without a file has none."""
    # The loader reads from a folder or from a zip alike.
    module: Any = sys.modules[__name__]
    try:
        written = json.loads(module.__spec__.loader.get_data(f"{module.__path__[0]}/{game}.json"))
    except OSError:
        return ()
    return tuple(_read(game, number, entry) for number, entry in enumerate(written, 1))


def _read(game: str, number: int, entry: JsonObject) -> Voyage:
    codes, notes, aids = tuple(entry["codes"]), entry.get("notes", {}), tuple(entry.get("aids", ()))
    goals = WIN, *map(Goal.read, entry["goals"])
    return Voyage(game, number, entry["name"], entry["emblem"], codes, notes, aids, goals)


def voyage_of(record: Record) -> Voyage | None:
    """The voyage whose setup and deal a record has. Its code only says where to look."""
    voyage = next((voyage for voyage in voyages_of(record.game) if record.code in voyage.codes), None)
    if voyage is None:
        return None
    dealt, setup = _dealt(record.code), game_named(record.game).read_setup(record.setup)
    return voyage if (setup, record.deal) == (dealt.setup, dealt.deal) else None


@cache
def _dealt(code: str) -> Record:
    return deal(DealCode.read(code))

"""Optional aids of ours, for games with the computer. A record's moves and rules are the same without."""

from collections.abc import Collection, Set
from typing import NamedTuple, TypeVar

from ..game import JsonObject
from .hexes import Hex
from .state import Table

Word = TypeVar("Word")


class Aids(NamedTuple):
    sure_footing: bool = False
    """A party that reads the clue rightly lands on the very hex that was meant."""
    say_how_many: bool = False
    """The scout tells how many words the clue plays on."""
    bold: bool = False
    """The footing is strict: a clue plays on all the words that its hex touches, unless a hand is lent."""

    @classmethod
    def read(cls, notes: JsonObject) -> "Aids":
        aids = cls(*(notes.get(name) is True for name in cls._fields))
        return aids._replace(bold=aids.bold and aids.sure_footing)


NO_AIDS = Aids()


class Landing(NamedTuple):
    hex: Hex
    understood: bool


def landing(table: Table, chosen: Hex, meant: Hex, about: Collection[str] = ()) -> Landing:
    """Where the tile goes under sure footing. `table` is as it stands before the tile is placed.

    `about` holds the words that the clue plays on. Without any, it plays on all that `meant` touches.
    """
    beside_chosen, beside_meant = ({mark.word for mark in table.touching(hex)} for hex in (chosen, meant))
    played_on = beside_meant.intersection(about) or beside_meant
    free = {chosen, meant} <= set(table.frontier)
    understood = free and reads_rightly(beside_chosen, beside_meant, played_on)
    return Landing(meant if understood else chosen, understood)


def lends_a_hand(table: Table, meant: Hex, about: Collection[str]) -> bool:
    """Whether a clue leaves out a word that its hex touches, so that its tile may slide from other words."""
    return 0 < len(about) < len(table.touching(meant))


def reads_rightly(chosen: Set[Word], meant: Set[Word], about: Set[Word]) -> bool:
    """Whether a hex suits a clue as well as the one meant: it has the clue's words, and no more others."""
    return about <= chosen and len(chosen) <= len(meant)


def told_count(notes: JsonObject, move: int) -> int | None:
    """How many words the clue at `move`, counted from 0, was said to play on."""
    counts = notes.get("counts")
    count = counts.get(str(move)) if Aids.read(notes).say_how_many and isinstance(counts, dict) else None
    return count if type(count) is int and count > 0 else None

"""What the shell keeps in a record beside its moves. Each game adds its own notes, in a subclass.

Each note's type says what it is true of, and so where it goes.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Annotated, TypeVar

from .connections import Connection, OnePhone

T = TypeVar("T")


class Scope(Enum):
    LINEUP = auto()
    GAME = auto()
    SEATS = auto()
    PHONE = auto()


OfLineup = Annotated[T, Scope.LINEUP]
"""Who plays, and how. It travels with the game, and is kept when the deal is played again."""
OfGame = Annotated[T, Scope.GAME]
"""It travels with the game."""
OfSeats = Annotated[T, Scope.SEATS]
"""Of the seats at this phone, such as their sand. It travels only when they move to another."""
OfPhone = Annotated[T, Scope.PHONE]
"""It never travels."""

Moment = Annotated[int, range(10**13)]
"""Milliseconds since 1970."""

MOST_SIGNERS = 12


class _Matching:
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def __contains__(self, text: str) -> bool:
        return re.fullmatch(self._pattern, text) is not None


Id = Annotated[str, _Matching("[0-9A-Za-z]{1,32}")]


@dataclass(frozen=True)
class ModeNotes:
    """A mode as it is written down: all that the shelf needs to know of it."""

    slot: OfLineup[Annotated[str, _Matching("[a-z]{1,16}")]] = ""
    """The name of a slot of its own, so that it never displaces an ordinary game."""
    given: OfLineup[Annotated[int, range(1000)]] = 0
    """How many of its first moves came with the deal, as a puzzle's do."""
    daily: OfGame[Annotated[str, _Matching("[0-9]{4}-[0-9]{2}-[0-9]{2}")]] = ""
    late: OfGame[bool] = False
    """It is the daily challenge of a day that had passed when it began."""
    zone: OfGame[Annotated[int, range(-720, 841)] | None] = None
    """Where that was, in minutes east of Greenwich."""


@dataclass(frozen=True)
class Notes:
    mode: ModeNotes = field(default_factory=ModeNotes)
    connection: OfPhone[Connection] = field(default_factory=OnePhone)

    id: OfGame[Id] = ""
    started: OfGame[Moment] = 0
    finished: OfGame[Moment | None] = None
    unseen: OfPhone[bool] = False
    """It has ended, but its ending has not been shown yet."""
    handed: OfPhone[bool] = False
    """It was offered to another phone, and has not been played here since."""

    names: OfLineup[tuple[str, ...]] = ()
    computer: OfLineup[tuple[str, ...]] = ()
    by: OfGame[tuple[str, ...]] = ()
    """Who played a game whose seats have no names."""
    signed: OfGame[Moment] = 0
    """When that was last said, after its end."""

    hints: OfGame[int | bool] = 0
    again: OfGame[bool] = False
    """The deal had been met before."""
    answer_seen: OfGame[bool] = False
    swapped: OfGame[bool] = False
    """A seat passed between people and the computer once the game had begun."""

    @property
    def marks(self) -> list[str]:
        """Why it is no fair first try."""
        met = ["answer"] if self.answer_seen else ["again"] * self.again
        return met + ["swapped"] * self.swapped

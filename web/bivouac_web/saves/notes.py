"""What the shell keeps in a record beside its moves. Each game adds its own, in a subclass."""

import re
from dataclasses import dataclass
from typing import Annotated

from ..kit.typed import parsed, typed

Moment = Annotated[int, range(10**13)]
"""Milliseconds since 1970."""

MOST_SIGNERS = 12


class _Matching:
    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def __contains__(self, text: str) -> bool:
        return re.fullmatch(self._pattern, text) is not None


@dataclass(frozen=True)
class Notes:
    id: Annotated[str, _Matching("[0-9A-Za-z]{1,32}")] = ""
    started: Moment = 0
    finished: Moment | None = None
    unseen: bool = False
    """It has ended, but its ending has not been shown yet."""
    daily: Annotated[str, _Matching("[0-9]{4}-[0-9]{2}-[0-9]{2}")] = ""
    late: bool = False
    """It is the daily challenge of a day that had passed when it began."""
    hints: int | bool = 0

    names: tuple[str, ...] = ()
    by: tuple[str, ...] = ()
    """Who played a game whose seats have no names."""
    signed: Moment = 0
    """When that was last said, after its end."""
    computer: tuple[str, ...] = ()
    away: tuple[str | int, ...] = ()
    """The seats that are on other phones."""
    lobby: bool = False
    """Those phones are being invited."""
    live: tuple[str, ...] = ()
    """Those of them that were linked. On a guest's phone, its own seat."""
    pending: str | None = None
    """A guest's move that the table has yet to confirm. An empty one takes its last move back."""
    table_id: str = ""
    """On a phone that plays by code: the `id` of the table's game, if it was told."""

    afar: bool = False
    """It is played by message."""
    waiting: bool = False
    """It is the other phone's turn."""
    sent: int | None = None
    """How many moves there were when the other phone last had the game."""
    corner: Annotated[str, _Matching("[a-z]{1,16}")] = ""
    """A kind of game with a slot of its own, so that it never displaces an ordinary one."""
    given: Annotated[int, range(1000)] = 0
    """How many of its first moves came with the deal, as a puzzle's do."""

    again: bool = False
    """This phone had met the deal before."""
    answer_seen: bool = False
    swapped: bool = False
    """A seat passed between people and the computer once the game had begun."""

    @property
    def marks(self) -> list[str]:
        """Why it is no fair first try."""
        met = ["answer"] if self.answer_seen else ["again"] * self.again
        return met + ["swapped"] * self.swapped


def notes_in(save: str | None) -> Notes:
    """Those of a stored game, read without loading its rules. A missing or damaged one has the defaults."""
    return typed(Notes, parsed(save).get("notes"))

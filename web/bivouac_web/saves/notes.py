"""What the shell keeps in a record beside its moves. Each game adds its own, in a subclass."""

import re
from dataclasses import dataclass
from typing import Annotated

Moment = Annotated[int, range(10**13)]
"""Milliseconds since 1970."""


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
    hints: int | bool = 0

    names: tuple[str, ...] = ()
    computer: tuple[str, ...] = ()
    away: tuple[str | int, ...] = ()
    """The seats that are on other phones."""
    lobby: bool = False
    """Those phones are being invited."""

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

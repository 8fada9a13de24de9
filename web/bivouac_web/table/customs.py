"""What a table needs to know of a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Any, ClassVar

from bivouac_engine import Match, Record
from bivouac_engine.game import JsonObject, Seat

from ..device import Device
from ..kit.box import Box
from ..kit.translator import Translator
from ..saves.lines import Result
from ..saves.names import Preferences
from ..saves.notes import Notes
from .seating import Seating

Computer = Callable[[Any, Any], Awaitable[tuple[str, JsonObject]]]
"""From a seat's view and the game's notes, to a move and any notes to save with it. It may refuse."""

SHARED = ("id", "started", "names", "computer", "away", "lobby", "daily", "again", "answer_seen", "swapped")
"""The shell's notes that a linked phone follows."""


class Customs(ABC):
    box: ClassVar[Box]
    notes: ClassVar[type[Notes]] = Notes
    carried: ClassVar[tuple[str, ...]] = ("names", "computer", "away", "afar", "corner")
    """The notes that carry over when a deal is played again."""
    named: ClassVar[tuple[str, ...]] = ("names",)
    """The notes that say who plays."""
    seated: ClassVar[tuple[str, ...]] = ()
    """Those that a player's own phone keeps when it starts the same deal afresh."""
    shared: ClassVar[tuple[str, ...]] = ()
    """The notes that a linked phone follows, beyond the shell's."""
    partners: ClassVar[tuple[Seat, ...]] = ()
    """The seats that a shared result may give to the computer. Worded by `computer-as-<seat>`."""
    partnered: ClassVar[JsonObject] = {}
    """The notes that such a game starts with."""

    @abstractmethod
    def result(self, match: Match[Any, Any]) -> Result: ...

    @abstractmethod
    def guide(self, language: str) -> Record:
        """The fixed deal of the guided first game."""

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        """The setup and the notes of the daily challenge."""
        return {}, {}

    def boast(self, match: Match[Any, Any], say: Translator) -> list[str]:
        """A finished game in a line or three, with no spoilers. The shell adds the title, link and code."""
        return []

    def preferences(self, notes: Any) -> Preferences:
        """What the players of a new game have chosen for themselves, to be remembered with their names."""
        return {}

    def computer(self, device: Device, setup: JsonObject) -> Computer | None:
        return None

    def hands_over(self, seat: Seat, seating: Seating) -> bool:
        """Whether a seat at this phone has to take it in hand before it sees its view."""
        return len(seating.here) > 1

    def has_secrets(self, seat: Seat) -> bool:
        """Whether a seat's view holds what would spoil the game for the others."""
        return False

    def may_leave(self, seat: Seat) -> bool:
        """Whether a seat can be on a player's own phone."""
        return False

    def by_code(self, match: Match[Any, Any], notes: Any, seat: Seat) -> JsonObject:
        """The notes with which a guest carries on from this move, with no link and no moves."""
        return {}

    def seat_name(self, seat: Seat, seating: Seating, notes: Any, say: Translator) -> str:
        place = seating.seats.index(seat)
        return "".join(notes.names[place : place + 1]) or say("player-number", number=place + 1)

    def implied(self, match: Match[Any, Any], notes: Any, slot: str) -> JsonObject:
        """Notes that follow from the others, added on loading and saving. Old saves are updated so.

        The `slot` is `own` on a player's phone that plays by code, and `guest` on one that is linked.
        """
        return {}

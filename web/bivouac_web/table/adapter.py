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
from ..saves.notes import Notes
from ..saves.players import Preferences
from .seating import Seating

Computer = Callable[[Any, Any], Awaitable[tuple[str, JsonObject]]]
"""From a seat's view and the game's notes, to a move and any notes to save with it. It may refuse."""


class GameAdapter(ABC):
    box: ClassVar[Box]
    notes: ClassVar[type[Notes]] = Notes
    can_rescue: ClassVar[bool] = False
    """A player's own phone that plays by code knows enough to become the table: see `rescued`."""
    partners: ClassVar[tuple[Seat, ...]] = ()
    """The seats that a shared result may give to the computer. Worded by `computer-as-<seat>`."""
    partnered: ClassVar[JsonObject] = {}
    """The notes that such a game starts with."""
    partner_notes: ClassVar[tuple[str, ...]] = ()
    """Those that it also has, as `true`, if the sender's game had."""

    @abstractmethod
    def result(self, match: Match[Any, Any]) -> Result:
        """A finished game, by the printed rules. Its mode has the last word."""

    def level(self, match: Match[Any, Any]) -> str:
        """Of a game that may not be over. Named by the string `level-<level>`."""
        return ""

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

    def by_code(self, match: Match[Any, Any], seat: Seat, pending: str | None) -> JsonObject:
        """The notes with which a guest carries on from this move, and its `pending` one, with no link."""
        return {}

    def own_work(self, notes: Any) -> bool:
        """Whether a phone that plays by code holds something that starting afresh would lose."""
        return False

    def rescued(self, match: Match[Any, Any], notes: Any) -> Record:
        """The table's game, as far as the notes of a phone that plays by code tell it. Raises a `Refusal`."""
        raise NotImplementedError

    def player_in(self, seat: Seat, seating: Seating, notes: Any) -> str:
        """The name that was given for a seat, if any."""
        place = seating.seats.index(seat)
        return "".join(notes.names[place : place + 1])

    def seat_name(self, seat: Seat, seating: Seating, notes: Any, say: Translator) -> str:
        return self.player_in(seat, seating, notes) or say(
            "player-number", number=seating.seats.index(seat) + 1
        )

    def implied(self, match: Match[Any, Any]) -> JsonObject:
        """Notes that follow from the moves, added on loading and saving."""
        return {}

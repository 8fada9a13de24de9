"""Who sits where."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bivouac_engine.game import Seat

from ..saves.notes import Notes


class LinkState(Enum):
    """Of a live link to another phone."""

    PAIRING = auto()
    LINKED = auto()
    RECONNECTING = auto()
    LOST = auto()
    MISMATCHED = auto()
    """The two phones' releases can't play together."""
    MOVED = auto()
    """A guest has taken the table over."""


class Seating(NamedTuple):
    """Each seat is at this phone, the computer's, or on another phone."""

    seats: tuple[Seat, ...]
    computer: tuple[Seat, ...] = ()
    away: tuple[Seat, ...] = ()

    @classmethod
    def of(cls, seats: tuple[Seat, ...], notes: Notes, may_leave: Callable[[Seat], bool]) -> "Seating":
        computer = tuple(seat for seat in seats if seat in notes.computer)
        away = set(notes.connection.elsewhere(seats, may_leave)) - set(computer)
        return cls(seats, computer, tuple(seat for seat in seats if seat in away))

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.computer)

    @property
    def here(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.people if seat not in self.away)

    def with_computer(self, seat: Seat, seated: bool) -> "Seating":
        computer = tuple(
            other for other in self.seats if (seated if other == seat else other in self.computer)
        )
        return Seating(self.seats, computer, tuple(other for other in self.away if other not in computer))

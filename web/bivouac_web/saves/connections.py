"""How a game's moves travel. A connection is true of this phone alone: no link or import may change it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar

from bivouac_engine.game import Seat

if TYPE_CHECKING:
    from bivouac_engine import Match

Seats = tuple[Seat, ...]


class Post(StrEnum):
    """Where a game by message stands."""

    UNSEATED = "unseated"
    """It came in a file, which can't tell whose phone this is."""
    YOURS = "yours"
    TO_SEND = "send"
    SENT = "theirs"


@dataclass(frozen=True)
class Connection:
    away: Seats = ()
    """The seats that are not at the table's phone."""

    private: ClassVar[bool] = False
    """No one else takes this phone."""
    at_table: ClassVar[bool] = True
    """This phone keeps the game. Otherwise it is a player's own phone, beside the table's."""

    def elsewhere(self, seats: Seats, may_leave: Callable[[Seat], bool]) -> Seats:
        """The seats that are not at this phone."""
        return self.away

    def after(self, match: "Match[Any, Any]") -> "Connection":
        """As it stands once these moves have been made."""
        return self

    def seating(self, away: Seats) -> "Connection":
        """With these seats, and no others, on their own phones."""
        return Host(away) if away else OnePhone()

    def for_next_game(self) -> "Connection":
        return OnePhone()

    def post(self, moves: int) -> Post | None:
        return None


@dataclass(frozen=True)
class OnePhone(Connection):
    """Everyone plays on this phone."""


@dataclass(frozen=True)
class Host(Connection):
    """The table's phone, with players on their own: linked to it, or calling their moves out."""

    linked: Seats = ()
    inviting: bool = False

    def seating(self, away: Seats) -> Connection:
        linked = tuple(seat for seat in self.linked if seat in away)
        return replace(self, away=away, linked=linked) if away else OnePhone()

    def for_next_game(self) -> Connection:
        return Host(self.away, inviting=True)


@dataclass(frozen=True)
class Guest(Connection):
    """A player's own phone, linked to the table's, whose game it follows."""

    seat: Seat = ""
    pending: str | None = None
    """A move that the table has yet to confirm. An empty one takes the last move back."""

    private, at_table = True, False

    def elsewhere(self, seats: Seats, may_leave: Callable[[Seat], bool]) -> Seats:
        return tuple(seat for seat in seats if seat != self.seat)


@dataclass(frozen=True)
class ByCode(Connection):
    """A player's own phone that has the deal but not the moves."""

    seat: int | None = None
    """The one that was picked, in a game where any could be."""
    table_id: str = ""
    table_started: int = 0
    """Which game the table has, if this phone was told."""

    private, at_table = True, False

    def elsewhere(self, seats: Seats, may_leave: Callable[[Seat], bool]) -> Seats:
        return tuple(
            seat for seat in seats if not may_leave(seat) or self.seat not in (None, seats.index(seat))
        )


@dataclass(frozen=True)
class ByMessage(Connection):
    """One of two phones that send each other the whole game. Until it has a seat, none is `away`."""

    waiting: bool = False
    """The next move, or the ending, is for the other phone."""
    sent: int | None = None
    """How many moves there were when the other phone last had the game."""

    private = True

    def elsewhere(self, seats: Seats, may_leave: Callable[[Seat], bool]) -> Seats:
        return self.away or seats

    def after(self, match: "Match[Any, Any]") -> Connection:
        if match.over:
            last_to_play = match.after(len(match.record.moves) - 1).to_play
            return replace(self, waiting=not set(last_to_play) <= set(self.away))
        return replace(self, waiting=set(match.to_play) <= set(self.away))

    def for_next_game(self) -> Connection:
        return ByMessage(self.away)

    def post(self, moves: int) -> Post:
        if not self.away:
            return Post.UNSEATED
        if not self.waiting:
            return Post.YOURS
        return Post.SENT if self.sent == moves else Post.TO_SEND

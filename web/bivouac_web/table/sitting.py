"""A screen's place at the table: one seat's view, and the means to play. It never gives out a secret."""

from collections.abc import Awaitable, Callable
from typing import Any, Generic, NamedTuple, TypeVar

from bivouac_engine import DealCode, Match, Refusal
from bivouac_engine.game import Seat, View

from ..kit.translator import Translator
from ..saves.notes import Notes
from .phones import Phones
from .seating import Seating
from .table import Table

N = TypeVar("N", bound=Notes)


class Turn(NamedTuple, Generic[View]):
    """A move, as the sitting's seat sees it. Number 0 is the opening."""

    number: int
    before: View
    after: View
    events: tuple[object, ...]


class Sitting(Generic[View, N]):
    """What one screen sees of a table. Who holds the phone is never saved, so a reload hides it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._holder: Seat | None = None
        self._at_rest: tuple[object, Seat] | None = None
        self.setup = table.setup
        self.note = table.note
        self.reseat = table.reseat
        self.wake_computer = table.wake
        self.phones = Phones(table)

    def watch(
        self,
        changed: Callable[[Turn[View] | None], None],
        noted: Callable[[], None],
        caught_up: Callable[[], Awaitable[None]],
    ) -> None:
        """Learn of each move, whoever makes it. Any other change to who may play comes with no turn."""
        self._changed, self.noted, self.caught_up = changed, noted, caught_up
        self._table.watchers.append(self)

    def changed(self, author: Seat | None) -> None:
        passes = not self.phones.private and (author == self._holder or self._holder not in self.to_play)
        if passes or self._holder not in self.seating.here:
            self.put_down()
        self._changed(self.turn(self.moves) if author else None)

    def leave(self) -> None:
        if self in self._table.watchers:
            self._table.watchers.remove(self)

    async def changed_elsewhere(self) -> bool:
        """Whether another tab has played on. Raises `StorageError`."""
        return await self._table.changed_elsewhere()

    @property
    def notes(self) -> N:
        notes: N = self._table.notes  # type: ignore[assignment]
        return notes

    @property
    def seating(self) -> Seating:
        return self._table.seating

    def name_of(self, seat: Seat, say: Translator) -> str:
        return self._table.adapter.seat_name(seat, self.seating, self.notes, say)

    @property
    def code(self) -> DealCode | None:
        return self._table.code

    @property
    def trouble(self) -> Refusal | None:
        return self._table.trouble

    @property
    def moves(self) -> int:
        return len(self._table.match.record.moves)

    @property
    def begun(self) -> bool:
        return self._table.begun

    @property
    def finished(self) -> Match[Any, View] | None:
        """The whole match, once it is over."""
        return self._table.match if self._table.match.over else None

    @property
    def to_play(self) -> list[Seat]:
        """The seats that have a move: those at this phone first, before any is called out."""
        moved = self.seating.here if self.phones.pending else ()
        seats = (seat for seat in self.seating.seats if self._table.view(seat).moves and seat not in moved)
        return sorted(seats, key=lambda seat: seat not in self.seating.here)

    @property
    def awaited(self) -> Seat | None:
        """The seat that the phone must be handed to."""
        seat = next(iter(self.to_play), None)
        waits = seat in self.seating.here and seat not in self._open(self.seating)
        return seat if waits and self._holder is None else None

    def hand_over(self) -> None:
        own = next(iter(self.seating.here), None) if self.phones.private else None
        self._holder = self._holder or self.awaited or own

    def put_down(self) -> None:
        self._holder = None

    def _open(self, seating: Seating) -> list[Seat]:
        return [seat for seat in seating.here if not self._table.adapter.hands_over(seat, seating)]

    def _resting(self, seating: Seating) -> Seat:
        """Whose view is shown while no one has taken the phone."""
        seats = self._open(seating)
        return next((seat for seat in (*self.to_play, *seats) if seat in seats), self._onlooker)

    @property
    def _onlooker(self) -> Seat:
        return self._table.match.rules.onlooker(self._table.match.state)

    @property
    def seat(self) -> Seat:
        """The seat on show. It is kept for each state of the match, as one drawing asks some twenty times."""
        if self._holder:
            return self._holder
        if not self._at_rest or self._at_rest[0] is not self._table.match:
            self._at_rest = self._table.match, self._resting(self.seating)
        return self._at_rest[1]

    @property
    def view(self) -> View:
        view: View = self._table.view(self.seat)
        return view

    def would_reveal(self, seating: Seating) -> bool:
        """Whether this seating would put a secret on show at once."""
        return self._table.adapter.has_secrets(self._resting(seating))

    def drawn(self) -> None:
        self._table.secret_shown |= self._table.adapter.has_secrets(self.seat)

    def turn(self, number: int) -> Turn[View]:
        match = self._table.match
        before, after = match.after(number - 1), match.after(number)
        return Turn(number, before.view(self.seat), after.view(self.seat), after.events)

    async def play(self, move: str, **notes: object) -> None:
        """Play for the seat on show. A move that another phone's player calls out is played for them."""
        called = (seat for seat in self.phones.by_code if self._table.match.offers(seat, move))
        await self._table.play(self._holder or next(called, self.seat), move, **notes)

    @property
    def undoable(self) -> Seat | None:
        """The person whose last move can be taken back."""
        author = self._table.last_author if self._table.match.can_undo else None
        if self.phones.has_left:
            return None
        return (
            author if author in (self.seating.here if self.phones.private else self.seating.people) else None
        )

    async def take_back(self, **notes: object) -> None:
        await self._table.take_back(self.undoable or self.seat, **notes)

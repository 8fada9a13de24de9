"""The other phones of a sitting: what a screen may offer about them, and what can be sent to them."""

from dataclasses import replace

from bivouac_engine import Record
from bivouac_engine.game import Seat

from ..saves.connections import ByCode, ByMessage, Guest, Host, OnePhone, Post
from ..saves.stored_notes import introduction_of, noted, travelling
from .game_links import game_link, introduction, turn_link
from .seating import LinkState
from .table import Table


class Phones:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.slot = table.slot.key
        self.unlink = table.unlink

    @property
    def private(self) -> bool:
        """No one else takes this phone."""
        return self._table.connection.private

    @property
    def at_table(self) -> bool:
        """This phone keeps the game, and moves it on. Otherwise it is a player's own."""
        return self._table.connection.at_table

    @property
    def follows(self) -> bool:
        """It shows what the table's phone tells it."""
        return isinstance(self._table.connection, Guest)

    @property
    def inviting(self) -> bool:
        """The players' own phones are being brought in."""
        table = self._table
        asked = isinstance(table.connection, Host) and table.connection.inviting
        return asked and bool(table.code) and not table.match.over

    @property
    def pending(self) -> str | None:
        """A move that the table has yet to confirm."""
        return connection.pending if isinstance(connection := self._table.connection, Guest) else None

    @property
    def post(self) -> Post | None:
        """Where a game by message stands."""
        return self._table.connection.post(len(self._table.match.record.moves))

    @property
    def has_left(self) -> bool:
        """The last move has reached another phone, or is on its way, and so it stands."""
        connection, moves = self._table.connection, len(self._table.match.record.moves)
        return self.pending is not None or (isinstance(connection, ByMessage) and connection.sent == moves)

    @property
    def linked(self) -> tuple[Seat, ...]:
        """The seats whose moves come by a live link, whether or not it holds just now."""
        connection, away = self._table.connection, self._table.seating.away
        if isinstance(connection, Host):
            return tuple(seat for seat in away if seat in connection.linked)
        return away if self.follows else ()

    @property
    def by_code(self) -> tuple[Seat, ...]:
        """The seats whose moves are called out."""
        away = self._table.seating.away if isinstance(self._table.connection, Host | ByCode) else ()
        return tuple(seat for seat in away if seat not in self.linked)

    @property
    def broken(self) -> dict[Seat, LinkState]:
        """The links that don't hold. None outlasts a reload."""
        table = self._table
        states = table.link.states if table.link else {}
        seats = table.seating.here if self.follows else self.linked
        found = {seat: states.get(seat, LinkState.LOST) for seat in seats}
        return {seat: state for seat, state in found.items() if state is not LinkState.LINKED}

    @property
    def unseated(self) -> bool:
        """A phone is linked that has no seat in this game."""
        return bool(self._table.link and self._table.link.unseated)

    async def invited(self) -> None:
        if isinstance(connection := self._table.connection, Host):
            await self._table.note(connection=replace(connection, inviting=False))

    async def sent(self) -> None:
        """The other phone of a game by message has been given every move."""
        if isinstance(connection := self._table.connection, ByMessage):
            await self._table.note(connection=replace(connection, sent=len(self._table.match.record.moves)))

    def picking(self, seat: int) -> dict[str, object]:
        """The notes with which a phone that plays by code takes a seat."""
        connection = self._table.connection
        return {"connection": replace(connection, seat=seat)} if isinstance(connection, ByCode) else {}

    @property
    def picked_seat(self) -> int | None:
        return connection.seat if isinstance(connection := self._table.connection, ByCode) else None

    @property
    def knows_the_table(self) -> bool:
        """It was told who plays and how, which a typed code does not say."""
        return not isinstance(connection := self._table.connection, ByCode) or bool(connection.table_id)

    def introduction(self) -> str:
        """What a code can't hold."""
        table, notes = self._table, self._table.notes
        told = noted(table.match.record, connection=ByCode(table_id=notes.id, table_started=notes.started))
        return introduction(introduction_of(told.notes, table.adapter.notes))

    def turn_link(self) -> str:
        """For the other phone of a game by message."""
        return turn_link(self._table.match, self._table.adapter.notes)

    def table_link(self) -> str:
        """For a phone that is to take this one's place. Links don't move with the table."""
        table = self._table
        record = travelling(table.match.record, table.adapter.notes, with_seats=True)
        connection = (
            replace(table.connection, linked=()) if isinstance(table.connection, Host) else OnePhone()
        )
        return game_link(table.match, noted(record, connection=connection).notes)

    def as_the_table(self) -> Record:
        """The game as a player's own phone has it, to carry on with here. Raises a `Refusal` if it can't."""
        table, connection = self._table, self._table.connection
        record = table.match.record
        if isinstance(connection, ByCode):
            record = table.adapter.rescued(table.match, table.notes)
            if connection.table_id:
                record = noted(
                    record, id=connection.table_id, started=connection.table_started or table.notes.started
                )
        away = tuple(seat for seat in connection.away if seat not in table.seating.here)
        return noted(
            travelling(record, table.adapter.notes, with_seats=True), connection=OnePhone().seating(away)
        )

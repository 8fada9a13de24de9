"""The table's phone. It puts the moves in order, and tells each guest how the game stands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bivouac_engine import Refusal
from bivouac_engine.game import Seat

from ..saves.filing import digest, text_of
from ..screens.window import Window
from ..table.customs import SHARED
from ..table.seating import LinkState
from ..table.table import Table
from .line import Line, Wire
from .messages import Message


class Host:
    """It watches the table as a screen does, and is its `link`."""

    def __init__(self, window: Window, new_wire: Callable[[], Wire], table: Table) -> None:
        self._window, self.new_wire = window, new_wire
        self.lines: dict[Seat, Line] = {}
        self._revision, self._record = 0, ""
        self._table = table
        self.move_to(table)

    @property
    def states(self) -> dict[Seat, LinkState]:
        return {seat: line.state for seat, line in self.lines.items()}

    def move_to(self, table: Table) -> None:
        """The guests stay for the next game."""
        self._table, table.link = table, self
        table.watchers.append(self)
        self.noted()

    def admit(self, seat: Seat, wire: Wire) -> None:
        """A new phone for a seat, in place of any other."""
        self.dismiss(seat)
        line = Line(
            self._window, self.new_wire, lambda: Message(revision=self._revision), partial(self._heard, seat)
        )
        self.lines[seat] = line
        line.listen_to(wire)

    def dismiss(self, seat: Seat) -> None:
        if line := self.lines.pop(seat, None):
            line.send(Message(goodbye=True))
            line.close()

    def close(self) -> None:
        for seat in list(self.lines):
            self.dismiss(seat)

    def changed(self, author: Seat | None) -> None:
        self.noted()

    async def caught_up(self) -> None:
        pass

    def noted(self) -> None:
        table = self._table
        for seat in set(self.lines) - set(table.seating.away):
            self.dismiss(seat)
        shared = table.written_notes(*SHARED, *table.customs.shared)
        if (record := text_of(replace(table.match.record, notes=shared))) != self._record:
            self._revision, self._record = self._revision + 1, record
            for line in self.lines.values():
                line.send(Message(revision=self._revision, record=record))

    async def _heard(self, seat: Seat, message: Message) -> None:
        table, line = self._table, self.lines[seat]
        if message.goodbye:
            return line.close()
        if seat not in table.notes.live:
            await table.note(live=[*table.notes.live, seat])
            self._window.refresh()
        if (message.revision, message.moves) != (self._revision, digest(table.match.record.moves)):
            return line.send(Message(revision=self._revision, record=self._record))
        if message.move is not None and not await self._played(seat, message):
            line.send(Message(revision=self._revision, refused=True))
        return None

    async def _played(self, seat: Seat, message: Message) -> bool:
        table, moves = self._table, self._table.match.record.moves
        if message.seat != seat:
            return False
        try:
            if message.move:
                await table.play_after(
                    moves, seat, message.move, **({"hints": True} if message.hinted else {})
                )
            else:
                await table.take_back(seat)
        except Refusal as refusal:
            # Another move was being saved. The guest will hear of it, and ask again.
            return refusal.reason == "move-late"
        self._window.refresh()
        return True

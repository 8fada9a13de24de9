"""A player's own phone. Its table follows the host's, and its moves count only once they come back."""

from collections.abc import Callable

from bivouac_engine import Refusal
from bivouac_engine.game import Seat
from bivouac_engine.record_file import read_record

from ..kit.translator import translator
from ..saves.filing import digest
from ..screens.window import Window
from ..table.customs import Customs
from ..table.seating import LinkState
from ..table.table import Table
from ..table.tables import Tables
from .line import Line, Wire
from .messages import Message


class Guest:
    def __init__(
        self, window: Window, new_wire: Callable[[], Wire], tables: Tables, customs: Customs, seat: Seat
    ) -> None:
        self._window, self._tables, self._customs, self._seat = window, tables, customs, seat
        self._revision = 0
        self.table: Table | None = None
        self.line = Line(window, new_wire, self._standing, self._heard)

    @property
    def states(self) -> dict[Seat, LinkState]:
        return {self._seat: self.line.state}

    def move_to(self, table: Table) -> None:
        if table.notes.live != (self._seat,):
            return self.close()
        if table.link not in (None, self):
            table.link.close()
        self.table, table.link = table, self
        table.watchers.append(self)
        return None

    def dismiss(self, seat: Seat) -> None:
        self.close()

    def close(self) -> None:
        self.line.send(Message(goodbye=True))
        self.line.close()

    def changed(self, author: Seat | None) -> None:
        pass

    async def caught_up(self) -> None:
        pass

    def noted(self) -> None:
        if self.table and self.table.notes.pending is not None:
            self.line.send(self._standing())

    def _standing(self) -> Message:
        if (table := self.table) is None:
            return Message()
        move, moves = table.notes.pending, digest(table.match.record.moves)
        return Message(
            revision=self._revision, moves=moves, seat=self._seat, move=move, hinted=bool(table.notes.hints)
        )

    async def _heard(self, message: Message) -> None:
        if message.goodbye:
            self.line.close()
        elif message.record and message.revision >= self._revision:
            await self._catch_up(message)
        elif message.refused and message.revision == self._revision and self.table:
            await self.table.note(pending=None)
            self._window.notify(translator(self._window.language)("error-move-late"))
            self._window.refresh()
        elif message.revision > self._revision:
            self.line.send(self._standing())

    async def _catch_up(self, message: Message) -> None:
        before, game = self.table, self._customs.box.game
        try:
            record = read_record(message.record)
            if before and (message.revision, record.moves) == (self._revision, before.match.record.moves):
                return None
            table = await self._tables.following(self._customs, record, self._seat)
        except Refusal:
            self.line.send(Message(goodbye=True))
            return self.line.close(LinkState.MISMATCHED)
        self._revision = message.revision
        if self.table is not table:
            self.move_to(table)
        if table is not before or table.notes.pending is not None:
            self.line.send(self._standing())
        if table is not before and self._window.device.history.route.startswith((f"/{game}/seat", "/join/")):
            self._window.spawn(self._window.go(f"/{game}/seat", replace=True))
        return self._window.refresh()

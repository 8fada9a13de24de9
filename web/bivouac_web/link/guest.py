"""A player's own phone. Its table follows the host's, and its moves count only once they come back."""

import re
from collections.abc import Callable
from dataclasses import replace

from bivouac_engine import Refusal
from bivouac_engine.game import Seat
from bivouac_engine.games import game_named
from bivouac_engine.record_file import read_record

from ..kit.translator import translator
from ..saves.connections import Guest
from ..saves.filing import digest
from ..saves.roster import Roster
from ..screens.window import Window
from ..table.adapter import GameAdapter
from ..table.seating import LinkState
from ..table.table import Table
from ..table.tables import Tables
from .messages import Message
from .peer import Peer, Wire

_AT_ITS_OWN_GAME = re.compile(r"/\w+/(play|guide)")
_WITH_THE_TABLE = re.compile(r"/\w+/seat|/join/|/linked")


class GuestLink:
    """It goes wherever the table's phone seats it, from one game and one title to the next."""

    def __init__(
        self,
        window: Window,
        new_wire: Callable[[], Wire],
        tables: Tables,
        roster: Roster,
        adapter_of: Callable[[str], GameAdapter],
    ) -> None:
        self._window, self._tables, self._roster, self._adapter_of = window, tables, roster, adapter_of
        self._revision = 0
        self._table: Table | None = None
        self.peer = Peer(window, new_wire, self._standing, self._heard)

    @property
    def _guest(self) -> Guest | None:
        return connection if self._table and isinstance(connection := self._table.connection, Guest) else None

    @property
    def states(self) -> dict[Seat, LinkState]:
        return {self._guest.seat if self._guest else "": self.peer.state}

    @property
    def unseated(self) -> bool:
        return self._table is None

    def opened(self, table: Table) -> None:
        if self._table is None or isinstance(table.connection, Guest):
            return
        if table.slot.kind == "own":
            self.close()
        elif table.notes.id == self._table.notes.id:
            self.peer.send(Message(moved=True))
            self.peer.close()

    def dismiss(self, seat: Seat) -> None:
        self.close()

    def close(self) -> None:
        self.peer.send(Message(goodbye=True))
        self.peer.close()

    def changed(self, author: Seat | None) -> None:
        pass

    async def caught_up(self) -> None:
        pass

    def noted(self) -> None:
        if self._guest and self._guest.pending is not None:
            self.peer.send(self._standing())

    def _standing(self) -> Message:
        table, guest = self._table, self._guest
        if table is None or guest is None:
            return Message(revision=self._revision)
        moves, hinted = digest(table.match.record.moves), bool(table.notes.hints)
        return Message(
            revision=self._revision, moves=moves, seat=guest.seat, move=guest.pending, hinted=hinted
        )

    async def _heard(self, message: Message) -> None:
        if message.goodbye or message.moved:
            self.peer.close(LinkState.MOVED if message.moved else LinkState.LOST)
        elif message.record and message.revision >= self._revision:
            await self._catch_up(message)
        elif message.unseated and message.revision > self._revision:
            await self._sit_out(message.revision)
        elif message.refused and message.revision == self._revision and self._table and self._guest:
            await self._table.note(connection=replace(self._guest, pending=None))
            self._window.notify(translator(self._window.language)("error-move-late"))
            self._window.refresh()
        elif message.revision > self._revision:
            self.peer.send(self._standing())

    async def _catch_up(self, message: Message) -> None:
        before = self._table
        try:
            record = read_record(message.record)
            if before and (message.revision, record.moves) == (self._revision, before.match.record.moves):
                return None
            table = await self._tables.following(
                self._adapter_of(game_named(record.game).name), record, message.seat
            )
        except Refusal:
            self.peer.send(Message(goodbye=True))
            return self.peer.close(LinkState.MISMATCHED)
        self._revision = message.revision
        if table is not before:
            await self._sit_at(table)
            await self._roster.welcome([table.adapter.player_in(message.seat, table.seating, table.notes)])
        if table is not before or (self._guest and self._guest.pending is not None):
            self.peer.send(self._standing())
        return self._window.refresh()

    async def _sit_at(self, table: Table) -> None:
        """The player is brought to their seat, unless they are at a game of their own."""
        await self._leave_table(but=table.slot.key)
        self._tables.use(self)
        self._table, table.link = table, self
        table.watchers.append(self)
        window = self._window
        if _AT_ITS_OWN_GAME.match(window.device.history.route):
            window.notify(translator(window.language)("seat-waiting"))
        else:
            window.spawn(window.go(f"/{table.match.record.game}/seat", replace=True))

    async def _sit_out(self, revision: int) -> None:
        self._revision = revision
        await self._leave_table()
        self._tables.use(self)
        if _WITH_THE_TABLE.match(self._window.device.history.route):
            self._window.spawn(self._window.go("/linked", replace=True))

    async def _leave_table(self, but: str = "") -> None:
        if table := self._table:
            self._table = table.link = None
            table.watchers.remove(self)
            if table.slot.key != but:
                await self._tables.clear(table.slot.key)

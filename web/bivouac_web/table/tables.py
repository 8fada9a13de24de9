"""The tables that this phone has open."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bivouac_engine import BadCode, BadRecord, DealCode, Match, NewerRecord, Record, deal
from bivouac_engine.game import JsonObject, Seat

from ..device import Device, StorageError
from ..saves.connections import ByCode, ByMessage, Guest
from ..saves.filing import seat_key, text_of
from ..saves.progress import saved_games
from ..saves.shelf import Shelf
from ..saves.slots import Slot
from ..saves.stored_notes import adopted, noted, notes_in, notes_of, travelling
from ..saves.upgrades import earlier_own_phone, earlier_own_phone_key, forget_earlier_own_phone
from .adapter import GameAdapter
from .table import Link, Spawn, Table


class _Standing:
    """Watches a table for the changes that the home screen shows."""

    def __init__(self, table: Table, report: Callable[[], object]) -> None:
        self._table, self._report = table, report
        self._last: object = None
        table.watchers.append(self)
        self.noted()

    def noted(self) -> None:
        notes = self._table.notes
        now = (
            notes.finished,
            notes.unseen,
            notes.handed,
            notes.connection.post(len(self._table.match.record.moves)),
        )
        if now != self._last:
            self._last = now
            self._report()

    def changed(self, author: Seat | None) -> None:
        self.noted()

    async def caught_up(self) -> None:
        pass


class Tables:
    def __init__(self, shelf: Shelf, device: Device, spawn: Spawn, report: Callable[[], object]) -> None:
        """`report` is called when a table opens, ends, or comes to wait for another phone."""
        self._shelf, self._device, self._spawn, self._report = shelf, device, spawn, report
        self._open: dict[str, Table] = {}
        self.link: Link | None = None

    def use(self, link: Link) -> None:
        """A live link, in place of any other."""
        if self.link not in (None, link):
            self.link.close()
        self.link = link

    async def sit_at(self, key: str, adapter: GameAdapter) -> Table | None:
        """As `at`, for a table that is to be played: linked phones come to it too."""
        if (table := await self.at(key, adapter)) and self.link:
            self.link.opened(table)
        return table

    async def at(self, key: str, adapter: GameAdapter) -> Table | None:
        """The table of a slot, as it was left unless its save has changed. It raises as `Slot.load` does."""
        if table := self._open.get(key):
            try:
                if not await table.changed_elsewhere():
                    return table
            except StorageError:
                return table
        slot, match = Slot(self._shelf, key), None
        try:
            match = await slot.load()
        finally:
            if match is None:
                self._shut(key)
        return self._opened(Table(slot, match, adapter, self._device, self._spawn)) if match else None

    def stamp(self) -> dict[str, object]:
        """The notes that tell a new game from any other."""
        return {"id": f"{self._device.seed():08x}", "started": self._device.now()}

    async def lay(self, slot: Slot, record: Record, adapter: GameAdapter) -> Table:
        """Put a game on a slot that has been loaded, in place of what was there."""
        if "id" not in record.notes:
            record = replace(record, notes=record.notes | self.stamp())
        if (match := Match.replay(record)).over:
            match = match.noted(finished=notes_of(record).finished or self._device.now(), unseen=True)
        table = Table(slot, match, adapter, self._device, self._spawn)
        if earlier := self._open.get(slot.key):
            await earlier.give_way_to(slot)
        await slot.replace(table.match.record, over=match.over)
        if isinstance(table.connection, ByMessage):
            await self.remember_seat(table)
            await self._clear_finished(record.game, but=table.notes.id)
        self._opened(table)
        if self.link:
            self.link.opened(table)
        return table

    async def remember_seat(self, table: Table) -> None:
        """In a game by message, for when its save has gone and one of its links is opened."""
        seat = noted(Record(table.match.record.game, {}, {}), connection=ByMessage(table.connection.away))
        await self._shelf.write({seat_key(seat.game, table.notes): text_of(seat)})

    async def remembered_seat(self, record: Record) -> ByMessage | None:
        """Raises `StorageError`."""
        away = notes_in(await self._shelf.read(seat_key(record.game, notes_of(record)))).connection.away
        return ByMessage(away) if away else None

    async def _clear_finished(self, game: str, *, but: str) -> None:
        """Games by message would pile up. Those that are over are in the logbook."""
        for saved in saved_games(await self._shelf.scan_or_held(f"game/{game}/"), game):
            if saved.done and saved.post and saved.slot != but:
                self._shut(key := f"game/{game}/{saved.slot}")
                await self._shelf.write({key: None})

    async def clear(self, key: str) -> None:
        """Empty a slot. A real game goes to the logbook."""
        self._shut(key)
        await (await self._loaded(key)).replace(None)

    def _shut(self, key: str) -> None:
        if table := self._open.pop(key, None):
            table.close()
            if table.link:
                table.link.close()

    async def guided(self, adapter: GameAdapter, language: str, variant: str = "") -> Table:
        """The guided game, in a slot of its own, so that it never displaces a real one."""
        key = f"guide/{adapter.box.game}/{variant}".rstrip("/")
        table = await self.if_readable(key, adapter)
        if table and not table.match.over and table.match.record.notes.get("language") == language:
            return table
        record = adapter.guide(language)
        return await self.afresh(key, replace(record, notes=record.notes | {"language": language}), adapter)

    async def own_phone(self, adapter: GameAdapter) -> Table | None:
        """A player's own phone, as it was left."""
        game = adapter.box.game
        if table := await self.if_readable(f"own/{game}", adapter):
            return table
        earlier = earlier_own_phone(
            await self._shelf.scan_or_held(earlier_own_phone_key(game)), self._device, game
        )
        try:
            table = await self.by_code(adapter, DealCode.read(str(earlier.get("code"))), earlier)
        except BadCode:
            return None
        await self._shelf.write(forget_earlier_own_phone(self._device, game))
        return table

    async def by_code(self, adapter: GameAdapter, code: DealCode, notes: JsonObject) -> Table:
        """A player's own phone, afresh. It has the deal from its code."""
        return await self.afresh(f"own/{adapter.box.game}", replace(deal(code), notes=notes), adapter)

    async def following(self, adapter: GameAdapter, record: Record, seat: Seat) -> Table:
        """A guest's table, brought to where the host's `record` stands. Raises a `Refusal` if it can't be."""
        key, told = f"own/{adapter.box.game}", notes_of(record)
        guest = Guest(told.connection.away, seat)
        table = self._open.get(key) or await self.if_readable(key, adapter)
        match table and table.connection:
            case Guest() as was if table and (was.seat, table.notes.id) == (seat, told.id):
                await table.follow(record, guest)
                return table
            case ByCode() as was if table and was.table_id == told.id:
                # What the player had begun by code, such as their sand, is still theirs.
                record = adopted(record, table.match.record, adapter.notes)
            case _:
                record = travelling(record, adapter.notes)
        if seat not in Match.replay(record).players or not adapter.may_leave(seat):
            raise BadRecord("record-field", key="game")
        return await self.afresh(key, noted(record, connection=guest), adapter)

    async def if_readable(self, key: str, adapter: GameAdapter) -> Table | None:
        try:
            return await self.at(key, adapter)
        except NewerRecord:
            raise
        except (StorageError, BadRecord):
            return None

    async def afresh(self, key: str, record: Record, adapter: GameAdapter) -> Table:
        return await self.lay(await self._loaded(key), record, adapter)

    async def _loaded(self, key: str) -> Slot:
        slot = Slot(self._shelf, key)
        with suppress(StorageError):
            await slot.load()
        return slot

    def _opened(self, table: Table) -> Table:
        earlier, self._open[table.slot.key] = self._open.get(table.slot.key), table
        if earlier:
            earlier.close()
        if table.slot.kind != "guide":
            _Standing(table, self._report)
        table.wake()
        return table

"""The tables that this phone has open."""

from contextlib import suppress
from dataclasses import replace

from bivouac_engine import BadCode, BadRecord, DealCode, Match, NewerRecord, Record, deal
from bivouac_engine.game import JsonObject, Seat

from ..device import Device, StorageError
from ..kit.typed import typed
from ..saves.notes import Notes
from ..saves.progress import asides, earlier_own_phone
from ..saves.shelf import Shelf
from ..saves.slots import Slot
from .customs import SHARED, Customs
from .table import Spawn, Table


class Tables:
    def __init__(self, shelf: Shelf, device: Device, spawn: Spawn) -> None:
        self._shelf, self._device, self._spawn = shelf, device, spawn
        self._open: dict[str, Table] = {}

    async def at(self, key: str, customs: Customs) -> Table | None:
        """The table of a slot, as it was left unless its save has changed. It raises as `Slot.load` does."""
        if table := self._open.get(key):
            try:
                if not await table.overtaken():
                    return table
            except StorageError:
                return table
        slot, match = Slot(self._shelf, key), None
        try:
            match = await slot.load()
        finally:
            if match is None:
                self._shut(key)
        return self._opened(Table(slot, match, customs, self._device, self._spawn)) if match else None

    def stamp(self) -> dict[str, object]:
        """The notes that tell a new game from any other."""
        return {"id": f"{self._device.seed():08x}", "started": self._device.now()}

    async def lay(self, slot: Slot, record: Record, customs: Customs) -> Table:
        """Put a game on a slot that has been loaded, in place of what was there."""
        if "id" not in record.notes:
            record = replace(record, notes=record.notes | self.stamp())
        table = Table(slot, Match.replay(record), customs, self._device, self._spawn)
        await slot.replace(table.match.record)
        if table.notes.afar:
            await self._clear_finished(record.game, but=slot.key)
        return self._opened(table)

    async def _clear_finished(self, game: str, *, but: str) -> None:
        """Games by message would pile up. Those that are over are in the logbook."""
        for aside in asides(await self._shelf.scan_or_held(f"game/{game}/"), game):
            if aside.done and (key := f"game/{game}/{aside.name}") != but:
                self._shut(key)
                await self._shelf.write({key: None})

    async def clear(self, key: str) -> None:
        """A real game goes to the logbook."""
        self._shut(key)
        await (await self._loaded(key)).replace(None)

    def _shut(self, key: str) -> None:
        if table := self._open.pop(key, None):
            table.close()
            if table.link:
                table.link.close()

    async def guided(self, customs: Customs, language: str) -> Table:
        """The guided game has a slot of its own, so it never displaces a real one."""
        key = f"guide/{customs.box.game}"
        table = await self.if_readable(key, customs)
        if table and not table.match.over and table.match.record.notes.get("language") == language:
            return table
        record = customs.guide(language)
        return await self.afresh(key, replace(record, notes=record.notes | {"language": language}), customs)

    async def seat(self, customs: Customs) -> Table | None:
        """A player's own phone, as it was left."""
        game = customs.box.game
        if table := await self.if_readable(f"own/{game}", customs):
            return table
        earlier = earlier_own_phone(await self._shelf.scan_or_held("companion/"), self._device, game)
        try:
            table = await self.own(customs, DealCode.read(str(earlier.get("code"))), earlier)
        except BadCode:
            return None
        await self._shelf.write({f"companion/{game}": None})
        self._device.remember(f"{game}/companion", None)
        return table

    async def own(self, customs: Customs, code: DealCode, notes: JsonObject) -> Table:
        """A player's own phone, afresh. It has the deal from its code."""
        return await self.afresh(f"own/{customs.box.game}", replace(deal(code), notes=notes), customs)

    async def following(self, customs: Customs, record: Record, seat: Seat) -> Table:
        """A guest's table, brought to where the host's `record` stands. Raises a `Refusal` if it can't be."""
        key, told = f"own/{customs.box.game}", typed(Notes, record.notes)
        shared = {name: record.notes.get(name) for name in (*SHARED, *customs.shared)}
        table = self._open.get(key) or await self.if_readable(key, customs)
        if table and table.notes.live == (seat,) and table.notes.id == told.id:
            await table.follow(record.moves, **shared)
            return table
        match = Match.replay(record)
        if record.game != customs.box.game or seat not in match.seats or not customs.may_leave(seat):
            raise BadRecord("record-field", key="game")
        # What the player had begun by code, such as their sand, is still theirs.
        kept = table.match.record.notes if table and table.notes.table_id == told.id else {}
        ended = {"finished": self._device.now() if match.over else None}
        notes = {name: value for name, value in (kept | shared | ended).items() if value is not None}
        return await self.afresh(key, replace(record, notes=notes | {"live": [seat]}), customs)

    async def if_readable(self, key: str, customs: Customs) -> Table | None:
        try:
            return await self.at(key, customs)
        except NewerRecord:
            raise
        except (StorageError, BadRecord):
            return None

    async def afresh(self, key: str, record: Record, customs: Customs) -> Table:
        return await self.lay(await self._loaded(key), record, customs)

    async def _loaded(self, key: str) -> Slot:
        slot = Slot(self._shelf, key)
        with suppress(StorageError):
            await slot.load()
        return slot

    def _opened(self, table: Table) -> Table:
        earlier, self._open[table.slot.key] = self._open.get(table.slot.key), table
        if earlier:
            earlier.close()
            if earlier.link:
                earlier.link.move_to(table)
        table.wake()
        return table

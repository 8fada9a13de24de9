"""The tables that this phone has open."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bivouac_engine import BadRecord, DealCode, Match, NewerRecord, Record, deal

from ..device import Device, StorageError
from ..saves.progress import earlier_own_phone
from ..saves.shelf import Shelf
from ..saves.slots import Slot
from .customs import Customs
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
            self._open.pop(key).close()
        slot = Slot(self._shelf, key)
        match = await slot.load()
        return self._opened(slot, match, customs) if match else None

    async def lay(self, slot: Slot, record: Record, customs: Customs) -> Table:
        """Put a game on a slot that has been loaded, in place of what was there."""
        if "id" not in record.notes:
            record = replace(
                record,
                notes=record.notes | {"id": f"{self._device.seed():08x}", "started": self._device.now()},
            )
        match = Match.replay(record)
        await slot.replace(record)
        return self._opened(slot, match, customs)

    async def clear(self, key: str) -> None:
        if table := self._open.pop(key, None):
            table.close()
        await self._shelf.write({key: None})

    async def guided(self, customs: Customs, language: str) -> Table:
        """The guided game has a slot of its own, so it never displaces a real one."""
        key = f"guide/{customs.box.game}"
        table = await self._if_readable(key, customs)
        if table and not table.match.over and table.match.record.notes.get("language") == language:
            return table
        record = customs.guide(language)
        return await self._afresh(key, replace(record, notes=record.notes | {"language": language}), customs)

    async def own(self, customs: Customs, code: DealCode) -> Table:
        """A player's own phone, which has the deal from its code."""
        game, key = customs.box.game, f"own/{customs.box.game}"
        table = await self._if_readable(key, customs)
        if table and table.match.record.code == str(code):
            return table
        earlier = earlier_own_phone(await self._shelf.scan_or_held("companion/"), self._device, game)
        notes = earlier if earlier.get("code") == str(code) and not table else {}
        return await self._afresh(key, replace(deal(code), code=str(code), notes=notes), customs)

    async def _if_readable(self, key: str, customs: Customs) -> Table | None:
        try:
            return await self.at(key, customs)
        except NewerRecord:
            raise
        except (StorageError, BadRecord):
            return None

    async def _afresh(self, key: str, record: Record, customs: Customs) -> Table:
        slot = Slot(self._shelf, key)
        with suppress(StorageError):
            await slot.load()
        return await self.lay(slot, record, customs)

    def _opened(self, slot: Slot, match: Match[Any, Any], customs: Customs) -> Table:
        if earlier := self._open.get(slot.key):
            earlier.close()
        self._open[slot.key] = table = Table(slot, match, customs, self._device, self._spawn)
        table.wake()
        return table

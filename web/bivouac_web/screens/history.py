"""What this phone has played of one title. A read that fails gives nothing, and the frame warns of it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bivouac_engine import Match, Record

from ..device import Device, StorageError
from ..saves.filing import log_key, readable
from ..saves.keepsakes import Keepsakes, keeping, read_keepsakes
from ..saves.lines import Line
from ..saves.logbook import Logbook
from ..saves.progress import Progress, progress
from ..saves.rivals import same_deal
from ..saves.roster import Roster
from ..saves.shelf import Shelf
from ..saves.slots import beside_table
from ..saves.tally import Overview

_LATEST = 100


class History:
    def __init__(self, game: str, shelf: Shelf, logbook: Logbook, device: Device) -> None:
        self._game, self._device = game, device
        self.shelf, self.logbook, self.roster = shelf, logbook, Roster(shelf, device)

    def line_of(self, match: Match[Any, Any]) -> Line:
        """A game as the logbook judges it."""
        return Line.of(log_key(match.record), match, self.logbook.judge)

    async def overview(self) -> Overview:
        with suppress(StorageError):
            return await self.logbook.overview()
        return Overview()

    async def first_try(self, code: str) -> Line | None:
        """The first game finished on a deal, among the latest."""
        with suppress(StorageError):
            tally, lines = await self.logbook.tally(), await self.logbook.page(_LATEST)
            tries = [
                line for line in lines if line.result and not line.result.mode and same_deal(code, line.code)
            ]
            if first := min(tries, key=lambda line: line.order, default=None):
                return first._replace(marks=tally.marks_of(first)).among(await self.roster.read())
        return None

    async def progress(self) -> Progress:
        with suppress(StorageError):
            return (await progress(self.shelf, self._device, [self._game]))[self._game]
        return Progress()

    async def saved(self, slot: str = "") -> Record | None:
        """The game on the ordinary table, or in a mode's slot."""
        with suppress(StorageError):
            return readable(await self.shelf.read(f"game/{self._game}/{slot}".rstrip("/")))
        return None

    async def beside_table(self) -> dict[str, Record]:
        """By key, the games in the other slots, and those that went to the logbook unfinished."""
        with suppress(StorageError):
            return await beside_table(self.shelf, self._game, (await self.logbook.overview()).unfinished)
        return {}

    async def keepsakes(self) -> Keepsakes:
        with suppress(StorageError):
            return (await read_keepsakes(self.shelf, [self._game])).get(self._game, {})
        return {}

    async def keep(self, changes: Mapping[str, str | None]) -> None:
        """Change some keepsakes, where `None` removes one. Raises `StorageError`."""
        if writes := await keeping(self.shelf, self._game, changes):
            await self.shelf.write(writes)

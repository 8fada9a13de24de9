"""The store, made safe to play on. What it refuses is held, across a reload too, and offered again."""

import json
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import TypeVar

from ..device import Changes, Device, StorageError
from ..kit.typed import parsed

T = TypeVar("T")


class WriteConflict(Exception):
    """Another tab wrote first."""


class Shelf:
    """A read that fails raises `StorageError`: it is never taken for an empty shelf."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._store = device.store
        self._held: dict[str, str | None] = {}
        self._held_over: dict[str, str | None] = {}
        """What the store had under each guarded key when we began to hold it."""
        self.unreadable = False
        """A read has failed since the player came to this screen."""
        self.survives_reload = True
        self._mirrors = [f"{device.seed():08x}"]
        """Our name in `unsaved`, where each tab has its own, then those that we took over."""
        for name, left in parsed(device.recall("unsaved")).items():
            match left:
                case [dict(held), dict(over)]:
                    self._mirrors.append(name)
                    self._held |= held | self._made_room(held, self.held(""), over)
                    self._held_over = over | self._held_over

    @property
    def unsaved(self) -> bool:
        return bool(self._held)

    def held(self, prefix: str) -> dict[str, str]:
        """What can be read without the store."""
        return {key: text for key, text in self._held.items() if key.startswith(prefix) and text is not None}

    async def read(self, key: str) -> str | None:
        return (await self.read_all([key])).get(key)

    async def read_all(self, keys: Sequence[str]) -> dict[str, str]:
        stored = [key for key in keys if key not in self._held]
        found = (await self._asking(self._store.read(stored)) if stored else {}) | self._held
        return {key: text for key in keys if (text := found.get(key)) is not None}

    async def keys(self, prefix: str, count: int | None = None, before: str | None = None) -> list[str]:
        """The last `count` keys under a prefix, or all of them, last first."""
        stored = await self._asking(self._store.keys(prefix, count and count + len(self._held), before))
        keys = {key for key in stored if key not in self._held} | self.held(prefix).keys()
        return sorted((key for key in keys if before is None or key < before), reverse=True)[:count]

    async def scan(self, prefix: str) -> dict[str, str]:
        """Everything under a prefix, in key order."""
        return await self.read_all((await self.keys(prefix))[::-1])

    async def scan_or_held(self, prefix: str) -> dict[str, str]:
        """For a caller that loses nothing by missing some."""
        try:
            return await self.scan(prefix)
        except StorageError:
            return self.held(prefix)

    async def _asking(self, question: Awaitable[T]) -> T:
        try:
            return await question
        except StorageError:
            self.unreadable = True
            raise

    async def write(self, changes: Changes, expected: Changes | None = None) -> None:
        """Write, or hold the changes if the store refuses. Raises `WriteConflict`."""
        try:
            await self.write_or_fail(changes, expected)
        except StorageError:
            self._hold(self._held | dict(changes), dict(expected or {}) | self._held_over)

    async def write_or_fail(self, changes: Changes, expected: Changes | None = None) -> None:
        """Raises `StorageError` or `WriteConflict`, and then these changes have not been made."""
        await self._save_held()
        if not await self._store.write(changes, expected or {}):
            raise WriteConflict

    async def try_again(self) -> None:
        """Another screen is to be read: what failed for the last one is forgotten."""
        self.unreadable = False
        with suppress(StorageError):
            await self._save_held()

    async def _save_held(self) -> None:
        while held := self._held:
            over = self._held_over
            found = await self._asking(self._store.read(list(over)))
            changes = held | self._made_room(held, found, over)
            if await self._store.write(changes, {key: found.get(key) for key in over}) and self._held is held:
                self._hold({}, {})
                self.unreadable = False

    @staticmethod
    def _made_room(held: Changes, found: dict[str, str], over: Changes) -> dict[str, str | None]:
        """More writes, so that these overwrite no game that they have not seen."""
        from .filing import in_place_of

        clashes = [key for key in over if key in held and found.get(key) not in (None, over[key], held[key])]
        return {
            name: text for key in clashes for name, text in in_place_of(key, held[key], found[key]).items()
        }

    def _hold(self, held: dict[str, str | None], over: dict[str, str | None]) -> None:
        self._held, self._held_over = held, over
        tabs = parsed(self._device.recall("unsaved"))
        tabs = {name: left for name, left in tabs.items() if name not in self._mirrors}
        tabs |= {self._mirrors[0]: [held, over]} if held else {}
        self.survives_reload = self._device.remember("unsaved", json.dumps(tabs) if tabs else None)

"""The store, made safe to play on: what it refuses is held in memory and offered again."""

from collections.abc import Mapping

from ..device import StorageError, Store


class Overtaken(Exception):
    """Another tab wrote first."""


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: dict[str, str | None] = {}
        self._held_over: dict[str, str | None] = {}
        """What the store had under each guarded key when we began to hold it."""
        self._unreadable = False

    @property
    def at_risk(self) -> bool:
        """Closing the app now would lose something."""
        return bool(self._held) or self._unreadable

    async def read(self, key: str) -> str | None:
        if key in self._held:
            return self._held[key]
        try:
            return await self._store.read(key)
        except StorageError:
            self._unreadable = True
            return None

    async def scan(self, prefix: str) -> dict[str, str]:
        try:
            stored = await self._store.scan(prefix)
        except StorageError:
            self._unreadable, stored = True, {}
        return dict(sorted(self._with_held(stored, prefix).items()))

    async def latest(self, prefix: str, count: int, before: str | None = None) -> dict[str, str]:
        try:
            stored = await self._store.latest(prefix, count + len(self._held), before)
        except StorageError:
            self._unreadable, stored = True, {}
        found = self._with_held(stored, prefix).items()
        return dict(
            sorted((item for item in found if before is None or item[0] < before), reverse=True)[:count]
        )

    def _with_held(self, stored: dict[str, str], prefix: str) -> dict[str, str]:
        held = {key: value for key, value in self._held.items() if key.startswith(prefix)}
        return {key: value for key, value in (stored | held).items() if value is not None}

    async def write(
        self, changes: Mapping[str, str | None], expected: Mapping[str, str | None] | None = None
    ) -> None:
        """Write, or hold the changes if the store refuses. Raises `Overtaken`."""
        try:
            await self.write_or_fail(changes, expected)
        except StorageError:
            self._held |= changes
            self._held_over = dict(expected or {}) | self._held_over

    async def write_or_fail(
        self, changes: Mapping[str, str | None], expected: Mapping[str, str | None] | None = None
    ) -> None:
        """Raises `StorageError` or `Overtaken`, and then nothing has changed in the store."""
        if not await self._store.write({**self._held, **changes}, {**(expected or {}), **self._held_over}):
            self._give_way()
            raise Overtaken
        self._held, self._held_over, self._unreadable = {}, {}, False

    def _give_way(self) -> None:
        """The other tab keeps the slot; what we held for it goes to the logbook rather than be lost."""
        from .keys import put_away

        for key in self._held_over:
            if (text := self._held.pop(key, None)) and key.startswith("game/"):
                self._held |= put_away(text)
        self._held_over = {}

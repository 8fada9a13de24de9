"""IndexedDB, as one table of texts. web/scripts/store.js makes the transactions."""

import json
from collections.abc import Sequence
from typing import Any

from pyodide.ffi import JsException

from ..device import Changes, StorageError
from .bridge import boot


class IndexedStore:
    async def _ask(self, name: str, *given: object) -> Any:
        try:
            return json.loads((await boot.store(name, json.dumps(given))).to_bytes())
        except JsException as error:
            raise StorageError(str(error)) from None

    async def read(self, keys: Sequence[str]) -> dict[str, str]:
        return dict(await self._ask("read", keys))

    async def keys(self, prefix: str, count: int | None = None, before: str | None = None) -> list[str]:
        return list(await self._ask("keys", prefix, count, before))

    async def write(self, changes: Changes, expected: Changes) -> bool:
        return bool(await self._ask("write", changes, expected))

    async def clear(self) -> None:
        await self._ask("clear", [])

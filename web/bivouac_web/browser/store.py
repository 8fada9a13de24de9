"""IndexedDB, as one table of texts."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from ..device import StorageError
from .waits import Answer

_DATABASE = "bivouac"
_TABLE = "shelf"
_PATIENCE_SECONDS = 5

Listen = Callable[[Any, str, Callable[[], object]], None]

# A proxy for each listener would be a large part of a save's time, so one serves them all.
_steps: dict[tuple[int, str], Callable[[], None]] = {}


def _on_event(event: Any) -> None:
    if step := _steps.get((event.currentTarget.js_id, event.type)):
        step()


_take_step = create_proxy(_on_event)


async def _outcome(begin: Callable[[Listen], Any], success: str, failure: str) -> Any:
    """Wait for a request or a transaction. Its steps run in callbacks: an await would let it close."""
    trouble = Answer()
    # Holding a target keeps its id its own.
    targets: dict[tuple[int, str], Any] = {}

    def listen(target: Any, event: str, step: Callable[[], object]) -> None:
        def guarded() -> None:
            try:
                step()
            except JsException as error:
                trouble.give(str(error))

        key = target.js_id, event
        targets[key], _steps[key] = target, guarded
        setattr(target, f"on{event}", _take_step)

    try:
        subject = begin(listen)
        listen(subject, success, trouble.give)
        listen(subject, failure, lambda: trouble.give(failure))
        if reason := await trouble:
            raise StorageError(reason)
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from None
    finally:
        for key in targets:
            del _steps[key]
    return subject


def _text(value: object) -> str | None:
    """Something that is not text reads as a damaged record, so that it is set aside and not overwritten."""
    return value if value is None or isinstance(value, str) else str(js.JSON.stringify(value))


def _under(prefix: str, before: str | None = None) -> Any:
    return js.IDBKeyRange.bound(prefix, before or f"{prefix}\uffff", False, True)


class IndexedStore:
    def __init__(self) -> None:
        self._database: Any = None

    async def _connect(self) -> None:
        def begin(listen: Listen) -> Any:
            request = js.indexedDB.open(_DATABASE, 1)
            listen(request, "upgradeneeded", lambda: request.result.createObjectStore(_TABLE))
            return request

        try:
            database = (await asyncio.wait_for(_outcome(begin, "success", "error"), _PATIENCE_SECONDS)).result
        except TimeoutError:
            raise StorageError("no answer") from None
        # Never hold up a later release's upgrade, or the player clearing the site's data.
        database.onversionchange = database.close.bind(database)
        self._database = database

    async def _transact(self, mode: str, steps: Callable[[Any, Listen], None]) -> None:
        def begin(listen: Listen) -> Any:
            transaction = self._database.transaction(_TABLE, mode)
            steps(transaction.objectStore(_TABLE), listen)
            return transaction

        if self._database is not None:
            # iOS drops the connection of a page that was in the background: one failure earns a new one.
            with suppress(StorageError):
                await _outcome(begin, "complete", "abort")
                return
            self._database.close()
            self._database = None
        await self._connect()
        await _outcome(begin, "complete", "abort")

    async def read(self, key: str) -> str | None:
        requests: list[Any] = []
        await self._transact("readonly", lambda table, _: requests.append(table.get(key)))
        return _text(requests[-1].result)

    async def scan(self, prefix: str) -> dict[str, str]:
        requests: list[Any] = []

        def steps(table: Any, _: Listen) -> None:
            requests[:] = table.getAllKeys(_under(prefix)), table.getAll(_under(prefix))

        await self._transact("readonly", steps)
        keys, values = (request.result for request in requests)
        return {key: _text(value) or "" for key, value in zip(keys, values, strict=True)}

    async def latest(self, prefix: str, count: int, before: str | None = None) -> dict[str, str]:
        found: dict[str, str] = {}

        def steps(table: Any, listen: Listen) -> None:
            request = table.openCursor(_under(prefix, before), "prev")

            def take() -> None:
                if cursor := request.result:
                    found[cursor.key] = _text(cursor.value) or ""
                    if len(found) < count:
                        cursor.advance(1)

            listen(request, "success", take)

        await self._transact("readonly", steps)
        return found

    async def write(self, changes: Mapping[str, str | None], expected: Mapping[str, str | None]) -> bool:
        written = False

        def steps(table: Any, listen: Listen) -> None:
            checks = {key: table.get(key) for key in expected}

            def commit() -> None:
                nonlocal written
                written = all(_text(check.result) in (None, expected[key]) for key, check in checks.items())
                try:
                    for key, value in changes.items() if written else ():
                        table.delete(key) if value is None else table.put(value, key)
                except JsException:
                    table.transaction.abort()
                    raise
                # Or it would wait for each write's answer first.
                table.transaction.commit()

            if checks:
                listen([*checks.values()][-1], "success", commit)
            else:
                commit()

        await self._transact("readwrite", steps)
        return written

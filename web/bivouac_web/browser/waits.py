"""Waiting on the browser. Each turn of Pyodide's event loop costs a message, which a tap can ill afford."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from pyodide.ffi import create_proxy


def start(job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run a job now, up to its first wait."""
    task: Any = asyncio.Task
    started: asyncio.Task[None] = task(job, loop=asyncio.get_running_loop(), eager_start=True)
    return started


class Answer(asyncio.Future[Any]):
    """A future for one task, which goes on within the browser's own event rather than in a later turn."""

    _waiter: tuple[Callable[[Any], object], Context] | None = None

    def add_done_callback(self, fn: Callable[[Any], object], /, *, context: Context | None = None) -> None:
        super().add_done_callback(fn, context=context)
        self._waiter = None if context is None else (fn, context)

    def give(self, result: object = None) -> None:
        if self.done():
            return
        # One task can't be resumed from within another.
        waiter = None if asyncio.current_task() else self._waiter
        if waiter:
            self.remove_done_callback(waiter[0])
        self.set_result(result)
        if waiter:
            waiter[1].run(waiter[0], self)


class NextPaint:
    """Holds back what need not delay the frame that answers a tap."""

    def __init__(self, painter: Any) -> None:
        self._ask = painter.afterPaint
        self._painted = create_proxy(self._release)
        self._held: list[Callable[[], None]] = []

    def then(self, effect: Callable[[], None]) -> None:
        if not self._held:
            self._ask(self._painted)
        self._held.append(effect)

    def _release(self) -> None:
        held, self._held = self._held, []
        for effect in held:
            try:
                effect()
            except Exception as error:
                # The rest must still run: a job that is never woken would leave its screen stuck.
                asyncio.get_running_loop().call_exception_handler(
                    {"message": repr(effect), "exception": error}
                )

    async def before(self, job: Coroutine[Any, Any, None]) -> None:
        painted = Answer()
        self.then(painted.give)
        try:
            await painted
            await job
        finally:
            job.close()

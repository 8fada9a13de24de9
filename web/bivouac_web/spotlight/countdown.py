"""Three, two, one: every linked phone lights its lamp at the same moment."""

import asyncio
from collections.abc import Awaitable, Callable

from ..kit.tags import Node, b, div
from ..screens.screen import Screen

SECONDS = 3


class Countdown:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._job: asyncio.Task[None] | None = None
        self.left = 0

    def start(self, then: Callable[[], Awaitable[None]]) -> None:
        self.stop()
        self.left, self._job = SECONDS, self._screen.spawn(self._count(then))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self.left, self._job = 0, None

    async def _count(self, then: Callable[[], Awaitable[None]]) -> None:
        window = self._screen.window
        while self.left:
            window.cue("step")
            window.announce(str(self.left))
            window.refresh()
            await asyncio.sleep(1)
            self.left -= 1
        self._job = None
        await then()

    def view(self) -> Node:
        return (
            bool(self.left) and div(".countdown", aria_hidden="true")[b(id=f"count-{self.left}")[self.left]]
        )

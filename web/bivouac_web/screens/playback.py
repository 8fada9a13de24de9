"""Showing what has happened, one beat at a time. The game itself is already saved past it."""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from ..device import Cue
from .screen import Screen

T = TypeVar("T")


class Beat(NamedTuple, Generic[T]):
    shown: T | None
    seconds: float
    """With none, it is only heard."""
    cue: Cue | None = None
    said: str = ""
    """For screen readers, who hear it even if it is skipped."""
    unmissable: bool = False
    """Skipping stops here."""


class Playback(Generic[T]):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.now: T | None = None
        """What is being shown; `None` when all is at rest."""
        self._left: deque[Beat[T]] = deque()
        self._timer: asyncio.Task[None] | None = None
        self._still = asyncio.Event()
        self._still.set()

    def play(self, beats: Iterable[Beat[T]]) -> None:
        """In place of whatever was being shown."""
        self._left = deque([*(beat._replace(seconds=0, cue=None) for beat in self._left), *beats])
        self._next()

    def hurry(self) -> bool:
        """False if there was nothing to skip."""
        if self.now is None:
            return False
        while self._left and not self._left[0].unmissable:
            self._screen.window.announce(self._left.popleft().said)
        self._next()
        return True

    def stop(self) -> None:
        self.play(())

    def close(self) -> None:
        self._left.clear()
        self._next()

    async def at_rest(self) -> None:
        await self._still.wait()

    def _next(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.now = self._timer = None
        while self._left and self.now is None:
            beat = self._left.popleft()
            self._screen.window.announce(beat.said)
            if beat.cue:
                self._screen.window.cue(beat.cue)
            if beat.seconds:
                self.now, self._timer = beat.shown, self._screen.spawn(self._after(beat.seconds))
        (self._still.set if self.now is None else self._still.clear)()

    async def _after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._timer = None
        self._next()

"""A screen: what is drawn for a route, and what its taps do."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from ..device import Music, Shared
from ..kit.actions import Tap
from ..kit.box import Box
from ..kit.tags import Node
from ..kit.translator import Translator, translator
from .window import Window


class Screen:
    """Its actions are methods named `on_<action>(self, tap)`, async or not. It is redrawn after each."""

    def __init__(self, window: Window, box: Box | None = None) -> None:
        self.window = window
        self.box = box
        self.parts: list[object] = [self]
        """Whatever has actions on this screen."""
        self.at_close: list[Callable[[], None]] = []
        self._jobs: set[asyncio.Task[None]] = set()

    @property
    def say(self) -> Translator:
        language = self.window.language
        return self.box.translator(language) if self.box else translator(language)

    @property
    def scene(self) -> object:
        """It changes when the same button comes to mean something else, as it does after a move."""
        return None

    @property
    def look(self) -> str | None:
        """A class for the whole app, its sheets included."""
        return None

    @property
    def looks(self) -> list[str | None]:
        """With those of any part that styles it too."""
        return [self.look]

    @property
    def keeps_awake(self) -> bool:
        return False

    @property
    def ambience(self) -> Music:
        """What is heard for as long as it is on show."""
        return ()

    def handler(self, action: str) -> Callable[[Tap], Any] | None:
        name = f"on_{action.replace('-', '_')}"
        parts = self.window.sheet_part, *self.parts
        return next((getattr(part, name) for part in parts if hasattr(part, name)), None)

    async def open(self) -> None:
        """Load what the first drawing needs."""

    def draw(self) -> Node:
        """The content of `<main>`."""
        return None

    def banner(self) -> Node:
        """A warning that stays above it."""
        return None

    def drawn(self) -> None:
        """The page now shows the last `draw`."""

    def hidden(self) -> None:
        """The app went to the background. It is redrawn at once, so put secrets away here."""

    def shown(self) -> None:
        """The app came back, or midnight passed."""

    def hurry(self) -> bool:
        """A tap on nothing in particular, or Escape. True if that changed what is to be drawn."""
        return False

    def close(self) -> None:
        """Another screen takes over."""
        for job in self._jobs:
            job.cancel()
        for release in self.at_close:
            release()

    def spawn(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run a long job without holding up any tap. It ends with a redraw, or with the screen."""
        self._jobs.add(task := self.window.spawn(job))
        task.add_done_callback(self._jobs.discard)
        return task

    async def on_yes(self, tap: Tap) -> None:
        answer = self.window.answer
        self.window.close_sheet()
        if answer:
            await answer()

    def on_close_sheet(self, tap: Tap) -> None:
        self.window.close_sheet()

    async def on_back(self, tap: Tap) -> None:
        if not self.window.device.history.back():
            await self.window.go(tap.arg or "/", replace=True)

    def on_send(self, tap: Tap) -> None:
        self.window.share(tap.arg, self._tell_shared)

    async def on_copy(self, tap: Tap) -> None:
        await self._tell_shared(await self.window.device.copy(tap.arg))

    async def _tell_shared(self, how: Shared) -> None:
        if how in ("copied", "failed"):
            self.window.notify(self.say("copied" if how == "copied" else "copy-failed"))

    def on_update(self, tap: Tap) -> None:
        self.window.device.installation.update()

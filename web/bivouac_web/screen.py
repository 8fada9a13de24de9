"""A screen: what is drawn for a route, and what its taps do."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import TYPE_CHECKING, Any

from .box import box_of
from .locales import Translator, translator
from .tags import Node

if TYPE_CHECKING:
    from .app import App


class Tap:
    """What came with an action: the element's `data-arg` or value, and the fields of its form."""

    def __init__(self, arg: str = "", fields: Mapping[str, str] | None = None) -> None:
        self.arg = arg
        self.fields = fields or {}


def do(action: str, arg: object = None) -> dict[str, str]:
    """Attributes that make a button call the screen's `on_<action>`."""
    return {"data-do": action} if arg is None else {"data-do": action, "data-arg": str(arg)}


class Screen:
    """Actions are methods named `on_<action>(self, tap)`, async or not. The screen is redrawn after each."""

    def __init__(self, app: App, game: str | None = None) -> None:
        self.app = app
        self.game = game
        self.sheet: tuple[str, Callable[[], Node]] | None = None
        self.coming: Callable[[], Node] | None = None
        """`draw` may set it. It is called after the paint, and any scene it gives is prepared unseen."""
        self._answer: Callable[[], Awaitable[None]] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._skipped: asyncio.Future[None] | None = None

    @property
    def say(self) -> Translator:
        language = self.app.language
        return box_of(self.game).translator(language) if self.game else translator(language)

    async def open(self) -> None:
        """Load what the first drawing needs."""

    def draw(self) -> Node:
        """The content of `<main>`."""
        raise NotImplementedError

    def drawn(self) -> None:
        """The page now shows the last `draw`."""

    def hidden(self) -> None:
        """The app went to the background. It is redrawn at once, so put secrets away here."""

    def shown(self) -> None:
        """The app came back."""

    def close(self) -> None:
        """Another screen takes over."""
        for task in self._tasks:
            task.cancel()

    def spawn(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run a long job without holding up any tap. It ends with a redraw, or with the screen."""
        task = self.app.device.page.once_painted(self.app.attend(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        # A job that is cancelled before its first step would warn that it was never awaited.
        task.add_done_callback(lambda _: job.close())
        return task

    async def pause(self, seconds: float, *, drawn: bool = False) -> bool:
        """Draw unless it is `drawn` already, then wait while something is shown. True if a tap skipped it."""
        if not drawn:
            self.app.draw()
        self._skipped = skipped = asyncio.get_running_loop().create_future()
        await asyncio.wait([skipped], timeout=seconds)
        return skipped.done()

    def skip(self) -> None:
        """A tap on nothing in particular, or Escape: hurry what is being shown."""
        self.app.device.page.skip_animations()
        if self._skipped and not self._skipped.done():
            self._skipped.set_result(None)

    def show_sheet(self, title: str, content: Callable[[], Node]) -> None:
        """Open a modal sheet over the screen. Its buttons call this screen's actions."""
        self.sheet = (title, content)

    def ask(self, title: str, text: str, *, yes: str, no: str, then: Callable[[], Awaitable[None]]) -> None:
        from .parts import question

        self._answer = then
        self.show_sheet(title, lambda: question(text, yes=yes, no=no))

    async def on_yes(self, tap: Tap) -> None:
        answer, self._answer, self.sheet = self._answer, None, None
        if answer:
            await answer()

    def on_close_sheet(self, tap: Tap) -> None:
        self.sheet = self._answer = None

    async def on_back(self, tap: Tap) -> None:
        if not self.app.device.history.back():
            await self.app.go(tap.arg or "/", replace=True)

    async def on_send(self, tap: Tap) -> None:
        self._tell_shared(await self.app.device.share(tap.arg))

    async def on_copy(self, tap: Tap) -> None:
        self._tell_shared(await self.app.device.copy(tap.arg))

    def _tell_shared(self, how: str) -> None:
        if how != "shared":
            self.app.notify(self.say("copied" if how == "copied" else "copy-failed"))

    async def on_export(self, tap: Tap) -> None:
        from .saves.moving import export_all

        text = await export_all(self.app.shelf)
        if text:
            self.app.device.download(f"bivouac-{self.app.device.today()}.jsonl", text)
        else:
            self.app.notify(self.say("export-nothing"))

    def on_update(self, tap: Tap) -> None:
        self.app.device.installation.update()

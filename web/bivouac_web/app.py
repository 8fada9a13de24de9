"""One path for everything: a tap, an action, a save, a drawing."""

import asyncio
import inspect
from collections.abc import Awaitable, Coroutine
from typing import Any

from bivouac_engine.refusals import Refusal

from .device import Device, FetchError, StorageError
from .kit.actions import Tap
from .routes import screen_at, trouble
from .saves.settings import Settings
from .saves.shelf import Shelf, WriteConflict
from .screens.frame import frame, storage_warning
from .screens.guard import Guard, Touch
from .screens.screen import Screen
from .screens.window import Window
from .services import Services


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.settings = Settings(device)
        self.shelf = Shelf(device)
        self.window = Window(device, self.settings, self)
        self.services = Services(self.window, self.shelf, self.settings)
        self.screen = Screen(self.window)
        self.guard = Guard()
        self.jobs: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()
        self._drawn: Screen | None = None

    async def arrive(self) -> None:
        """The address changed, or the app has just started."""
        async with self._turn:
            self.window.notice = None
            await self.shelf.try_again()
            await self._attend(self._open())

    def allows(self, touch: Touch) -> bool:
        return self.guard.allows(touch, self.device.ticks())

    async def act(self, action: str, tap: Tap, *, ask_first: bool = False) -> None:
        """Carry out a tap, unless the screen or the move that it was aimed at has gone meanwhile.

        `ask_first` stands in for the hold that a keyboard or a screen reader can't make.
        """
        aimed_at = self._drawn, self.screen.scene
        async with self._turn:
            handler = self.screen.handler(action) or getattr(self, f"on_{action.replace('-', '_')}", None)
            if action == "skip":
                self._hurry()
            elif handler and aimed_at == (self.screen, self.screen.scene):
                self._drop_hold_hint()
                # The Yes of a question needs no second one.
                asks = ask_first and not self.window.answer
                await self._attend(self._ask_first(handler, tap) if asks else _called(handler, tap))

    def _drop_hold_hint(self) -> None:
        """Once it has been followed, it would only cover what the hold shows."""
        if self.window.notice and self.window.notice == self.screen.say("hold-to-show"):
            self.window.notice = None

    async def _ask_first(self, handler: Any, tap: Tap) -> None:
        say, scene = self.screen.say, self.screen.scene

        async def show() -> None:
            if self.screen.scene == scene:
                await _called(handler, tap)

        self.window.ask(
            say("secret-title"), say("secret-text"), yes=say("secret-yes"), no=say("secret-no"), then=show
        )

    def _hurry(self) -> None:
        """A tap on nothing in particular, on Skip, or Escape."""
        self.device.page.skip_animations()
        if self.screen.hurry():
            self.refresh()

    def spawn(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def once_painted() -> None:
            await self.device.page.painted()
            await self._attend(job, in_turn=False)

        self.jobs.add(task := asyncio.ensure_future(once_painted()))
        task.add_done_callback(self.jobs.discard)
        # A job that is cancelled before its first step would warn that it was never awaited.
        task.add_done_callback(lambda _: job.close())
        return task

    async def _attend(self, job: Awaitable[None], *, in_turn: bool = True) -> None:
        """See a job through, tell the player of any trouble, and draw."""
        window = self.window
        try:
            try:
                await job
            except Refusal as refusal:
                window.notify(self.screen.say.refusal(refusal))
            except StorageError:
                window.notify(self.screen.say("unreadable"))
            except FetchError:
                self._replace_screen(trouble(self.services, "missing"))
            except WriteConflict:
                await self._open()
                window.notify(self.screen.say("other-tab"))
            if in_turn or not self._turn.locked():
                window.working = None
                self._draw()
            else:
                self.refresh()
        except Exception as error:
            self._crash(error)

    async def go(self, route: str, *, replace: bool = False) -> None:
        self.device.history.go(route, replace=replace)
        await self._open()

    async def _open(self) -> None:
        try:
            found = await screen_at(self.services, self.device.history.route)
            if isinstance(found, str):
                await self.go(found, replace=True)
            else:
                self._replace_screen(found)
                await found.open()
        except StorageError:
            self._replace_screen(trouble(self.services, "unreadable"))

    def _replace_screen(self, screen: Screen) -> None:
        leaving, self.screen = self.screen, screen
        self.window.close_sheet()
        leaving.close()

    def _crash(self, error: Exception) -> None:
        from .home.trouble import Crash

        self.window.working, box = None, self.screen.box
        try:
            self._replace_screen(Crash(self.window, error, box and box.game))
        finally:
            self._draw()

    def _draw(self) -> None:
        screen, window, page = self.screen, self.window, self.device.page
        say, game = screen.say, screen.box and screen.box.game
        html = str(frame(window, storage_warning(self.shelf, say), screen))
        page.dress(language=window.language, theme=self.settings["theme"], game=game)
        page.draw(
            html, title=f"{say('box-name')} · Bivouac" if game else "Bivouac", fresh=screen is not self._drawn
        )
        scene = id(screen), screen.scene, window.sheet and window.sheet[0]
        self.guard.drawn(html, scene, self.device.ticks(), prompted=self._turn.locked())
        self._drawn = screen
        while window.to_say:
            page.announce(window.to_say.pop(0))
        self.device.keep_awake(screen.keeps_awake and not page.hidden)
        window.surround(screen.ambience)
        screen.drawn()

    def refresh(self) -> None:
        """Draw for a reason other than a tap. A screen that is still opening draws itself when it is done."""
        if self.screen is self._drawn:
            try:
                self._draw()
            except Exception as error:
                self._crash(error)
        elif self.window.working:
            self.device.page.draw(
                str(frame(self.window, None, Screen(self.window))), title="Bivouac", fresh=False
            )

    def visibility_changed(self, *, hidden: bool) -> None:
        if self.screen is self._drawn:
            (self.screen.hidden if hidden else self.screen.shown)()
            self.refresh()

    def installation_changed(self) -> None:
        """Only the home screen speaks of updates, so that none interrupts a game."""
        if self.screen.box is None:
            self.refresh()

    async def on_export(self, tap: Tap) -> None:
        await self.services.mover().export()

    def on_too_short(self, tap: Tap) -> None:
        self.window.notify(self.screen.say("hold-to-show"))

    def on_reload(self, tap: Tap) -> None:
        self.device.history.reload()


async def _called(handler: Any, tap: Tap) -> None:
    if inspect.isawaitable(outcome := handler(tap)):
        await outcome

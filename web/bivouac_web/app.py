"""One path for everything: a tap, an action, a save, a drawing."""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

from bivouac_engine.refusals import Refusal
from bivouac_engine.work import Work

from .box import box_of
from .device import Cue, Device, FetchError
from .frame import frame
from .routes import Redirect, screen_at
from .saves.shelf import Overtaken, Shelf
from .screen import Screen, Tap
from .settings import Settings
from .tags import markup

if TYPE_CHECKING:
    from .dealer import Dealer

T = TypeVar("T")
_SLICE_SECONDS = 0.012
_NOTICE_SECONDS = 6


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.settings = Settings(device)
        self.shelf = Shelf(device.store)
        self.screen = Screen(self)
        self.notice: str | None = None
        self.working: str | None = None
        """What the whole screen is waiting for, if anything."""
        self.moves_made = 0
        self._turn = asyncio.Lock()
        self._to_say: list[str] = []
        self._drawn: Screen | None = None
        self._notice_timer: asyncio.TimerHandle | None = None

    @property
    def language(self) -> str:
        return self.settings["language"]

    @property
    def dealer(self) -> "Dealer":
        from .dealer import Dealer

        return Dealer(self)

    async def arrive(self) -> None:
        """The address changed, or the app has just started."""
        async with self._turn:
            self.notice = None
            await self.attend(self._open())

    async def act(self, action: str, tap: Tap) -> None:
        """Carry out a tap, unless the screen or the game that it was aimed at has gone meanwhile."""
        aimed_at = self._drawn, self.moves_made
        async with self._turn:
            if aimed_at == (self.screen, self.moves_made):
                await self.attend(self._act(action, tap))

    async def _act(self, action: str, tap: Tap) -> None:
        outcome = getattr(self.screen, f"on_{action.replace('-', '_')}")(tap)
        if inspect.isawaitable(outcome):
            await outcome

    async def attend(self, job: Awaitable[None]) -> None:
        """See a job through, tell the player of any trouble, and draw."""
        try:
            try:
                await job
            except Refusal as refusal:
                self.notify(self.screen.say.refusal(refusal))
            except FetchError:
                from .home.trouble import MissingFile

                self._replace_screen(MissingFile(self))
            except Overtaken:
                await self._open()
                self.notify(self.screen.say("other-tab"))
            self.working = None
            self.draw()
        except Exception as error:
            self._crash(error)

    async def go(self, route: str, *, replace: bool = False) -> None:
        self.device.history.go(route, replace=replace)
        await self._open()

    async def _open(self) -> None:
        try:
            screen = await screen_at(self, self.device.history.route)
            if screen.game:
                await self.device.page.load_styles(screen.game)
        except Redirect as redirect:
            return await self.go(redirect.route, replace=True)
        self._replace_screen(screen)
        await screen.open()
        return None

    def _replace_screen(self, screen: Screen) -> None:
        leaving, self.screen = self.screen, screen
        self.device.keep_awake(False)
        leaving.close()

    def _crash(self, error: Exception) -> None:
        from .home.trouble import Crash

        crash = Crash(self, error, self.screen.game)
        self.device.page.report(crash.report)
        self.working = None
        try:
            self._replace_screen(crash)
        finally:
            self.draw()

    def draw(self) -> None:
        screen, page = self.screen, self.device.page
        screen.coming = None
        html = str(frame(self, screen.draw()))
        title = f"{box_of(screen.game).name(self.language)} · Bivouac" if screen.game else "Bivouac"
        page.dress(language=self.language, theme=self.settings["theme"], game=screen.game)
        page.draw(html, title=title, fresh=screen is not self._drawn)
        self._drawn = screen
        while self._to_say:
            page.announce(self._to_say.pop(0))
        if screen.coming:
            page.after_paint(self._rehearse)
        screen.drawn()

    def _rehearse(self) -> None:
        coming, self.screen.coming = self.screen.coming, None
        if scene := coming and coming():
            self.device.page.rehearse(markup(scene))

    async def draw_before(self, save: Coroutine[Any, Any, None]) -> None:
        """Draw now, and save once that is painted. It is for a place in what is shown, never for a move."""
        saving = self.device.page.once_painted(save)
        self.draw()
        await saving

    def refresh(self) -> None:
        """Draw for a reason other than a tap. A screen that is still opening draws itself when it is done."""
        if self.screen is self._drawn:
            try:
                self.draw()
            except Exception as error:
                self._crash(error)

    def visibility_changed(self, *, hidden: bool) -> None:
        if self.screen is self._drawn:
            (self.screen.hidden if hidden else self.screen.shown)()
            self.refresh()

    def installation_changed(self) -> None:
        """Only the home screen speaks of updates, so that none interrupts a game."""
        if self.screen.game is None:
            self.refresh()

    def notify(self, text: str) -> None:
        """Show a passing message, and say it to screen readers."""
        self.notice = text
        self.announce(text)
        if self._notice_timer:
            self._notice_timer.cancel()
        self._notice_timer = asyncio.get_running_loop().call_later(_NOTICE_SECONDS, self._clear_notice)

    def _clear_notice(self) -> None:
        if self.notice:
            self.notice = None
            self.refresh()

    def announce(self, text: str) -> None:
        """Say this to screen readers, with the next drawing."""
        self._to_say.append(text)

    def cue(self, cue: Cue) -> None:
        """A sound and a buzz, as far as the settings allow."""
        if self.settings["sound"] == "on":
            self.device.sound(cue)
        if self.settings["vibration"] == "on":
            self.device.vibrate(cue)

    async def work(self, work: Work[T]) -> T:
        """Do the engine's long work without freezing the page."""
        while True:
            until = time.perf_counter() + _SLICE_SECONDS
            try:
                next(work)
                while time.perf_counter() < until:
                    next(work)
            except StopIteration as end:
                result: T = end.value
                return result
            await asyncio.sleep(0)

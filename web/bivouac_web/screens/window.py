"""What any screen may ask of the app around it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol

from ..device import Cue, Device, Music, Shared
from ..kit.parts import question
from ..kit.tags import Node
from ..saves.settings import Settings

_NOTICE_SECONDS = 6


class Usher(Protocol):
    def refresh(self) -> None:
        """Draw for a reason other than a tap."""

    async def go(self, route: str, *, replace: bool = False) -> None: ...

    def spawn(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run a job once the page is painted. Its troubles are shown, and it ends with a drawing."""


class Window:
    def __init__(self, device: Device, settings: Settings, usher: Usher) -> None:
        self.device = device
        self._settings = settings
        self.refresh, self.go, self.spawn = usher.refresh, usher.go, usher.spawn
        self.sheet: tuple[str, Callable[[], Node]] | None = None
        self.sheet_part: object = None
        self.answer: Callable[[], Awaitable[None]] | None = None
        self.notice: str | None = None
        self.working: str | None = None
        """What the whole screen is waiting for, if anything."""
        self.to_say: list[str] = []
        self._ambience: Music = ()
        self._notice_timer: asyncio.TimerHandle | None = None

    @property
    def language(self) -> str:
        return self._settings["language"]

    def show_sheet(self, title: str, content: Callable[[], Node], part: object = None) -> None:
        """Open a modal sheet over the screen. Its buttons call the actions of its `part`, or the screen's."""
        self.sheet, self.sheet_part = (title, content), part

    def ask(
        self,
        title: str,
        text: str,
        *,
        yes: str,
        no: str,
        then: Callable[[], Awaitable[None]],
        held: bool = False,
    ) -> None:
        """A Yes that shows a secret is `held`: see `do`."""
        self.answer = then
        self.show_sheet(title, lambda: question(text, yes=yes, no=no, held=held))

    def close_sheet(self) -> None:
        self.sheet = self.sheet_part = self.answer = None

    def share(self, text: str, then: Callable[[Shared], Awaitable[None]]) -> None:
        """Open the phone's share sheet, and hold up no tap: some phones never say how it went."""
        outcome = self.device.share(text)

        async def once_told() -> None:
            await then(await outcome)

        self.spawn(once_told())

    def wait(self, sign: str) -> None:
        """Cover the screen until the action in hand is done."""
        self.working = sign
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
        self.to_say += [text] if text else []

    def cue(self, cue: Cue) -> None:
        """A sound and a buzz, as far as the settings allow."""
        if self._settings["sound"] == "on":
            self.device.sound(cue)
        if self._settings["vibration"] == "on":
            self.device.vibrate(cue)

    def sound(self, sound: Music, name: str = "") -> None:
        """A screen's own sound, and then perhaps a spoken name."""
        if self._settings["sound"] == "on":
            self.device.speaker.play(sound)
            if name:
                self.device.speaker.speak(name, self.language)

    def surround(self, ambience: Music) -> None:
        heard = ambience if self._settings["sound"] == "on" and not self.device.page.hidden else ()
        if heard != self._ambience:
            self._ambience = heard
            self.device.speaker.surround(heard)

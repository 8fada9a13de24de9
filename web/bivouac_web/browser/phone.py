"""The real `Device`."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, to_js

from ..device import Cue, Shared
from .bridge import boot, js_object, task_of
from .history import BrowserHistory
from .page import BrowserInstallation, BrowserPage, fetched
from .store import IndexedStore

if TYPE_CHECKING:
    from .sound import BrowserSpeaker


class Phone:
    def __init__(self) -> None:
        self.store = IndexedStore()
        self.page = BrowserPage()
        self.history = BrowserHistory()
        self.installation = BrowserInstallation()
        self.languages = list(js.navigator.languages)
        # A desktop browser has the function too, with nothing to shake.
        self.can_vibrate = hasattr(js.navigator, "vibrate") and js.navigator.maxTouchPoints > 0
        self._remembered: dict[str, str | None] = {}
        self._awake = False
        self._asked_to_persist = False
        self._calendars: dict[str, Any] = {}

    def remember(self, key: str, value: str | None) -> bool:
        try:
            if value is None:
                js.localStorage.removeItem(f"bivouac/{key}")
            else:
                js.localStorage.setItem(f"bivouac/{key}", value)
            self._remembered.pop(key, None)
        except (JsException, AttributeError):
            self._remembered[key] = value
        return key not in self._remembered

    def recall(self, key: str) -> str | None:
        if key not in self._remembered:
            with suppress(JsException, AttributeError):
                return js.localStorage.getItem(f"bivouac/{key}") or None
        return self._remembered.get(key)

    async def erase(self) -> None:
        await self.store.clear()
        self._remembered.clear()
        with suppress(JsException, AttributeError):
            for key in js.Object.keys(js.localStorage):
                if key.startswith("bivouac/"):
                    js.localStorage.removeItem(key)

    def now(self) -> int:
        return int(js.Date.now())

    def ticks(self) -> int:
        return int(js.performance.now())

    def today(self) -> str:
        return _local_day(js.Date.new())

    def utc_offset(self) -> int:
        return -int(js.Date.new().getTimezoneOffset())

    @cached_property
    def first_weekday(self) -> int:
        with suppress(JsException, AttributeError):
            region = js.Intl.Locale.new(js.navigator.language)
            week = region.getWeekInfo() if hasattr(region, "getWeekInfo") else region.weekInfo
            return int(week.firstDay) - 1
        return 0

    def date_text(self, moment: int | str, language: str) -> str:
        if language not in self._calendars:
            locale = next((tag for tag in self.languages if tag.startswith(language)), language)
            # A formatter keeps the time zone that it was made in, even after a flight.
            style = js_object(dateStyle="long", timeZone="UTC")
            self._calendars[language] = js.Intl.DateTimeFormat.new(locale, style)
        day = moment if isinstance(moment, str) else _local_day(js.Date.new(float(moment)))
        return str(self._calendars[language].format(js.Date.new(f"{day}T00:00Z")))

    def seed(self) -> int:
        return int(js.crypto.getRandomValues(js.Uint32Array.new(1))[0])

    @cached_property
    def speaker(self) -> "BrowserSpeaker":
        from .sound import BrowserSpeaker

        return BrowserSpeaker(self.page)

    def sound(self, cue: Cue) -> None:
        self.page.after_paint(lambda: self.speaker.cue(cue))

    def vibrate(self, cue: Cue) -> None:
        if self.can_vibrate:
            self.page.after_paint(partial(_vibrate, cue))

    def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            boot.keepAwake(awake)

    def ask_to_persist(self) -> None:
        if not self._asked_to_persist:
            self._asked_to_persist = True
            with suppress(JsException, AttributeError):
                js.navigator.storage.persist().add_done_callback(lambda answer: answer.exception())

    async def fetch(self, path: str) -> bytes:
        content: bytes = (await fetched(boot.bytesOf, path)).to_bytes()
        return content

    def share(self, text: str) -> Awaitable[Shared]:
        return task_of(self._share(text), at_once=True)

    async def _share(self, text: str) -> Shared:
        try:
            await js.navigator.share(js_object(text=text))
        except (JsException, AttributeError) as error:
            return "cancelled" if getattr(error, "name", "") == "AbortError" else await self.copy(text)
        return "shared"

    async def copy(self, text: str) -> Shared:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            return "failed"
        return "copied"

    def download(self, name: str, text: str) -> None:
        link = js.document.createElement("a")
        link.href = js.URL.createObjectURL(js.Blob.new(to_js([text]), js_object(type="application/x-ndjson")))
        link.download = name
        link.click()
        asyncio.get_running_loop().call_later(60, js.URL.revokeObjectURL, link.href)

    async def picked_file(self, field: str, largest: int) -> bytes | None:
        picker = js.document.getElementById(field)
        file = picker.files.item(0)
        try:
            return None if file.size > largest else (await file.arrayBuffer()).to_bytes()
        except (JsException, AttributeError):
            return b""
        finally:
            # Or choosing the same file again would not count as a change.
            picker.value = ""


def _local_day(date: Any) -> str:
    return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"


def _touched() -> bool:
    """Browsers refuse to buzz, and complain, until the page has been touched."""
    activation = getattr(js.navigator, "userActivation", None)
    return activation is None or bool(activation.hasBeenActive)


def _vibrate(cue: Cue) -> None:
    from .sound import buzz

    if _touched():
        buzz(cue)

"""The document and its address."""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import JsException

from ..device import FetchError
from .bridge import boot

_PATIENCE_SECONDS = 30


async def fetched(download: Any, name: str) -> Any:
    """One of boot.js's downloads. Raises `FetchError` if it fails, or never answers."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await asyncio.shield(download(name))
    except (JsException, TimeoutError):
        raise FetchError(name) from None


class BrowserPage:
    def __init__(self) -> None:
        self._dress: tuple[object, ...] = ()
        self.game: str | None = None
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._painter = boot.page

    def draw(self, html: str, *, title: str, fresh: bool) -> None:
        self._painter.drawBytes(html.encode(errors="replace"), title, fresh)

    async def painted(self) -> None:
        await asyncio.shield(self._painter.painted())

    def after_paint(self, effect: Callable[[], None]) -> None:
        """For what must not delay the frame that answers a tap."""
        self._painter.painted().add_done_callback(lambda _: effect())

    def dress(self, *, language: str, theme: str, game: str | None) -> None:
        if self._dress != (language, theme, game):
            self._dress, self.game = (language, theme, game), game
            boot.dress(language, theme, game or "")

    def announce(self, text: str) -> None:
        self.after_paint(lambda: self._painter.announce(text))

    def skip_animations(self) -> None:
        self._painter.skipAnimations()

    async def load_styles(self, area: str) -> None:
        await fetched(boot.loadStyles, area)

    async def script(self, name: str) -> Any:
        return await fetched(boot.script, name)

    async def load_code(self, package: str) -> None:
        ours, archive = sys.modules["bivouac_web"].__path__, Path(f"/tmp/{package}.zip")
        if not archive.exists():
            archive.write_bytes(
                (await fetched(boot.bytesOf, getattr(boot.release.later, package))).to_bytes()
            )
            ours.append(f"{archive}/bivouac_web")

    def report(self, error: str) -> None:
        js.console.error(error)

    @property
    def reduced_motion(self) -> bool:
        return bool(self._calm.matches)

    @property
    def hidden(self) -> bool:
        return bool(js.document.visibilityState == "hidden")


class BrowserInstallation:
    """A view of web/scripts/offline.js, which talks to the service worker."""

    @property
    def version(self) -> str:
        return str(boot.version)

    @property
    def offline(self) -> Any:
        return boot.offline.status

    @property
    def install_by(self) -> Any:
        return boot.offline.installBy()

    @property
    def update_waiting(self) -> bool:
        return bool(boot.offline.updateWaiting)

    def install(self) -> None:
        boot.offline.install()

    def update(self) -> None:
        boot.offline.update()

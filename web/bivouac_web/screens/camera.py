"""The camera, as a part of a screen that reads QR codes. The reader is fetched only when it is shown."""

from collections.abc import Awaitable, Callable

from ..device import FetchError
from ..kit.actions import Tap
from ..kit.parts import waiting
from ..kit.tags import Element, Node, div, p
from ..kit.translator import Translator
from .screen import Screen

qr_camera = Element("qr-camera")


class Camera:
    def __init__(
        self,
        screen: Screen,
        read: Callable[[str], Awaitable[None]],
        settled: Callable[[], None] | None = None,
    ) -> None:
        """`settled` is called once, when the camera has opened or will not."""
        self._screen, self._read, self._settled = screen, read, settled
        self.state = "opening"
        screen.parts.append(self)
        screen.spawn(self._load())

    async def _load(self) -> None:
        try:
            await self._screen.window.device.page.script("link/camera")
        except FetchError:
            self.on_camera(Tap("unloaded"))

    @property
    def failed(self) -> bool:
        return self.state not in ("opening", "open")

    def view(self, say: Translator) -> Node:
        if self.failed:
            return p("#camera-trouble.error", role="alert")[say(f"camera-{self.state}")]
        return div(".viewfinder")[
            qr_camera("#camera", role="img", aria_label=say("camera")),
            self.state == "opening" and waiting(say("camera-opening")),
        ]

    def on_camera(self, tap: Tap) -> None:
        self.state, settled, self._settled = tap.arg, self._settled, None
        if settled:
            settled()

    async def on_scanned(self, tap: Tap) -> None:
        await self._read(tap.arg)

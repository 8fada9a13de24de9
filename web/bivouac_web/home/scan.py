"""Reading a QR code within the app: the phone's own camera would open the browser instead."""

from collections.abc import Mapping

from bivouac_engine import BadCode

from ..kit.box import Box
from ..kit.parts import top_bar
from ..kit.tags import Node, div, p
from ..screens.camera import Camera
from ..screens.window import Window
from .code_entry import CodeEntry
from .codes import route_for

_NEVER_IN_A_CODE = ("settings", "about", "logbook", "scan")


class Scan(CodeEntry):
    def __init__(self, window: Window, boxes: Mapping[str, Box]) -> None:
        super().__init__(window, boxes)
        self._camera = Camera(self, self._read)
        self._foreign = False

    def draw(self) -> Node:
        say, failed = self.say, self._camera.failed
        return [
            top_bar(say("scan"), say),
            div(".page.centred")[
                self._camera.view(say),
                p("#scan-how", class_={"error": self._foreign}, role="status")[
                    say("scan-type") if failed else say("scan-foreign") if self._foreign else say("scan-how")
                ],
                self.code_form(scan=False),
            ],
        ]

    async def _read(self, text: str) -> None:
        """Go where a code leads. Only the part that names our own screen is used, whatever its site."""
        self.code_error = ""
        try:
            route = route_for(text, self.boxes)
        except BadCode as refusal:
            self._foreign = "#/code/" not in text
            self.code_error = "" if self._foreign else self.say.refusal(refusal)
        else:
            self._foreign = route.split("/")[1] in _NEVER_IN_A_CODE
        if not (self._foreign or self.code_error):
            self.window.cue("good")
            await self.window.go(route, replace=True)

"""When something is wrong: what happened, what is safe, and the way on."""

import re
import traceback

from bivouac_engine.refusals import BadRecord, NewerRecord, Refusal

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import sprite, top_bar
from ..kit.tags import Node, a, button, details, div, h2, p, pre, summary
from ..screens.screen import Screen
from ..screens.window import Window

_PICTURES = {"nowhere": "compass", "link": "compass", "newer": "wrapped-gift", "damaged": "adhesive-bandage"}


class Trouble(Screen):
    def __init__(self, window: Window, name: str, box: Box | None = None) -> None:
        super().__init__(window, box)
        self.name = name

    def ways_on(self) -> Node:
        return self.name == "missing" and button(".btn.primary", do("reload"))[self.say("retry")]

    def draw(self) -> Node:
        return [
            top_bar("Bivouac", self.say),
            div(".page.centred.trouble", id=self.name)[
                sprite(_PICTURES.get(self.name, "cloud-with-rain"), "huge"),
                h2[self.say(f"trouble-{self.name}")],
                p[self.say(f"trouble-{self.name}-text")],
                self.ways_on(),
                a(".btn.quiet", href="#/", data_replace=True)[self.say("home")],
            ],
        ]


class UnreadSave(Trouble):
    """One from a later release, or a damaged one."""

    def __init__(self, window: Window, box: Box | None, refusal: BadRecord) -> None:
        super().__init__(window, "newer" if isinstance(refusal, NewerRecord) else "damaged", box)
        self._refusal = refusal

    def ways_on(self) -> Node:
        if self.name == "newer":
            return button(".btn.primary", do("update"))[self.say("update")]
        return self.box and [
            p(".soft")[self.say.refusal(self._refusal)],
            a(".btn.primary", href=f"#/{self.box.game}", data_replace=True)[self.say("new-game")],
        ]

    def on_update(self, tap: Tap) -> None:
        super().on_update(tap)
        self.window.notify(self.say("update-looking"))


class Crash(Trouble):
    def __init__(self, window: Window, error: BaseException, game: str | None) -> None:
        super().__init__(window, "crash")
        self._game, device = game, window.device
        at_table = re.fullmatch(r"/\w+/(play/\w+|seat)", device.history.route)
        self._way_back = at_table[0] if at_table else f"/{game}/play"
        where = f"Bivouac {device.installation.version} at #{device.history.route[:80]}\n"
        self._report = where + "".join(traceback.format_exception(error))
        device.page.report(self._report)

    def ways_on(self) -> Node:
        say = self.say
        return [
            self._game and button(".btn.primary", do("resume"))[say("back-to-game")],
            button(".btn", do("copy", self._report))[icon("copy"), say("copy-report")],
            details[summary[say("report")], pre(tabindex=0)[self._report]],
        ]

    async def on_resume(self, tap: Tap) -> None:
        await self.window.go(self._way_back, replace=True)


class WrongLink(Trouble):
    def __init__(self, window: Window, refusal: Refusal) -> None:
        super().__init__(window, "link")
        self._refusal = refusal

    def ways_on(self) -> Node:
        return [
            p("#link-trouble.error", role="alert")[self.say.refusal(self._refusal)],
            a(".btn.primary", href="#/scan", data_replace=True)[icon("scan"), self.say("scan")],
        ]

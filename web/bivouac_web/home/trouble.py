"""When something is wrong: what happened, what is safe, and the way on."""

from __future__ import annotations

import traceback
from typing import TYPE_CHECKING

from bivouac_engine.refusals import Refusal

from ..icons import icon
from ..parts import sprite, top_bar
from ..screen import Screen, Tap, do
from ..tags import Node, a, button, details, div, h2, p, pre, summary

if TYPE_CHECKING:
    from ..app import App


class Trouble(Screen):
    def panel(self, name: str, picture: str, *content: Node) -> Node:
        return [
            top_bar("Bivouac", self.say),
            div(".page.centred.trouble", id=name)[
                sprite(picture, "huge"),
                h2[self.say(f"trouble-{name}")],
                p[self.say(f"trouble-{name}-text")],
                content,
                a(".btn.quiet", href="#/", data_replace=True)[self.say("home")],
            ],
        ]

    def on_reload(self, tap: Tap) -> None:
        self.app.device.history.reload()


class Nowhere(Trouble):
    def draw(self) -> Node:
        return self.panel("nowhere", "compass")


class MissingFile(Trouble):
    def draw(self) -> Node:
        return self.panel(
            "missing", "cloud-with-rain", button(".btn.primary", do("reload"))[self.say("retry")]
        )


class NewerSave(Trouble):
    def draw(self) -> Node:
        return self.panel("newer", "wrapped-gift", button(".btn.primary", do("update"))[self.say("update")])

    def on_update(self, tap: Tap) -> None:
        super().on_update(tap)
        self.app.notify(self.say("update-looking"))


class DamagedSave(Trouble):
    def __init__(self, app: App, game: str, refusal: Refusal) -> None:
        super().__init__(app, game)
        self.refusal = refusal

    def draw(self) -> Node:
        return self.panel(
            "damaged",
            "adhesive-bandage",
            p(".soft")[self.say.refusal(self.refusal)],
            a(".btn.primary", href=f"#/{self.game}", data_replace=True)[self.say("new-game")],
        )


class Crash(Trouble):
    def __init__(self, app: App, error: BaseException, game: str | None) -> None:
        super().__init__(app)
        self._saved_game = game
        where = f"Bivouac {app.device.installation.version} at #{app.device.history.route[:80]}\n"
        self.report = where + "".join(traceback.format_exception(error))

    def draw(self) -> Node:
        say = self.say
        return self.panel(
            "crash",
            "cloud-with-rain",
            self._saved_game and button(".btn.primary", do("resume"))[say("back-to-game")],
            button(".btn", do("copy", self.report))[icon("copy"), say("copy-report")],
            details[summary[say("report")], pre(tabindex=0)[self.report]],
        )

    async def on_resume(self, tap: Tap) -> None:
        await self.app.go(f"/{self._saved_game}/play", replace=True)

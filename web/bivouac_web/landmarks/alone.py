"""One player and the computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.state import PARTY, SCOUT

from ..parts import cover, icon_link, options, sprite, top_bar
from ..screen import Screen, Tap, do
from ..tags import Node, b, button, div, p, small, span
from .setup import language_choice

if TYPE_CHECKING:
    from ..app import App


class Alone(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "landmarks")
        self.setup = {"mode": Mode.NORMAL.value, "language": app.language}

    def draw(self) -> Node:
        say = self.say
        modes = ((mode.value, say(f"level-{mode}")) for mode in (Mode.NORMAL, Mode.HARD))
        roles = (
            button(".btn.lm-role", do("start", role), id=f"as-{role}")[
                sprite(art), span[b[say(f"alone-{role}")], small[say(f"alone-{role}-how")]]
            ]
            for role, art in ((PARTY, "backpack"), (SCOUT, "world-map"))
        )
        return [
            top_bar(say("box-shortcut"), say, icon_link("rules", say("rules"), "/landmarks/rules")),
            div(".page.setup")[
                div(".setup-cover")[cover("landmarks"), p[say("alone-pitch")]],
                roles,
                options(say("mode"), "mode", modes, self.setup["mode"]),
                language_choice(self.setup["language"], say),
            ],
        ]

    def on_mode(self, tap: Tap) -> None:
        self.setup["mode"] = tap.arg

    def on_language(self, tap: Tap) -> None:
        self.setup["language"] = tap.arg

    async def on_start(self, tap: Tap) -> None:
        await self.app.dealer.new("landmarks", self.setup, computer=[PARTY if tap.arg == SCOUT else SCOUT])

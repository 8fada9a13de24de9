"""One player and the computer."""

from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.state import PARTY, SCOUT

from ..kit.actions import Tap, do
from ..kit.parts import cover, icon_link, options, sprite, top_bar
from ..kit.tags import Node, b, button, div, p, small, span
from ..saves.drafts import Draft
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.window import Window
from .setup import IslandChoices, language_choice


class Alone(Screen):
    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer.box)
        self._dealer = dealer
        self._draft = Draft(window.device, "alone", IslandChoices, language=window.language)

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
                options(say("mode"), "mode", modes, self._draft.now.mode),
                language_choice(self._draft.now.language, say),
            ],
        ]

    def on_mode(self, tap: Tap) -> None:
        self._draft.change(mode=tap.arg)

    def on_language(self, tap: Tap) -> None:
        self._draft.change(language=tap.arg)

    async def on_start(self, tap: Tap) -> None:
        setup = {"mode": self._draft.now.mode.value, "language": self._draft.now.language}
        await self._dealer.new(setup, computer=[PARTY if tap.arg == SCOUT else SCOUT])

"""One player and the computer."""

from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.state import PARTY, SCOUT

from ..kit.actions import Tap, do
from ..kit.parts import cover, folded, icon_link, options, sprite, top_bar
from ..kit.tags import Node, b, button, div, p, small, span
from ..kit.translator import LANGUAGES
from ..saves.drafts import Draft
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.who import WhoPlays
from ..screens.window import Window
from .aids import aid_switches
from .scout_choice import ScoutChoice
from .setup import IslandChoices, language_choice


class Alone(Screen):
    name, title = "alone", "box-alone"

    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer.box)
        self._dealer = dealer
        self.draft = Draft(window.device, self.name, IslandChoices, language=window.language)
        self._who_plays = WhoPlays(self, dealer.roster)
        self.parts.append(self._who_plays)
        self._scout = ScoutChoice(dealer, window.device)

    async def open(self) -> None:
        await self._who_plays.read()
        await self._scout.read()

    def draw(self) -> Node:
        say, chosen = self.say, self.draft.now
        modes = ((mode.value, say(f"level-{mode}")) for mode in (Mode.NORMAL, Mode.HARD))
        roles = (
            button(".btn.lm-role", do("start", role), id=f"as-{role}")[
                sprite(art), span[b[say(f"alone-{role}")], small[self.text(f"{role}-how")]]
            ]
            for role, art in ((PARTY, "backpack"), (SCOUT, "world-map"))
        )
        return [
            top_bar(
                say(self.title),
                say,
                icon_link("rules", say("rules"), "/landmarks/rules"),
            ),
            div(".page.setup")[
                div(".setup-cover")[cover("landmarks"), p[self.text("pitch")]],
                self.more(),
                roles,
                folded(
                    say("options"),
                    " · ".join([*self.summary(), say(f"level-{chosen.mode}"), LANGUAGES[chosen.language]]),
                    self.aids(),
                    options(say("mode"), "mode", modes, chosen.mode),
                    language_choice(chosen.language, say),
                ),
            ],
        ]

    def text(self, key: str) -> str:
        return self.say(f"alone-{key}")

    def more(self) -> Node:
        return self._who_plays.draw()

    def aids(self) -> Node:
        return aid_switches(self._aids(PARTY), self.say, scouts=True)

    def summary(self) -> list[str]:
        return [self.say("scout-bold" if self._aids(PARTY).bold else "scout-gentle")]

    def _aids(self, role: str) -> Aids:
        return self._scout.aids(self.draft.now.aids, scouts=role == PARTY)

    def notes(self, role: str) -> dict[str, object]:
        return {"computer": [PARTY if role == SCOUT else SCOUT], **self._aids(role)._asdict()}

    def on_scout(self, tap: Tap) -> None:
        self._scout.choose(tap.arg)
        self.draft.change(sure_footing=self._scout.bold or self.draft.now.sure_footing)

    def on_sure_footing(self, tap: Tap) -> None:
        self.draft.change(sure_footing=tap.value == "on")

    def on_say_how_many(self, tap: Tap) -> None:
        self.draft.change(say_how_many=tap.value == "on")

    def on_mode(self, tap: Tap) -> None:
        self.draft.change(mode=tap.arg)

    def on_language(self, tap: Tap) -> None:
        self.draft.change(language=tap.arg)

    async def on_start(self, tap: Tap) -> None:
        setup = {"mode": self.draft.now.mode.value, "language": self.draft.now.language}
        await self._dealer.new(setup, **self.notes(tap.arg))

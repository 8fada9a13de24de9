"""A scout's own phone: the map, to tick off as the table explores it. The two phones never talk."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import TYPE_CHECKING

from bivouac_engine import DealCode, IllegalMove
from bivouac_engine.deals import dealing
from bivouac_engine.landmarks.finds import Find, Mode
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS, Layout
from bivouac_engine.landmarks.state import SCOUT, Landmark
from bivouac_engine.landmarks.text import LONGEST_WORD, tidy

from ..icons import icon
from ..parts import icon_link, top_bar
from ..screen import Screen, Tap, do
from ..tags import Node, button, div, h2, input, p
from .island import Sight, island
from .own_words import OwnWords
from .panels import about_hex, action, line, panel, turn_heading

if TYPE_CHECKING:
    from ..app import App

KEPT_AT = "landmarks/companion"


class Companion(Screen):
    def __init__(self, app: App, code: DealCode, extra: str) -> None:
        super().__init__(app, "landmarks")
        self.code = code
        self.layout = Layout({}, {})
        self.ticked: dict[Hex, str] = {}
        """The explored hexes, each with its word if the scout cared to write it."""
        self.asking = OwnWords() if code.setup["own_words"] else None
        self.looking = False
        self.chosen: Hex | None = None
        self._linked_words = extra.split("\n")

    async def open(self) -> None:
        record = await self.app.work(dealing(self.code))
        self.layout = Layout.read(record.deal, Mode(self.code.setup["mode"]))
        with suppress(ValueError, RecursionError):
            match json.loads(self.app.device.recall(KEPT_AT) or "null"):
                case {"code": code, "words": [*words], "ticked": dict(ticked)} if code == str(self.code):
                    self._take_words([str(word) for word in words])
                    self.ticked = {HEX_NAMED[at]: str(word) for at, word in ticked.items() if at in HEX_NAMED}
        self._take_words(self._linked_words)

    def _take_words(self, words: list[str]) -> None:
        if self.code.setup["own_words"] and len(words) == STARTING_WORDS:
            with suppress(IllegalMove):
                self.layout, self.asking = self.layout.reworded(words), None

    def _keep(self) -> None:
        ticked = {str(hex): word for hex, word in self.ticked.items()}
        kept = {"code": str(self.code), "words": list(self.layout.words.values()), "ticked": ticked}
        self.app.device.remember(KEPT_AT, json.dumps(kept))

    def draw(self) -> Node:
        say = self.say
        bar = top_bar(say("map"), say, icon_link("rules", say("rules"), "/landmarks/rules"))
        if self.asking:
            page = div(".page")[h2[say("starting-words")], p[say("companion-words")], self.asking.fields(say)]
            return [bar, page, div(".dock")[action("words-typed", say("continue"))]]
        landmarks = [Landmark(hex, word) for hex, word in self.layout.words.items()]
        if self.looking:
            finds = self.layout.map
            landmarks += [
                Landmark(hex, tidy(word), finds.get(hex, Find.EMPTY)) for hex, word in self.ticked.items()
            ]
            sight, below = Sight(landmarks, finds, self.chosen, as_chart=True), self._ticking(landmarks)
        else:
            sight = Sight(landmarks, still=True)
            below = [
                turn_heading(say("scout"), SCOUT, None),
                p(".lm-prompt")[say("companion-how")],
                action("look", icon("eye"), say("show-map")),
            ]
        return div("#table.lm-table")[bar, div(".lm-scene")[island(sight, say)], panel(below)]

    def _ticking(self, landmarks: list[Landmark]) -> Node:
        say, chosen = self.say, self.chosen
        heading = div(".lm-heading")[
            turn_heading(say("scout"), SCOUT, None), button("#hide.btn.small", do("hide"))[say("hide-map")]
        ]
        about = (
            about_hex(chosen, landmarks, self.layout.map, say) if chosen else line(say("companion-tick-how"))
        )
        if chosen not in self.ticked:
            blocked = chosen is None or chosen in self.layout.words
            return [heading, about, action("tick", icon("check"), say("tick"), disabled=blocked)]
        field = input(
            id=f"word-at-{chosen}",
            type="text",
            value=self.ticked[chosen],
            maxlength=LONGEST_WORD,
            placeholder=say("tick-word"),
            aria_label=say("tick-word"),
            autocomplete="off",
            autocapitalize="none",
            data_input="name-tile",
        )
        return [
            heading,
            about,
            div(".lm-entry")[field, button("#action.btn", do("untick"), data_keep_focus=True)[say("untick")]],
        ]

    def hidden(self) -> None:
        self.looking, self.chosen = False, None

    def on_look(self, tap: Tap) -> None:
        self.looking = True
        self.app.device.keep_awake(True)

    def on_hide(self, tap: Tap) -> None:
        self.hidden()

    def on_hex(self, tap: Tap) -> None:
        self.chosen = HEX_NAMED[tap.arg]

    def on_tick(self, tap: Tap) -> None:
        self.on_name_tile(Tap(fields={"value": ""}))
        self.app.cue("step")

    def on_name_tile(self, tap: Tap) -> None:
        if self.chosen:
            self.ticked[self.chosen] = tap.fields["value"]
            self._keep()

    def on_untick(self, tap: Tap) -> None:
        if self.chosen in self.ticked:
            del self.ticked[self.chosen]
            self._keep()

    def on_word(self, tap: Tap) -> None:
        if self.asking:
            self.asking.write(tap)

    def on_words_typed(self, tap: Tap) -> None:
        if self.asking and (words := self.asking.checked(self.say)):
            self._take_words(words)
            self._keep()

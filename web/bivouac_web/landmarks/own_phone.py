"""A scout's own phone: the map, to tick off as the table explores it. It plays by code."""

from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex
from bivouac_engine.landmarks.state import SCOUT, Landmark, View
from bivouac_engine.landmarks.text import LONGEST_WORD, tidy

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import icon_button
from ..kit.tags import Node, button, div, h2, input, p
from ..screens.mode import TableContext
from ..screens.table_screen import TableScreen
from .crews import crews_of
from .island import Sight, island
from .notes import IslandNotes
from .own_words import checked, fields, written
from .panels import about_hex, action, line, panel, turn_heading
from .wording import who


class OwnPhone(TableScreen[View, IslandNotes, None]):
    def __init__(self, context: TableContext[View, IslandNotes]) -> None:
        super().__init__(context)
        sitting = self.sitting
        self.chosen: Hex | None = None
        self._trouble, self._asking = (
            "",
            sitting.setup["own_words"] and not checked(sitting.notes.words, self.say)[0],
        )

    @property
    def keeps_awake(self) -> bool:
        return not self.sitting.awaited

    def draw(self) -> Node:
        say, view, notes = self.say, self.sitting.view, self.sitting.notes
        own_words = self.sitting.setup["own_words"] and not self._asking
        bar = self.bar(
            own_words and icon_button("pen", say("correct-words"), "correct-words"),
            icon_button("players", say("my-seat"), "guest-menu"),
            title=say("map"),
        )
        if self._asking:
            page = div(".page")[
                h2[say("starting-words")], p[say("companion-words")], fields(notes.words, self._trouble, say)
            ]
            return [bar, page, div(".dock")[action("words-typed", say("continue"))]]
        words = checked(notes.words, say)[0] if self.sitting.setup["own_words"] else view.words.values()
        landmarks = [
            Landmark(landmark.hex, word) for landmark, word in zip(view.landmarks, words, strict=True)
        ]
        scouts = [name for crew in crews_of(notes, view.mode).values() for name in crew.named(SCOUT)]
        heading = turn_heading(who(SCOUT, None, scouts, say), SCOUT, None)
        if self.sitting.awaited:
            sight = Sight(landmarks, self.sitting.setup["language"], still=True)
            below: Node = [
                heading,
                p(".lm-prompt")[say("companion-how")],
                action("take", icon("eye"), say("show-map"), held=True),
            ]
        else:
            ticks = ((HEX_NAMED[name], tidy(word)) for name, word in notes.ticked.items())
            landmarks += [Landmark(hex, word, view.map.get(hex, Find.EMPTY)) for hex, word in ticks]
            sight = Sight(landmarks, self.sitting.setup["language"], view.map, self.chosen, as_chart=True)
            hide = button("#hide.btn.small", do("put-down", harmless=True))[say("hide-map")]
            about = (
                about_hex(self.chosen, landmarks, view.map, say)
                if self.chosen
                else line(say("companion-tick-how"))
            )
            below = [div(".lm-heading")[heading, hide], about, self._ticking()]
        return div("#table.lm-table")[bar, div(".lm-scene")[island(sight, say)], panel(below)]

    def _ticking(self) -> Node:
        say, word = self.say, self.sitting.notes.ticked.get(str(self.chosen))
        if word is None:
            blocked = self.chosen is None or self.chosen in self.sitting.view.words
            return action("tick", icon("check"), say("tick"), disabled=blocked)
        typing: dict[str, str | int] = {
            "maxlength": LONGEST_WORD,
            "autocomplete": "off",
            "autocapitalize": "none",
        }
        named = {"placeholder": say("tick-word"), "aria-label": say("tick-word")}
        return div(".lm-entry")[
            input(
                typing, named, id=f"word-at-{self.chosen}", type="text", value=word, data_input="name-tile"
            ),
            button("#action.btn", do("untick"), data_keep_focus=True)[say("untick")],
        ]

    def on_put_down(self, tap: Tap) -> None:
        super().on_put_down(tap)
        self.chosen = None

    def on_hex(self, tap: Tap) -> None:
        self.chosen = HEX_NAMED[tap.arg]

    async def on_tick(self, tap: Tap) -> None:
        await self.on_name_tile(Tap())
        self.window.cue("step")

    async def on_name_tile(self, tap: Tap) -> None:
        if self.chosen:
            await self.sitting.note(
                ticked=self.sitting.notes.ticked | {str(self.chosen): tap.value[:LONGEST_WORD]}
            )

    async def on_untick(self, tap: Tap) -> None:
        ticked = self.sitting.notes.ticked
        await self.sitting.note(
            ticked={name: word for name, word in ticked.items() if name != str(self.chosen)}
        )

    async def on_word(self, tap: Tap) -> None:
        self._trouble = ""
        await self.sitting.note(words=written(self.sitting.notes.words, tap))

    def on_correct_words(self, tap: Tap) -> None:
        self._asking = True

    def on_words_typed(self, tap: Tap) -> None:
        self._trouble = checked(self.sitting.notes.words, self.say)[1]
        self._asking = bool(self._trouble)

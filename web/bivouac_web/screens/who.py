"""Saying who played a game whose seats have no names. Nobody has to."""

from collections.abc import Awaitable, Callable, Sequence

from bivouac_engine.record import LONGEST_NAME

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Element, Node, button, div, form, input, label, p, span
from ..kit.translator import Translator
from ..saves.names import tidy_name
from ..saves.notes import MOST_SIGNERS
from .dealer import Dealer
from .window import Window

Answered = Callable[[list[str]], Awaitable[None]]


def who_button(names: Sequence[str], say: Translator) -> Element:
    text = say("who-played-it", names=say.listed(list(names))) if names else say("who-played")
    return button("#who.btn.small.quiet.who", do("who"))[icon("players"), span[text], icon("pen")]


async def ask_who(window: Window, dealer: Dealer, chosen: Sequence[str], then: Answered) -> None:
    sheet = _Sheet(window, dealer, await dealer.regulars(), chosen, then)
    window.show_sheet(sheet.say("who-played"), sheet.draw, sheet)


class _Sheet:
    def __init__(
        self, window: Window, dealer: Dealer, regulars: list[str], chosen: Sequence[str], then: Answered
    ) -> None:
        self._window, self._dealer, self._then = window, dealer, then
        self.say = dealer.box.translator(window.language)
        self._offered, self._chosen, self._typed = list(dict.fromkeys([*regulars, *chosen])), list(chosen), ""

    def draw(self) -> Node:
        say = self.say
        chips = (
            button(
                ".btn.small",
                do("pick-name", name, harmless=True),
                type="button",
                aria_pressed=str(name in self._chosen).lower(),
            )[name in self._chosen and icon("check"), name]
            for name in self._offered
        )
        return form(".menu", data_submit="sign")[
            p(".soft")[say("who-why")],
            bool(self._offered) and div(".name-chips")[chips],
            label(".field")[
                span[say("who-else" if self._offered else "who-name")],
                name_input("new-name", self._typed),
            ],
            button("#sign.btn.primary.wide", type="submit")[say("who-done")],
        ]

    def on_pick_name(self, tap: Tap) -> None:
        others = [name for name in self._chosen if name != tap.arg]
        self._chosen = others if tap.arg in self._chosen else [*others, tap.arg]

    def on_new_name(self, tap: Tap) -> None:
        self._typed = tap.value

    async def on_sign(self, tap: Tap) -> None:
        typed = tidy_name(self._typed)
        typed = next((name for name in self._offered if name.casefold() == typed.casefold()), typed)
        names = list(dict.fromkeys(filter(None, [*self._chosen, typed])))[-MOST_SIGNERS:]
        self._window.close_sheet()
        await self._dealer.welcome(names)
        await self._then(names)


def name_input(action: str, value: str) -> Element:
    typing = {"autocomplete": "off", "autocapitalize": "words", "enterkeyhint": "done"}
    return input(typing, type="text", id=action, value=value, data_input=action, maxlength=LONGEST_NAME)

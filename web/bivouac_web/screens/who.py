"""Saying who plays a game whose seats have no names. Nobody has to."""

from collections.abc import Sequence

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Element, Node, button, div, form, label, p, span
from ..kit.translator import Translator
from ..saves.notes import MOST_SIGNERS
from ..saves.players import Players
from ..saves.roster import Roster
from .names import Settled, face, name_input, settle
from .screen import Screen
from .window import Window


def who_button(names: Sequence[str], say: Translator) -> Element:
    text = say("who-played-it", names=say.listed(list(names))) if names else say("who-played")
    return button("#who.btn.small.quiet.who", do("who"))[icon("players"), span[text], icon("pen")]


class WhoPlays:
    """A part of any screen that starts games for one: the choice of whose they will be."""

    def __init__(self, screen: Screen, roster: Roster) -> None:
        self._screen, self._roster = screen, roster
        self.players = Players()

    async def read(self) -> None:
        self.players = await self._roster.read()

    @property
    def names(self) -> list[str]:
        return self._roster.playing(self.players)

    def draw(self) -> Element:
        say, names = self._screen.say, self.names
        faces = [face(self.players.whose(name)) for name in names[:3]] or icon("players")
        text = say("who-plays-now", names=say.listed(names), count=len(names)) if names else say("who-plays")
        return button("#who-plays.btn.small.quiet.who", do("who-plays"))[faces, span[text], icon("pen")]

    async def on_who_plays(self, tap: Tap) -> None:
        async def play(names: list[str]) -> None:
            self._roster.now_playing(names)
            await self.read()

        say = self._screen.say
        await ask_who(self._screen.window, self._roster, say, self.names, play, title=say("who-plays"))


async def ask_who(
    window: Window, roster: Roster, say: Translator, chosen: Sequence[str], then: Settled, *, title: str
) -> None:
    sheet = _Sheet(window, roster, say, await roster.read(), chosen, then)
    window.show_sheet(title, sheet.draw, sheet)


class _Sheet:
    def __init__(
        self,
        window: Window,
        roster: Roster,
        say: Translator,
        players: Players,
        chosen: Sequence[str],
        then: Settled,
    ) -> None:
        self._window, self._roster, self._say, self._players, self._then = window, roster, say, players, then
        self._chosen, self._typed = players.named(chosen), ""
        self._offered = players.named([*players.names, *chosen])

    def draw(self) -> Node:
        say = self._say
        chips = (
            button(
                ".btn.small",
                do("pick-name", name, harmless=True),
                type="button",
                translate="no",
                aria_pressed=str(name in self._chosen).lower(),
            )[face(self._players.whose(name)), span[name], name in self._chosen and icon("check")]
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
        async def signed(settled: list[str]) -> None:
            names = Players().named(settled)[-MOST_SIGNERS:]
            await self._roster.welcome(names)
            await self._then(names)

        self._window.close_sheet()
        await settle(self._window, self._roster, self._say, [*self._chosen, self._typed], signed)

"""The one way in for a name that a player types."""

from collections.abc import Awaitable, Callable, Sequence

from bivouac_engine import Refusal
from bivouac_engine.record import LONGEST_NAME

from ..kit.actions import Tap, do
from ..kit.parts import sprite
from ..kit.tags import Element, Node, button, div, input, p, span
from ..kit.translator import Translator
from ..saves.players import Player, name_key
from ..saves.roster import Roster
from .window import Window

Settled = Callable[[list[str]], Awaitable[None]]


def face(player: Player) -> Element:
    return span(".face")[sprite(player.face)]


def name_input(action: str, value: str, *, left: str | None = None) -> Element:
    """It calls `action` at each letter, and `left` once the name is whole."""
    typing = {"autocomplete": "off", "autocapitalize": "words", "enterkeyhint": "done", "dir": "auto"}
    return input(
        typing,
        type="text",
        id=action,
        value=value,
        data_input=action,
        data_change=left,
        maxlength=LONGEST_NAME,
    )


def check_seats(names: Sequence[str]) -> None:
    """Raises a `Refusal` if one player has two."""
    keys = list(map(name_key, names))
    if twice := next(
        (name for name, key in zip(names, keys, strict=True) if key and keys.count(key) > 1), ""
    ):
        raise Refusal("same-player", name=twice)


async def settle(
    window: Window, roster: Roster, say: Translator, typed: Sequence[str], then: Settled
) -> None:
    """Go on with the players whom these names stand for, asking where only accents differ."""
    players = await roster.read()
    for name in typed:
        twin = players.lookalike(name) if name and not players.knows(name) else None
        if twin and name_key(twin.name) not in map(name_key, typed):
            question = _SamePlayer(
                window, roster, say, name, twin, lambda: settle(window, roster, say, typed, then)
            )
            return window.show_sheet(say("same-player-title"), question.draw, question)
    return await then(list(map(players.spelt, typed)))


class _SamePlayer:
    def __init__(
        self,
        window: Window,
        roster: Roster,
        say: Translator,
        name: str,
        twin: Player,
        then: Callable[[], Awaitable[None]],
    ) -> None:
        self._window, self._roster, self._say = window, roster, say
        self._name, self._twin, self._then = name, twin, then

    def draw(self) -> Node:
        say, twin = self._say, self._twin
        return [
            p[say("same-player", name=self._name, names=twin.name)],
            div(".buttons")[
                button("#someone-else.btn", do("same-player", "no"))[say("same-player-no")],
                button("#same-player.btn.primary", do("same-player", "yes"))[
                    face(twin), say("same-player-yes", name=twin.name)
                ],
            ],
        ]

    async def on_same_player(self, tap: Tap) -> None:
        self._window.close_sheet()
        name, twin, same = self._name, self._twin.name, tap.arg == "yes"
        await self._roster.change(
            lambda players: players.renaming(name, twin) if same else players.welcoming([name])
        )
        await self._then()

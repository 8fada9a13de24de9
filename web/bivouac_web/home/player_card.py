"""Changing a player: their face and their name; merging them with another; forgetting them."""

import re
from collections.abc import Callable
from urllib.parse import quote

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import options, sprite
from ..kit.tags import Node, button, details, div, form, label, p, span, summary
from ..saves.players import FACES, Player, Players, name_key, tidy_name
from ..saves.roster import Roster
from ..screens.names import face, name_input
from ..screens.screen import Screen


def page_of(name: str) -> str:
    """Its last sign is escaped if it could be taken for the end of a sentence."""
    return "/logbook/" + re.sub(r"[._~]$", lambda last: f"%{ord(last[0]):02X}", quote(name, safe=""))


class PlayerCard:
    """A part of a player's page."""

    def __init__(self, screen: Screen, roster: Roster, shown: Callable[[], tuple[Players, Player]]) -> None:
        self._screen, self._window, self._roster, self._shown = screen, screen.window, roster, shown
        self._typed = ""

    def lookalike(self) -> Node:
        """A file may bring a name without its accents, and can't be asked."""
        (players, player), say = self._shown(), self._screen.say
        if (twin := players.lookalike(player.name)) is None:
            return None
        text = say("same-player", name=player.name, names=twin.name)
        return button("#lookalike.btn.small.quiet", do("merge", twin.name))[face(twin), text]

    def on_edit_player(self, tap: Tap) -> None:
        self._typed = self._shown()[1].name
        self._window.show_sheet(self._screen.say("player-edit"), self._sheet)

    def _sheet(self) -> Node:
        (players, player), say = self._shown(), self._screen.say
        faces: list[tuple[str, Node]] = [
            (name, [sprite(name), span(".unseen")[say(f"face-{name}")]]) for name in FACES
        ]
        others = [
            button(".btn.small", do("merge", other.name), translate="no")[face(other), span[other.name]]
            for other in players.regulars
            if other != player
        ]
        aliases = [
            button(".btn.small", do("separate", alias), aria_label=say("player-separate", name=alias))[
                span(translate="no")[alias], icon("close")
            ]
            for alias in players.aliases_of(player.name)
        ]
        return [
            options(say("player-face"), "face", faces, player.face, look="faces"),
            form(".code-form.rename", data_submit="rename")[
                label(".field")[span[say("who-name")], name_input("new-name", self._typed)],
                button("#rename.btn.primary", type="submit")[say("who-done")],
            ],
            bool(aliases) and div(".name-chips")[p(".soft")[say("player-aliases")], aliases],
            bool(others) and details[summary[say("player-merge")], div(".name-chips")[others]],
            player in players.regulars
            and button("#forget.btn.quiet.danger", do("forget"))[
                icon("trash"), say("forget", name=player.name)
            ],
        ]

    async def _change(self, change: Callable[[Players], Players]) -> None:
        await self._roster.change(change)
        await self._screen.open()

    async def on_face(self, tap: Tap) -> None:
        await self._change(lambda players: players.preferring(self._shown()[1].name, face=tap.arg))

    def on_new_name(self, tap: Tap) -> None:
        self._typed = tap.value

    async def on_rename(self, tap: Tap) -> None:
        (players, player), name = self._shown(), tidy_name(self._typed)
        other = players.whose(name) if players.knows(name) else players.lookalike(name)
        if other and name_key(other.name) != name_key(player.name):
            return self.on_merge(Tap(other.name))
        self._window.close_sheet()
        return await self._become(name) if name and name != player.name else None

    async def _become(self, name: str) -> None:
        await self._roster.change(lambda players: players.renaming(self._shown()[1].name, name))
        await self._window.go(page_of(name), replace=True)

    def on_merge(self, tap: Tap) -> None:
        say, name = self._screen.say, self._shown()[1].name
        self._window.ask(
            say("same-player-title"),
            say("player-merge-text", name=name, names=tap.arg),
            yes=say("player-merge-yes"),
            no=say("leave-as-is"),
            then=lambda: self._become(tap.arg),
        )

    async def on_separate(self, tap: Tap) -> None:
        await self._change(lambda players: players.separating(tap.arg))

    def on_forget(self, tap: Tap) -> None:
        say, name = self._screen.say, self._shown()[1].name

        async def forget() -> None:
            await self._roster.change(lambda players: players.forgetting(name))
            await self._window.go("/logbook", replace=True)

        title = say("forget", name=name)
        self._window.ask(
            title, say("forget-text", name=name), yes=say("forget-yes"), no=say("leave-as-is"), then=forget
        )

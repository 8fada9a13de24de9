"""A linked phone whose player is not in the table's game."""

from ..kit.actions import Tap, do
from ..kit.parts import sprite, top_bar
from ..kit.tags import Node, a, button, div, h2, p
from ..screens.screen import Screen
from ..screens.window import Window
from ..table.seating import LinkState
from ..table.table import Link


class Unseated(Screen):
    def __init__(self, window: Window, link: Link) -> None:
        super().__init__(window)
        self._link = link

    @property
    def keeps_awake(self) -> bool:
        return self._holds

    @property
    def _holds(self) -> bool:
        return bool({LinkState.LINKED, LinkState.RECONNECTING} & set(self._link.states.values()))

    def draw(self) -> Node:
        say = self.say
        return [
            top_bar("Bivouac", say),
            div("#unseated.page.centred.trouble")[
                sprite("camping", "huge"),
                h2[say("unseated")],
                p[say("unseated-linked" if self._holds else "unseated-lost")],
                button(".btn", do("unlink"))[say("leave-seat")]
                if self._holds
                else a(".btn.primary", href="#/scan", data_replace=True)[say("scan-again")],
            ],
        ]

    async def on_unlink(self, tap: Tap) -> None:
        self._link.close()
        await self.window.go("/", replace=True)

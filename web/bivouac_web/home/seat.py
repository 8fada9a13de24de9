"""Where a code for a player's own phone arrives: at the same seat as before, or afresh."""

from dataclasses import replace

from bivouac_engine import DealCode

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import cover, top_bar
from ..kit.tags import Node, a, button, div, p
from ..saves.notes import Notes
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.window import Window
from ..table.letters import introduced
from ..table.tables import Tables


async def seated(code: DealCode, extra: str, window: Window, tables: Tables, dealer: Dealer) -> Screen | str:
    """A screen, or the address to go on to. `extra` is lines: any words, then an introduction."""
    lines, customs = extra.split("\n"), dealer.customs
    given = introduced(lines[-1])
    words = lines[:-1] if given else lines
    told = {key: given[key] for key in ("table_id", *customs.named) if key in given}
    told |= {"words": words} if any(words) else {}
    table = await tables.seat(customs)
    same_deal = table and table.code == replace(code, companion=False) and table.notes.finished is None
    # A phone that was given a typed code has never been told which game it is.
    game = table and (table.notes.id if table.follows else table.notes.table_id)
    if not (table and same_deal) or (game and told.get("table_id", game) != game):
        await tables.own(customs, code, told)
        return f"/{code.game}/seat"
    if table.follows:
        await table.unlink(table.notes.live[0])
    await table.note(**told)
    return f"/{code.game}/seat" if given and game else SameOrAfresh(window, dealer, code, table.notes)


class SameOrAfresh(Screen):
    """A typed code is the same for every game of a deal, so only the player can tell."""

    def __init__(self, window: Window, dealer: Dealer, code: DealCode, notes: Notes) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._code, self._notes = dealer, code, notes

    def draw(self) -> Node:
        say, game = self.say, self._code.game
        return [
            top_bar(say("box-name"), say),
            div(".page.centred")[
                div(".setup-cover")[cover(game), p[say("box-pitch")]],
                p[say("seat-known")],
                button("#afresh.btn.wide", do("afresh"))[icon("again"), say("seat-afresh")],
            ],
            div(".dock")[
                a("#same.btn.primary.wide", href=f"#/{game}/seat", data_replace=True)[say("continue-seat")]
            ],
        ]

    async def on_afresh(self, tap: Tap) -> None:
        await self._dealer.sit_afresh(self._code, self._notes)

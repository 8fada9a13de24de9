"""Where a code for a player's own phone arrives: at the same seat as before, or afresh."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bivouac_engine import BadCode, DealCode

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import cover, top_bar
from ..kit.tags import Node, button, div, p
from ..saves.connections import ByCode, Guest
from ..saves.stored_notes import introduction_of
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.seats import start_afresh
from ..screens.window import Window
from ..table.game_links import introduced
from ..table.table import Table
from ..table.tables import Tables


async def seated(code: DealCode, extra: str, window: Window, tables: Tables, dealer: Dealer) -> Screen | str:
    """A screen, or the address to go on to. `extra` is lines: any words, then an introduction."""
    if not dealer.box.has_own_phones:
        raise BadCode("code-mistyped")
    lines = extra.split("\n")
    given = introduced(lines[-1])
    words = lines[:-1] if given else lines
    notes = introduction_of(given, dealer.adapter.notes) | ({"words": words} if any(words) else {})
    table = await tables.own_phone(dealer.adapter)
    same_deal = table and table.code == replace(code, companion=False) and table.notes.finished is None
    # A phone that was given a typed code has never been told which game it is.
    game = table and _game_at(table)
    if not (table and same_deal) or (game and notes.get("table_id", game) != game):
        await tables.by_code(dealer.adapter, code, notes)
        return f"/{code.game}/seat"

    async def same_game() -> None:
        if isinstance(table.connection, Guest):
            await table.unlink(table.connection.seat)
        await table.note(**notes)

    if given and game:
        await same_game()
        return f"/{code.game}/seat"
    return SameOrAfresh(window, dealer, table, same_game)


def _game_at(table: Table) -> str:
    return table.connection.table_id if isinstance(table.connection, ByCode) else table.notes.id


class SameOrAfresh(Screen):
    """A question that only the player can answer, as a typed code is the same for every game of a deal.

    Nothing is saved until they do, so a reload asks again.
    """

    def __init__(
        self, window: Window, dealer: Dealer, table: Table, same_game: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._table, self._same_game = dealer, table, same_game

    def draw(self) -> Node:
        say = self.say
        return [
            top_bar(say("box-name"), say),
            div(".page.centred")[
                div(".setup-cover")[cover(self._dealer.game), p[say("box-pitch")]],
                p[say("seat-known")],
                button("#afresh.btn.wide", do("afresh"))[icon("again"), say("seat-afresh")],
            ],
            div(".dock")[button("#same.btn.primary.wide", do("same"))[say("continue-seat")]],
        ]

    async def on_same(self, tap: Tap) -> None:
        await self._same_game()
        await self.window.go(f"/{self._dealer.game}/seat", replace=True)

    async def on_afresh(self, tap: Tap) -> None:
        await start_afresh(self.window, self._dealer, self._table.notes, first=self._same_game)

"""A link that holds a whole game: a turn sent from afar, or a table that moves to this phone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bivouac_engine import Match

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import cover, top_bar
from ..kit.slices import in_slices
from ..kit.tags import Node, button, div, p
from ..kit.typed import typed
from ..saves.filing import covers, log_key, slot_of
from ..saves.logbook import Logbook
from ..saves.notes import Notes
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.window import Window
from ..table.letters import reading
from ..table.packing import BadLink
from ..table.tables import Tables


async def opened(
    text: str, window: Window, tables: Tables, logbook: Logbook, dealer_of: Callable[[str], Dealer]
) -> Screen | str:
    """The screen for a link, or the address to go on to. Raises `BadLink`."""
    match = await in_slices(reading(text))
    record, notes = match.record, typed(Notes, match.record.notes)
    if not notes.id:
        raise BadLink("link-cut")
    dealer, slot = dealer_of(record.game), slot_of(record)
    say, route = dealer.box.translator(window.language), dealer.route_to(slot)
    table = await tables.if_readable(slot, dealer.customs)
    here = table.match.record if table and table.notes.id == notes.id else None
    past = None if here else await logbook.kin_of(record)
    known = here or past
    if known and known.moves[: len(record.moves)] == record.moves and (here or Match.replay(known).over):
        window.notify(say("letter-known") if known.moves == record.moves else say("letter-old"))
        return route if here else f"/{record.game}/review/{log_key(known)}"
    if known and not (covers(replace(record, notes=known.notes), known) or covers(known, record)):
        window.notify(say("letter-apart"))
        return route if here else "/logbook"
    if not notes.afar:
        return Handed(window, dealer, Match.replay(known) if known and covers(known, record) else match)
    # This phone keeps the seat that it has, whoever the link was meant for.
    if not (table and here):
        table = await tables.afresh(slot, past or replace(record, moves=()), dealer.customs)
    if len(record.moves) >= len(table.match.record.moves):
        await table.follow(record.moves, sent=len(record.moves), **({"hints": True} if notes.hints else {}))
    return route


class Handed(Screen):
    """It says what the game is before it takes this phone's table."""

    def __init__(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._record = dealer, match.record

    def draw(self) -> Node:
        say = self.say
        return [
            top_bar(say("box-name"), say),
            div(".page.centred")[
                div(".setup-cover")[cover(self._record.game), p[say("box-pitch")]],
                p[say("handed", count=len(self._record.moves))],
            ],
            div(".dock")[button("#start.btn.primary.wide", do("start"))[say("take-table"), icon("play")]],
        ]

    async def on_start(self, tap: Tap) -> None:
        await self._dealer.start(self._record)

"""A link that holds a whole game: a turn by message, a table that moves to this phone, or a puzzle."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bivouac_engine import Match, Record

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import cover, top_bar
from ..kit.slices import in_slices
from ..kit.tags import Node, a, button, div, h2, p
from ..saves.connections import ByMessage, Post
from ..saves.filing import log_key, slot_of
from ..saves.stored_notes import noted, notes_of, travelling
from ..screens.dealer import Dealer
from ..screens.mode import Mode
from ..screens.screen import Screen
from ..screens.window import Window
from ..table.game_links import reading
from ..table.packing import BadLink
from ..table.table import Table
from ..table.tables import Tables


async def opened(
    text: str,
    window: Window,
    tables: Tables,
    dealer_of: Callable[[str], Dealer],
    mode_of: Callable[[Record], Mode],
) -> Screen | str:
    """The screen for a link, or the address to go on to.

    Raises `BadLink`; or `StorageError`, as without its saves a phone can't know which seat is its own.
    """
    match = await in_slices(reading(text))
    record, notes, dealer = match.record, notes_of(match.record), dealer_of(match.record.game)
    if type(notes.connection) not in mode_of(record).connections or not (notes.id or notes.mode.given):
        raise BadLink("link-cut")
    if not notes.id:
        return _Offer(window, dealer, "link-position", "invitation-start", lambda: dealer.start(record))
    table = await tables.at(slot_of(record), dealer.adapter)
    table = table if table and table.notes.id == notes.id else None
    known = table.match.record if table else await dealer.history.logbook.furthest_copy(record)
    arrival = _Arrival(window, tables, dealer, match, table, known)
    return await (arrival.turn() if isinstance(notes.connection, ByMessage) else arrival.moving_table())


def _continues(later: Record, earlier: Record) -> bool:
    return later.moves[: len(earlier.moves)] == earlier.moves


class _Arrival:
    def __init__(
        self,
        window: Window,
        tables: Tables,
        dealer: Dealer,
        match: Match[Any, Any],
        table: Table | None,
        known: Record | None,
    ) -> None:
        """`known` is this phone's copy of the game: the `table`'s, or else the logbook's."""
        self._window, self._tables, self._dealer = window, tables, dealer
        self._record, self._table, self._known = match.record, table, known
        self._say, self._route = (
            dealer.box.translator(window.language),
            dealer.route_to(slot_of(match.record)),
        )

    def _stale(self) -> str | None:
        """Where to go if the link has nothing new."""
        record, known = self._record, self._known
        if not (known and _continues(known, record) and (self._table or Match.replay(known).over)):
            return None
        self._window.notify(self._say("link-known" if known.moves == record.moves else "link-old"))
        return self._route if self._table else f"/{record.game}/review/{log_key(known)}"

    async def turn(self) -> str:
        """By message, this phone keeps the seat that it has, whoever the link was meant for."""
        record, known, table = self._record, self._known, self._table
        if route := self._stale():
            return route
        if known and not (_continues(record, known) or _continues(known, record)):
            self._window.notify(self._say("link-diverged"))
            return self._route if table else "/logbook"
        seats = [notes_of(known).connection if known else None, await self._tables.remembered_seat(record)]
        seat = next((seat for seat in seats if seat and seat.away), notes_of(record).connection)
        if table is None:
            begun = known or noted(replace(travelling(record), moves=()), finished=None)
            table = await self._tables.afresh(
                slot_of(record), noted(begun, connection=seat), self._dealer.adapter
            )
        if len(record.moves) >= len(table.match.record.moves):
            await table.follow(record, ByMessage(seat.away, sent=len(record.moves)))
        return self._route

    async def moving_table(self) -> Screen | str:
        record, known = self._record, self._known
        handed = bool(known and notes_of(known).handed and notes_of(known).finished is None)
        if not handed and (route := self._stale()):
            return route
        if known and not handed and _continues(known, record):
            record = known
        goes_on = known is None or handed or _continues(record, known)

        async def take() -> None:
            if goes_on and self._table:
                await self._table.follow(record, notes_of(record).connection, handed=None)
                return await self._window.go(self._route, replace=True)
            if handed and known:
                await self._dealer.history.logbook.withdraw(known)
            return await self._dealer.start(record)

        if goes_on or known is None:
            return _Offer(self._window, self._dealer, "handed", "take-table", take, count=len(record.moves))
        counts = {"count": len(record.moves), "here": len(known.moves)}
        return _Offer(self._window, self._dealer, "handed-diverged", "take-table", take, **counts)


class _Offer(Screen):
    """What a link holds, before it takes a place on this phone."""

    def __init__(
        self,
        window: Window,
        dealer: Dealer,
        text: str,
        yes: str,
        then: Callable[[], Awaitable[None]],
        **details: int,
    ) -> None:
        super().__init__(window, dealer.box)
        self._game, self._text, self._yes, self._then, self._details = dealer.game, text, yes, then, details

    def draw(self) -> Node:
        say = self.say
        return [
            top_bar(say("box-name"), say),
            div(".page.centred")[
                div(".setup-cover")[cover(self._game), p[say("box-pitch")]],
                p[say(self._text, **self._details)],
                a(".btn.quiet", href="#/", data_replace=True)[say("leave-as-is")],
            ],
            div(".dock")[button("#start.btn.primary.wide", do("start"))[say(self._yes), icon("play")]],
        ]

    async def on_start(self, tap: Tap) -> None:
        await self._then()


class WhichSeat(Screen):
    """The question for a game by message that came in a file, which may be either player's."""

    def __init__(self, window: Window, tables: Tables, table: Table) -> None:
        super().__init__(window, table.adapter.box)
        self._tables, self._table = tables, table

    @staticmethod
    def is_needed(table: Table) -> bool:
        return table.connection.post(0) is Post.UNSEATED

    def draw(self) -> Node:
        say, table = self.say, self._table
        seats = (
            button(".btn.wide", do("sit", seat), id=f"sit-{seat}")[
                table.adapter.seat_name(seat, table.seating, table.notes, say)
            ]
            for seat in table.seating.seats
        )
        return [
            top_bar(say("box-name"), say),
            div(".page.centred")[
                div(".setup-cover")[cover(table.match.record.game), p[say("message-game")]],
                h2[say("which-seat")],
                p(".soft")[say("which-seat-why")],
                seats,
            ],
        ]

    async def on_sit(self, tap: Tap) -> None:
        table = self._table
        away = tuple(seat for seat in table.seating.seats if seat != tap.arg)
        await table.note(connection=replace(table.connection, away=away))
        await self._tables.remember_seat(table)
        await self.window.go(self.window.device.history.route, replace=True)

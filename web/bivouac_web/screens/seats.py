"""Changing who sits where during a game: someone leaves, or a battery dies."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from bivouac_engine.game import Seat

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import switch
from ..kit.tags import Node, a, button, div, input, li, p, span, ul
from ..saves.connections import Host
from ..saves.notes import Notes
from ..table.seating import LinkState
from .dealer import Dealer
from .mode import TableContext
from .screen import Screen
from .sharing import code_card, qr_code
from .window import Window

_LONGEST_QR = 2900
_WORST_FIRST = {
    LinkState.MOVED: "moved",
    LinkState.MISMATCHED: "mismatched",
    LinkState.LOST: "lost",
    LinkState.PAIRING: "lost",
    LinkState.RECONNECTING: "reconnecting",
}


async def start_afresh(
    window: Window, dealer: Dealer, notes: Notes, first: Callable[[], Awaitable[None]] | None = None
) -> None:
    """A player's own phone goes back to the first move. It asks if that would lose their work."""

    async def afresh() -> None:
        if first:
            await first()
        await dealer.sit_afresh()

    if not dealer.adapter.own_work(notes):
        return await afresh()
    say = dealer.box.translator(window.language)
    return window.ask(
        say("seat-afresh"),
        say("seat-afresh-text"),
        yes=say("seat-afresh-yes"),
        no=say("leave-as-is"),
        then=afresh,
    )


class Seats:
    """A part of every table's screen."""

    def __init__(
        self, screen: Screen, context: TableContext[Any, Any], before_moving: Callable[[], Awaitable[None]]
    ) -> None:
        self._screen, self._window, self._before_moving = screen, screen.window, before_moving
        self._dealer, self._sitting, self._mode = context.dealer, context.sitting, context.mode

    @property
    def inviting(self) -> bool:
        return self._sitting.phones.inviting

    @property
    def _link_route(self) -> str:
        return f"#{self._dealer.route_to(self._sitting.phones.slot, 'link')}"

    def invitation(self, words: Sequence[str] = ()) -> Node:
        """The code that opens a player's own phone. Its link also has the names, and any `words`."""
        say, sitting = self._screen.say, self._sitting
        if sitting.code is None or not sitting.seating.away:
            return None
        own = replace(sitting.code, companion=True)
        extra = quote("\n".join([*words, sitting.phones.introduction()]), safe="")
        link = self._window.device.history.link(f"/code/{own}/{extra}")
        return [
            code_card(str(own), link, say) if sitting.phones.by_code else p(".success")[say("all-linked")],
            a("#link-live.btn", href=self._link_route)[
                icon("wifi"),
                say("link-give-phone" if sitting.phones.unseated and sitting.phones.by_code else "link-live"),
            ],
        ]

    def switches(self, label: Callable[[Seat], Node]) -> Node:
        """One for each seat that could be on its own phone."""
        sitting, say = self._sitting, self._screen.say
        allowed = sitting.code and Host in self._mode.connections
        seats = [seat for seat in sitting.seating.people if allowed and self._dealer.adapter.may_leave(seat)]
        rows = (
            li[
                switch(
                    [
                        label(seat),
                        span(".unseen")[say("own-phone")],
                        seat in sitting.phones.linked and icon("wifi"),
                    ],
                    "where",
                    seat in sitting.seating.away,
                    seat,
                )
            ]
            for seat in seats
        )
        return ul(".seats")[rows] if seats else None

    def moving_button(self) -> Node:
        text = self._screen.say("move-table")
        return bool(self._sitting.code) and button("#move-table.btn", do("move-table"))[icon("phone"), text]

    async def on_move_table(self, tap: Tap) -> None:
        say = self._screen.say
        await self._before_moving()
        await self._sitting.note(handed=True)
        self._window.show_sheet(
            say("move-table"), self.link_card(self._sitting.phones.table_link(), say("move-table-how"))
        )

    async def on_play_here(self, tap: Tap) -> None:
        await self._sitting.note(handed=None)

    def link_card(self, text: str, how: str) -> Callable[[], Node]:
        """A link to the whole game, to be scanned or copied."""
        say, link = self._screen.say, self._window.device.history.link(f"/game/{text}")
        content = [
            div(".code-card.large", data_link=link)[
                len(link) < _LONGEST_QR and qr_code(link, say("qr-code")), p[how]
            ],
            input(type="text", value=link, readonly=True, aria_label=say("link-text")),
            button(".btn", do("send", link))[icon("share"), say("share")],
        ]
        return lambda: content

    async def on_invited(self, tap: Tap) -> None:
        await self._sitting.phones.invited()

    async def on_where(self, tap: Tap) -> None:
        await self.move(set(self._sitting.seating.away) ^ {tap.arg})

    async def move(self, away: set[Seat]) -> None:
        """These seats, and no others, are now on their own phones."""
        await self._sitting.reseat(self._sitting.seating._replace(away=tuple(sorted(away))))

    def banner(self) -> Node:
        """What warns that two phones may be showing different games."""
        sitting, say, follows = self._sitting, self._screen.say, self._sitting.phones.follows
        if sitting.notes.handed and not sitting.finished:
            return div("#link-state.banner", role="alert", data_state="handed")[
                icon("phone"),
                p[say("handed-away")],
                div(".remedies")[
                    a(".btn.small", href="#/scan")[say("scan")],
                    button(".btn.small", do("play-here"))[say("play-here")],
                ],
            ]
        if not (broken := sitting.phones.broken) or (sitting.finished and not follows):
            return None
        state = next(name for state, name in _WORST_FIRST.items() if state in broken.values())
        names = say.listed([sitting.name_of(seat, say) for seat in broken])
        return div("#link-state.banner", role="alert", data_state=state)[
            icon("wifi"),
            p[say(f"guest-{state}") if follows else say(f"host-{state}", names=names)],
            div(".remedies")[
                state in ("lost", "moved")
                and a(".btn.small", href="#/scan" if follows else self._link_route)[say("scan-again")],
                button(".btn.small", do("by-code"))[say("by-code")],
            ],
        ]

    async def on_by_code(self, tap: Tap) -> None:
        follows = self._sitting.phones.follows
        for seat in self._sitting.phones.broken:
            await self._sitting.phones.unlink(seat)
        if follows:
            await self._window.go(f"/{self._dealer.game}/seat", replace=True)

    def on_guest_menu(self, tap: Tap) -> None:
        say, phones = self._screen.say, self._sitting.phones
        by_code = not (phones.at_table or phones.follows)
        can_take_over = (phones.follows and not self._sitting.finished) or (
            by_code and self._dealer.adapter.can_rescue
        )
        content = div(".menu")[
            can_take_over
            and [
                p[say("take-table-how")],
                button(".btn", do("take-table"))[icon("phone"), say("take-table")],
            ],
            by_code and button(".btn", do("seat-afresh"))[icon("again"), say("seat-afresh")],
            button(".btn", do("leave-seat"))[icon("close"), say("leave-seat")],
        ]
        self._window.show_sheet(say("my-seat"), lambda: content)

    async def on_seat_afresh(self, tap: Tap) -> None:
        await start_afresh(self._window, self._dealer, self._sitting.notes)

    async def on_take_table(self, tap: Tap) -> None:
        self._window.close_sheet()
        await self._dealer.start(self._sitting.phones.as_the_table())

    def on_leave_seat(self, tap: Tap) -> None:
        say = self._screen.say

        async def leave() -> None:
            await self._dealer.leave(self._sitting.phones.slot)

        text = say("leave-message-text") if self._sitting.phones.at_table else say("leave-seat-text")
        self._window.ask(say("leave-seat"), text, yes=say("leave-yes"), no=say("leave-no"), then=leave)

    def on_without_computer(self, tap: Tap) -> None:
        self.swap(self._sitting.seating.computer, seated=False)

    def swap(self, seats: tuple[Seat, ...], *, seated: bool) -> None:
        """Give seats to the computer, or take them back. It asks first, and says all that would happen."""
        sitting, say = self._sitting, self._screen.say
        seating = sitting.seating
        for seat in seats:
            seating = seating.with_computer(seat, seated)
        names = say.listed([sitting.name_of(seat, say) for seat in seats])
        reveals = sitting.would_reveal(seating)
        warnings = [
            say("swap-in", seat=names) if seated else say("swap-out", seat=names),
            seated and bool(set(seats) & set(sitting.to_play)) and say("swap-plays"),
            reveals and say("swap-reveals"),
            sitting.begun and say("swap-counts"),
        ]

        async def swap() -> None:
            await sitting.reseat(seating)

        text = " ".join(warning for warning in warnings if warning)
        self._screen.window.ask(
            say("swap-title"), text, yes=say("swap-yes"), no=say("leave-as-is"), then=swap, held=reveals
        )

"""Changing who sits where during a game: someone leaves, or a battery dies."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from bivouac_engine.game import Seat

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import switch
from ..kit.tags import Node, a, button, div, input, li, p, span, ul
from ..table.seating import LinkState
from ..table.sitting import Sitting
from .dealer import Dealer
from .screen import Screen
from .sharing import code_card, qr_code

_LONGEST_QR = 2900


class Seats:
    """A part of every table's screen."""

    def __init__(self, screen: Screen, dealer: Dealer, sitting: Sitting[Any, Any]) -> None:
        self._screen, self._window, self._dealer, self._sitting = screen, screen.window, dealer, sitting

    @property
    def inviting(self) -> bool:
        sitting = self._sitting
        return sitting.notes.lobby and bool(sitting.code) and not (sitting.finished or sitting.own_phone)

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
            a("#link-live.btn", href=f"#/{self._dealer.game}/link")[icon("wifi"), say("link-live")],
        ]

    def switches(self, label: Callable[[Seat], Node]) -> Node:
        """One for each seat that could be on its own phone."""
        sitting, say = self._sitting, self._screen.say
        seats = [
            seat for seat in sitting.seating.people if sitting.code and self._dealer.customs.may_leave(seat)
        ]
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

    def on_move_table(self, tap: Tap) -> None:
        say = self._screen.say
        self._window.show_sheet(say("move-table"), self.letter_card(say("move-table-how")))

    def letter_card(self, how: str) -> Callable[[], Node]:
        """The whole game, to be scanned or copied."""
        say, link = (
            self._screen.say,
            self._window.device.history.link(f"/game/{self._sitting.phones.letter()}"),
        )
        content = [
            div(".code-card.large", data_link=link)[
                len(link) < _LONGEST_QR and qr_code(link, say("qr-code")), p[how]
            ],
            input(type="text", value=link, readonly=True, aria_label=say("link-text")),
            button(".btn", do("send", link))[icon("share"), say("share")],
        ]
        return lambda: content

    async def on_invited(self, tap: Tap) -> None:
        await self._sitting.note(lobby=None)

    async def on_where(self, tap: Tap) -> None:
        await self.move(set(self._sitting.seating.away) ^ {tap.arg})

    async def move(self, away: set[Seat], **notes: object) -> None:
        """These seats, and no others, are now on their own phones."""
        await self._sitting.reseat(self._sitting.seating._replace(away=tuple(sorted(away))), **notes)

    def banner(self) -> Node:
        """Two phones never show different games without this."""
        sitting, say = self._sitting, self._screen.say
        if not (broken := sitting.phones.broken) or (sitting.finished and not sitting.phones.follows):
            return None
        states = set(broken.values())
        state = (
            "mismatched"
            if LinkState.MISMATCHED in states
            else "reconnecting"
            if states == {LinkState.RECONNECTING}
            else "lost"
        )
        names = say.listed([sitting.name_of(seat, say) for seat in broken])
        again = "#/scan" if sitting.phones.follows else f"#/{self._dealer.game}/link"
        return div("#link-state.banner", role="alert", data_state=state)[
            icon("wifi"),
            p[say(f"guest-{state}") if sitting.phones.follows else say(f"host-{state}", names=names)],
            div(".remedies")[
                state == "lost" and a(".btn.small", href=again)[say("scan-again")],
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
        say = self._screen.say
        content = div(".menu")[
            self._sitting.phones.follows
            and not self._sitting.finished
            and [
                p[say("take-table-how")],
                button(".btn", do("take-table"))[icon("phone"), say("take-table")],
            ],
            self._sitting.own_phone
            and not self._sitting.phones.follows
            and button(".btn", do("seat-afresh"))[icon("again"), say("seat-afresh")],
            button(".btn", do("leave-seat"))[icon("close"), say("leave-seat")],
        ]
        self._window.show_sheet(say("my-seat"), lambda: content)

    async def on_seat_afresh(self, tap: Tap) -> None:
        if code := self._sitting.code:
            await self._dealer.sit_afresh(code, self._sitting.notes)

    async def on_take_table(self, tap: Tap) -> None:
        await self._dealer.start(self._sitting.phones.as_the_table())

    def on_leave_seat(self, tap: Tap) -> None:
        say, afar = self._screen.say, self._sitting.notes.afar

        async def leave() -> None:
            await self._dealer.leave(self._sitting.phones.slot)

        text = say("leave-afar-text") if afar else say("leave-seat-text")
        self._window.ask(say("leave-seat"), text, yes=say("leave-yes"), no=say("leave-no"), then=leave)

    def on_computer(self, tap: Tap) -> None:
        self._swap((tap.arg,), seated=tap.value != "off")

    def on_without_computer(self, tap: Tap) -> None:
        self._swap(self._sitting.seating.computer, seated=False)

    def on_retry(self, tap: Tap) -> None:
        self._sitting.wake_computer()

    def _swap(self, seats: tuple[Seat, ...], *, seated: bool) -> None:
        """It asks first, and says all that would happen at once."""
        sitting, say = self._sitting, self._screen.say
        seating = sitting.seating
        for seat in seats:
            seating = seating.with_computer(seat, seated)
        names = say.listed([sitting.name_of(seat, say) for seat in seats])
        warnings = [
            say("swap-in", seat=names) if seated else say("swap-out", seat=names),
            seated and bool(set(seats) & set(sitting.to_play)) and say("swap-plays"),
            sitting.would_reveal(seating) and say("swap-reveals"),
            sitting.begun and say("swap-counts"),
        ]

        async def swap() -> None:
            await sitting.reseat(seating)

        text = " ".join(warning for warning in warnings if warning)
        self._screen.window.ask(
            say("swap-title"), text, yes=say("swap-yes"), no=say("leave-as-is"), then=swap
        )

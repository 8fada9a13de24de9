"""Linking two phones by two scans: the guest reads the table's offer, and the table reads the answer."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace

from bivouac_engine import BadCode, DealCode, Refusal
from bivouac_engine.game import Seat

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import top_bar, waiting
from ..kit.tags import Node, a, button, details, div, form, h2, input, li, p, section, summary, ul
from ..kit.translator import Translator
from ..saves.connections import Host
from ..saves.roster import Roster
from ..screens.camera import Camera
from ..screens.screen import Screen
from ..screens.sharing import qr_code
from ..screens.window import Window
from ..table.adapter import GameAdapter
from ..table.packing import BadLink
from ..table.seating import LinkState
from ..table.table import Table
from ..table.tables import Tables
from .guest import GuestLink
from .handshake import Handshake
from .host import HostLink
from .peer import Wire

STALL_SECONDS = 12


class _Pairing(Screen):
    box: Box
    back = "/"
    stalled = False
    trouble = ""

    @property
    def say(self) -> Translator:
        return Translator(self.window.language, [*super().say.files, (str(__package__), "link")])

    @property
    def keeps_awake(self) -> bool:
        return True

    async def wires(self) -> Callable[[], Wire]:
        script = await self.window.device.page.script("link/wire")
        return lambda: Wire(script.newWire())

    async def watch_for_a_stall(self) -> None:
        await asyncio.sleep(STALL_SECONDS)
        self.stalled = True

    def code(self, text: str) -> Node:
        return div("#handshake.code-card.large", data_link=text)[qr_code(text, self.say("qr-code"))]

    def page(self, *content: Node, dock: Node = None) -> Node:
        say = self.say
        return [
            top_bar(say("link-title"), say, parent=self.back),
            div(".page.centred")[content, p(".soft.small-print")[say("link-needs")]],
            div(".dock")[dock],
        ]


class Invite(_Pairing):
    """On the table's phone: one guest after another."""

    def __init__(self, window: Window, tables: Tables, table: Table, back: str) -> None:
        super().__init__(window, table.adapter.box)
        self._tables, self.back = tables, back
        self._table, self._camera = table, Camera(self, self._scanned, self._offer_anew)
        self._seat: Seat | None = None
        self._wire: Wire | None = None
        self._offer: Handshake | None = None
        self._answered = False
        self._job: asyncio.Task[None] | None = None
        self.at_close.append(self._withdraw)

    async def open(self) -> None:
        link = self._table.link
        self._host = (
            link if isinstance(link, HostLink) else HostLink(self.window, await self.wires(), self._table)
        )
        self._tables.use(self._host)
        self._seat = self._next_seat()

    def _linked(self, seat: Seat) -> bool:
        return self._host.states.get(seat) is LinkState.LINKED

    def _next_seat(self) -> Seat | None:
        """The next to be linked. One that has lost its link comes first."""
        linked = host.linked if isinstance(host := self._table.connection, Host) else ()
        seats = sorted(self._table.seating.away, key=lambda seat: seat not in linked)
        return next((seat for seat in seats if not self._linked(seat)), None)

    def _name(self, seat: Seat) -> str:
        table = self._table
        return table.adapter.seat_name(seat, table.seating, table.notes, self.say)

    def draw(self) -> Node:
        say = self.say
        if self._answered and self._seat and self._linked(self._seat):
            self.window.announce(say("link-made", name=self._name(self._seat)))
            self._seat = self._next_seat()
            self._offer_anew()
        elif self._seat is None and (dropped := self._next_seat()):
            self._seat = dropped
            self._offer_anew()
        seats = (
            li[
                button(
                    ".btn.small",
                    do("seat", seat),
                    id=f"link-{seat}",
                    aria_pressed=str(seat == self._seat).lower(),
                )[self._linked(seat) and icon("check"), self._name(seat)]
            ]
            for seat in self._table.seating.away
        )
        done = self._seat is None
        back = button("#done", do("back", self.back), class_=["btn wide", {"primary": done}])
        return self.page(
            ul(".link-seats")[seats],
            self._steps(self._seat)
            if self._seat
            else p("#all-linked.success", role="status")[say("link-all")],
            dock=back[say("link-done") if done else say("link-enough")],
        )

    def _steps(self, seat: Seat) -> Node:
        say, offer = self.say, self._offer
        if self.stalled:
            return section("#stalled.card", role="alert")[
                h2[say("link-stalled")],
                p[say("link-stalled-why") if self._answered else say("link-no-network")],
                button(".btn", do("seat", seat))[say("retry")],
                button(".btn.primary", do("by-code"))[say("link-by-code")],
            ]
        paste = form(".code-form", data_submit="pasted")[
            input(name="text", type="text", autocomplete="off", aria_label=say("link-paste")),
            button(".btn", type="submit")[say("open")],
        ]
        spares = (
            button(".btn", do("give", place), id=f"give-{place}")[
                icon("phone"), say("link-use-phone", name=phone.label)
            ]
            for place, phone in enumerate(self._host.spare_phones)
        )
        return [
            not self._answered and spares,
            div(".link-steps", hidden=self._answered)[
                section[
                    h2[say("link-first", name=self._name(seat))],
                    self.code(self.window.device.history.link(f"/join/{offer}"))
                    if offer
                    else waiting(say("link-preparing")),
                ],
                section[h2[say("link-then")], self._camera.view(say)],
            ],
            self._answered and waiting(say("link-opening")),
            self.trouble and p("#link-trouble.error", role="alert")[self.trouble],
            not self._answered and details[summary[say("link-paste")], paste],
        ]

    def _withdraw(self) -> None:
        if self._job:
            self._job.cancel()
        if self._wire and not self._answered:
            self._wire.close()
        self._job = self._wire = self._offer = None
        self._answered, self.stalled, self.trouble = False, False, ""

    def _offer_anew(self) -> None:
        """With the camera open, a browser gives the phone's real addresses rather than names for them."""
        self._withdraw()
        if self._seat:
            self._job = self.spawn(self._make_offer())

    async def _make_offer(self) -> None:
        self._wire = self._host.new_wire()
        description = await self._wire.offer(True)
        self._offer = Handshake.of(description, str(self._table.code)) if description else None
        self.stalled = not (self._offer and self._offer.addresses)

    def on_seat(self, tap: Tap) -> None:
        self._seat = tap.arg
        self._offer_anew()

    def on_give(self, tap: Tap) -> None:
        """A phone that is linked already needs no scan."""
        for phone in self._host.spare_phones[int(tap.arg) :][:1] if self._seat else ():
            self._host.give(self._seat or "", phone)
        self._seat = self._next_seat()
        self._offer_anew()

    async def on_pasted(self, tap: Tap) -> None:
        await self._scanned(tap.fields["text"])

    async def _scanned(self, text: str) -> None:
        if self._answered or not (self._seat and self._wire and self._offer):
            return
        try:
            if not (found := re.search(r"#/answer/([\w-]+)", text)):
                raise BadLink("link-not-an-answer")
            if (answer := Handshake.read(found[1])).about != self._offer.user:
                raise BadLink("link-other-answer")
        except Refusal as refusal:
            self.trouble = self.say.refusal(refusal)
            return
        self._answered, self.trouble = True, ""
        self._host.admit(self._seat, self._wire)
        self.window.cue("good")
        await self._wire.accept(answer.description("answer"))
        self._job = self.spawn(self.watch_for_a_stall())

    async def on_by_code(self, tap: Tap) -> None:
        await self._table.unlink(self._seat or "")
        if isinstance(host := self._table.connection, Host):
            await self._table.note(connection=replace(host, inviting=True))
        await self.on_back(Tap(self.back))


class Join(_Pairing):
    """On a guest's phone. The game takes its place as soon as the link opens."""

    def __init__(
        self,
        window: Window,
        tables: Tables,
        roster: Roster,
        adapter_of: Callable[[str], GameAdapter],
        text: str,
    ) -> None:
        """Raises `BadLink`."""
        self._offer = Handshake.read(text)
        written = self._offer.about
        try:
            self._code = DealCode.read(written)
        except BadCode as refusal:
            raise BadLink("link-newer" if refusal.reason == "code-newer" else "link-cut") from None
        super().__init__(window, adapter_of(self._code.game).box)
        self._tables, self._roster, self._adapter_of = tables, roster, adapter_of
        self._answer: Handshake | None = None

    async def open(self) -> None:
        new_wire = await self.wires()
        self._guest = guest = GuestLink(self.window, new_wire, self._tables, self._roster, self._adapter_of)
        self.at_close.append(lambda: None if self._tables.link is guest else guest.close())
        self.spawn(self._make_answer(new_wire()))

    async def _make_answer(self, wire: Wire) -> None:
        self._guest.peer.listen_to(wire)
        if description := await wire.answer(self._offer.description("offer")):
            self._answer = Handshake.of(description, self._offer.user)
            self.spawn(self.watch_for_a_stall())
        else:
            self.trouble = self.say("link-no-network")

    def draw(self) -> Node:
        say, text = self.say, f"#/answer/{self._answer}"
        mismatched = self._guest.peer.state is LinkState.MISMATCHED
        trouble = say("error-link-release") if mismatched else self.trouble
        own = replace(self._code, companion=True)
        return self.page(
            p("#link-trouble.error", role="alert")[trouble]
            if trouble
            else [
                h2[say("link-show")],
                self.code(text),
                button(".btn.quiet", do("copy", text))[icon("copy"), say("copy")],
            ]
            if self._answer
            else waiting(say("link-preparing")),
            self.stalled and p("#stalled", role="status")[say("link-guest-stalled")],
            a("#scan-again.btn.quiet", href="#/scan", data_replace=True)[icon("scan"), say("scan-again")],
            dock=a(".btn.wide", href=f"#/code/{own}", data_replace=True)[say("link-by-code")],
        )

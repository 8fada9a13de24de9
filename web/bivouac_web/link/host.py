"""The table's phone. It puts the moves in order, and tells each guest how the game stands."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bivouac_engine import Refusal
from bivouac_engine.game import Seat

from ..kit.translator import translator
from ..saves.connections import Host
from ..saves.filing import digest, text_of
from ..saves.players import name_key
from ..saves.stored_notes import noted, travelling
from ..screens.window import Window
from ..table.seating import LinkState
from ..table.table import Table
from .messages import Message
from .peer import Peer, Wire


@dataclass(eq=False)
class GuestPhone:
    """A linked phone. It belongs to a player, and has a seat only in the games that they play."""

    player: str
    label: str
    """What its last seat was called."""
    last_seats: dict[str, tuple[str, Seat]]
    """By title, the id of its last game and its seat there. A player with no name is known by it."""
    peer: Peer = None  # type: ignore[assignment]
    seat: Seat = ""


class HostLink:
    """It watches the table as a screen does, and follows this phone from one game to the next."""

    def __init__(self, window: Window, new_wire: Callable[[], Wire], table: Table) -> None:
        self._window, self.new_wire = window, new_wire
        self.phones: list[GuestPhone] = []
        self._revision, self._record, self._seats = 0, "", [""]
        self._table = table
        self._move_to(table)

    @property
    def states(self) -> dict[Seat, LinkState]:
        return {phone.seat: phone.peer.state for phone in self.phones if phone.seat}

    @property
    def spare_phones(self) -> list[GuestPhone]:
        return [phone for phone in self.phones if not phone.seat and phone.peer.state is LinkState.LINKED]

    @property
    def unseated(self) -> bool:
        return bool(self.spare_phones)

    def opened(self, table: Table) -> None:
        takes_our_slot = table.slot.key == self._table.slot.key
        if table is not self._table and (takes_our_slot or isinstance(table.connection, Host)):
            self._table.link = None
            self._table.watchers.remove(self)
            self._move_to(table)

    def _move_to(self, table: Table) -> None:
        self._table, table.link = table, self
        table.watchers.append(self)
        self.noted()

    def admit(self, seat: Seat, wire: Wire) -> None:
        """A new phone for a seat, in place of any other."""
        self.dismiss(seat)
        self.phones.append(phone := GuestPhone("", "", {}))
        phone.peer = Peer(
            self._window, self.new_wire, lambda: Message(revision=self._revision), partial(self._heard, phone)
        )
        self.give(seat, phone)
        phone.peer.listen_to(wire)

    def give(self, seat: Seat, phone: GuestPhone) -> None:
        """That phone is now the one of whoever has this seat."""
        if not phone.seat:
            self.dismiss(seat)
        phone.player = self._player_in(seat)
        phone.last_seats[self._table.match.record.game] = self._table.notes.id, seat
        self.noted()

    def dismiss(self, seat: Seat) -> None:
        for phone in [phone for phone in self.phones if phone.seat == seat]:
            self._let_go(phone, Message(goodbye=True))

    def close(self) -> None:
        for phone in list(self.phones):
            self._let_go(phone, Message(goodbye=True))

    def _let_go(self, phone: GuestPhone, last_word: Message) -> None:
        self.phones.remove(phone)
        phone.peer.send(last_word)
        phone.peer.close()

    def changed(self, author: Seat | None) -> None:
        self.noted()

    async def caught_up(self) -> None:
        pass

    def noted(self) -> None:
        table = self._table
        self._seat_the_phones()
        record = noted(
            travelling(table.match.record, table.adapter.notes), connection=Host(table.seating.away)
        )
        if (now := (text_of(record), [phone.seat for phone in self.phones])) != (self._record, self._seats):
            self._revision, (self._record, self._seats) = self._revision + 1, now
            for phone in self.phones:
                phone.peer.send(self._news_for(phone))

    def _news_for(self, phone: GuestPhone) -> Message:
        told = Message(revision=self._revision, record=self._record, seat=phone.seat)
        return told if phone.seat else Message(revision=self._revision, unseated=True)

    def _player_in(self, seat: Seat) -> str:
        return self._table.adapter.player_in(seat, self._table.seating, self._table.notes)

    def _seat_the_phones(self) -> None:
        table = self._table
        free = list(table.seating.away) if isinstance(table.connection, Host) else []
        for phone in self.phones:
            phone.seat = next((seat for seat in free if self._is_theirs(seat, phone)), "")
            if phone.seat:
                free.remove(phone.seat)
                say = table.adapter.box.translator(self._window.language)
                phone.label = phone.player or table.adapter.seat_name(
                    phone.seat, table.seating, table.notes, say
                )
                phone.last_seats[table.match.record.game] = table.notes.id, phone.seat

    def _is_theirs(self, seat: Seat, phone: GuestPhone) -> bool:
        """Whether a seat is this phone's. With no name, it keeps the last one unless that has a secret."""
        table, player = self._table, self._player_in(seat)
        game, last_seat = phone.last_seats.get(table.match.record.game, ("", ""))
        if game == table.notes.id:
            return seat == last_seat
        if player or phone.player:
            return name_key(player) == name_key(phone.player)
        return seat == last_seat and not table.adapter.has_secrets(seat)

    async def _heard(self, phone: GuestPhone, message: Message) -> None:
        table, peer, seat = self._table, phone.peer, phone.seat
        if message.moved and seat:
            return await self._taken_over(phone)
        if message.goodbye:
            return peer.close()
        if seat and isinstance(host := table.connection, Host) and seat not in host.linked:
            await table.note(connection=replace(host, linked=(*host.linked, seat)))
            self._window.refresh()
        moves = digest(table.match.record.moves) if seat else ""
        if (message.revision, message.moves) != (self._revision, moves):
            return peer.send(self._news_for(phone))
        if message.move is not None and not await self._played(seat, message):
            peer.send(Message(revision=self._revision, refused=True))
        return None

    async def _taken_over(self, by: GuestPhone) -> None:
        """Everyone is told, so that no one waits at a table that has moved."""
        await self._table.note(handed=True)
        for phone in self.phones:
            phone.peer.send(Message(moved=True))
            phone.peer.close(LinkState.MOVED)
        self._window.notify(translator(self._window.language)("taken-over-by", name=by.label))
        self._window.refresh()

    async def _played(self, seat: Seat, message: Message) -> bool:
        table, moves = self._table, self._table.match.record.moves
        if not seat or message.seat != seat:
            return False
        try:
            if message.move:
                await table.play_after(
                    moves, seat, message.move, **({"hints": True} if message.hinted else {})
                )
            else:
                await table.take_back(seat)
        except Refusal as refusal:
            # Another move was being saved. The guest will hear of it, and ask again.
            return refusal.reason == "move-late"
        self._window.refresh()
        return True

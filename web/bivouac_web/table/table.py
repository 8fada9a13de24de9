"""The game being played. Every move goes through it, whoever makes it, and is saved before it is shown."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, Protocol

from bivouac_engine import DealCode, IllegalMove, Match, Record, Refusal
from bivouac_engine.deals import code_of
from bivouac_engine.game import Seat

from ..device import Device
from ..saves.connections import ByCode, Connection, Guest, Host
from ..saves.filing import game_id
from ..saves.notes import Notes
from ..saves.slots import Slot
from ..saves.stored_notes import adopted, read_connection, read_notes, written
from ..saves.upgrades import upgraded
from .adapter import GameAdapter
from .seating import LinkState, Seating

Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]


class Watcher(Protocol):
    def changed(self, author: Seat | None) -> None:
        """The `author` has made a move; or, with none, one was taken back or the seating has changed."""

    def noted(self) -> None:
        """Only the notes have changed."""

    def caught_up(self) -> Awaitable[None]:
        """Wait until the last move has been shown."""


class Link(Protocol):
    """The live link to the other phones. A phone has one at most, which outlasts its games."""

    @property
    def states(self) -> Mapping[Seat, LinkState]: ...

    @property
    def unseated(self) -> bool:
        """A linked phone has no seat at the table."""

    def opened(self, table: "Table") -> None:
        """This phone has come to a table, where the link may follow it."""

    def dismiss(self, seat: Seat) -> None: ...

    def close(self) -> None: ...


def _still_pending(guest: Guest, match: Match[Any, Any], agreed: int, unchanged: bool) -> str | None:
    """A guest's move waits until its seat has made one, or can't; a take-back, until any change."""
    if not guest.pending:
        return guest.pending if unchanged else None
    new = enumerate(match.record.moves[agreed:], agreed)
    has_moved = any(match.after(number).offers(guest.seat, move) for number, move in new)
    return guest.pending if not has_moved and match.offers(guest.seat, guest.pending) else None


class Table:
    """One game being played. It outlives its screens, and plays the computer's seats, watched or not."""

    def __init__(
        self, slot: Slot, match: Match[Any, Any], adapter: GameAdapter, device: Device, spawn: Spawn
    ) -> None:
        self.slot, self.adapter, self._device, self._spawn = slot, adapter, device, spawn
        self.watchers: list[Watcher] = []
        self.link: Link | None = None
        self.trouble: Refusal | None = None
        """What keeps the computer from playing."""
        self.secret_shown = False
        self.setup = match.setup
        self._computer = adapter.computer(device, self.setup)
        self._thinking: asyncio.Task[None] | None = None
        self._saving = asyncio.Lock()
        self._own_phone = slot.kind == "own"
        match = upgraded(match, own_phone=self._own_phone)
        self._take(self._noted(match, id=game_id(match.record).partition("-")[2]))

    @cached_property
    def code(self) -> DealCode | None:
        return code_of(self.match.record)

    @property
    def begun(self) -> bool:
        return bool(self.match.record.moves) or self.secret_shown

    @property
    def connection(self) -> Connection:
        return self.notes.connection

    async def changed_elsewhere(self) -> bool:
        """Whether the save has changed behind this table. A game under way outlasts one that vanishes."""
        async with self._saving:
            return await self.slot.changed_elsewhere(or_emptied=self.match.over)

    def view(self, seat: Seat) -> Any:
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]

    async def play(self, seat: Seat, move: str, **notes: object) -> None:
        """Make a seat's move, and save it with these notes. Raises a `Refusal`, or `WriteConflict`."""
        if isinstance(guest := self.connection, Guest):
            self.match.play_as(seat, move)
            await self.note(connection=replace(guest, pending=move), **notes)
        else:
            await self.play_after(None, seat, move, **notes)

    async def play_after(self, moves: tuple[str, ...] | None, seat: Seat, move: str, **notes: object) -> None:
        """A move from another phone counts only if no other has come since the `moves` that it had seen."""
        async with self._saving:
            if moves not in (None, self.match.record.moves):
                raise IllegalMove("move-late")
            await self._save(self.match.play_as(seat, move), {"handed": None} | notes)
        self._tell(seat)

    async def follow(self, theirs: Record, connection: Connection | None = None, **notes: object) -> None:
        """Take another phone's moves, and what it knows of the game: all, or none and a `Refusal`."""
        async with self._saving:
            known, moves, connection = self.match.record.moves, theirs.moves, connection or self.connection
            agreed = next(count for count in range(len(known), -1, -1) if known[:count] == moves[:count])
            match = self.match.after(agreed)
            for move in moves[agreed:]:
                match = match.play(move)
            if isinstance(connection, Guest) and isinstance(guest := self.connection, Guest):
                connection = replace(connection, pending=_still_pending(guest, match, agreed, moves == known))
            told = adopted(theirs, self.match.record, self.adapter.notes).notes
            match = replace(match, record=replace(match.record, notes=told))
            hints = {"hints": self.notes.hints} if self.notes.hints and not told.get("hints") else {}
            await self._save(match, notes | hints | {"connection": connection})
        if moves == known:
            return self._tell_noted()
        return self._tell(self.last_author if moves[agreed:] else None)

    @property
    def last_author(self) -> Seat | None:
        """The player who made the last move."""
        moves = self.match.record.moves
        before = self.match.after(len(moves) - 1)
        return next((seat for seat in self.seating.seats if moves and before.offers(seat, moves[-1])), None)

    async def take_back(self, seat: Seat, **notes: object) -> None:
        if isinstance(guest := self.connection, Guest):
            return await self.note(connection=replace(guest, pending=""), **notes)
        async with self._saving:
            if seat != self.last_author:
                raise IllegalMove("not-your-move")
            await self._save(self.match.undo(), {"handed": None} | notes)
        return self._tell(None)

    async def note(self, **notes: object) -> None:
        """Save what must outlast a reload. `None` removes a note."""
        async with self._saving:
            await self._save(self.match, notes)
        self._tell_noted()

    async def reseat(self, seating: Seating, **notes: object) -> None:
        swapped = self.notes.swapped or (self.begun and seating.computer != self.seating.computer)
        connection = self.connection.seating(seating.away)
        await self.note(
            computer=seating.computer or None, swapped=swapped or None, connection=connection, **notes
        )
        self._tell(None)

    async def unlink(self, seat: Seat) -> None:
        """This seat plays on by code."""
        if self.link:
            self.link.dismiss(seat)
        async with self._saving:
            match self.connection:
                case Host(linked=linked) as host:
                    others = tuple(other for other in linked if other != seat)
                    await self._save(self.match, {"connection": replace(host, linked=others)})
                case Guest(pending=pending):
                    place = self.seating.seats.index(seat)
                    by_code = ByCode(seat=place, table_id=self.notes.id, table_started=self.notes.started)
                    notes = self.adapter.by_code(self.match, seat, pending)
                    await self._save(self.match.after(0), notes | {"connection": by_code})
        self._tell(None)

    async def _save(self, match: Match[Any, Any], notes: dict[str, object]) -> None:
        if ends := match.over and not self.match.over:
            notes |= {"finished": match.record.notes.get("finished") or self._device.now(), "unseen": True}
        match = self._noted(match, **notes)
        await self.slot.save(match.record, ends=ends)
        self._take(match)

    def _noted(self, match: Match[Any, Any], **notes: Any) -> Match[Any, Any]:
        match = match.noted(**written(**notes) | self.adapter.implied(match))
        before = read_connection(match.record.notes, own_phone=self._own_phone)
        return match if (now := before.after(match)) == before else match.noted(**written(connection=now))

    def _take(self, match: Match[Any, Any]) -> None:
        self.match = match
        self.notes: Notes = read_notes(self.adapter.notes, match.record.notes, own_phone=self._own_phone)
        seating = Seating.of(match.players, self.notes, self.adapter.may_leave)
        self._views: dict[Seat, Any] = {}
        self.seating: Seating = seating._replace(
            computer=seating.computer if self._computer else (),
            away=seating.away if seating.away and self.code else (),
        )

    def _tell_noted(self) -> None:
        for watcher in self.watchers:
            watcher.noted()

    def _tell(self, author: Seat | None) -> None:
        for watcher in self.watchers:
            watcher.changed(author)
        self.wake()

    def wake(self) -> None:
        """Have the computer think afresh, if it is to play."""
        self.close()
        self.trouble = None
        seat = next((seat for seat in self.seating.computer if self.view(seat).moves), None)
        if seat and self.connection.at_table:
            self._thinking = self._spawn(self._computer_plays(seat))

    async def _computer_plays(self, seat: Seat) -> None:
        assert self._computer
        try:
            move, notes = await self._computer(self.view(seat), self.notes)
            for watcher in self.watchers:
                await watcher.caught_up()
            # A change that is being saved stops this job when it lands. Our own save must not be stopped.
            async with self._saving:
                self._thinking = None
            await self.play(seat, move, **notes)
        except Refusal as refusal:
            self.trouble = refusal

    async def give_way_to(self, slot: Slot) -> None:
        """Another game takes this one's slot. The computer or a guest may have moved since it was read."""
        self.close()
        async with self._saving:
            await slot.catch_up_with(self.slot)

    def close(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

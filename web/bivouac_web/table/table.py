"""The game being played. Every move goes through it, whoever makes it, and is saved before it is shown."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from functools import cached_property
from typing import Any, Protocol

from bivouac_engine import DealCode, IllegalMove, Match, Refusal
from bivouac_engine.deals import code_of
from bivouac_engine.game import JsonObject, Seat

from ..device import Device
from ..kit.typed import plain, typed
from ..saves.filing import stem
from ..saves.notes import Notes
from ..saves.slots import Slot
from .customs import Customs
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
    """The live link to the other phones. It outlasts a game."""

    @property
    def states(self) -> Mapping[Seat, LinkState]: ...

    def move_to(self, table: "Table") -> None: ...

    def dismiss(self, seat: Seat) -> None: ...

    def close(self) -> None: ...


class Table:
    """It outlives its screens, and plays the computer's seats whether or not one is watching."""

    def __init__(
        self, slot: Slot, match: Match[Any, Any], customs: Customs, device: Device, spawn: Spawn
    ) -> None:
        self.slot, self.customs, self._device, self._spawn = slot, customs, device, spawn
        self.watchers: list[Watcher] = []
        self.link: Link | None = None
        self.trouble: Refusal | None = None
        """What keeps the computer from playing."""
        self.secret_shown = False
        self.setup = match.setup
        self._computer = customs.computer(device, self.setup)
        self._thinking: asyncio.Task[None] | None = None
        self._saving = asyncio.Lock()
        self._take(self._noted(match, id=stem(match.record).partition("-")[2]))

    @cached_property
    def code(self) -> DealCode | None:
        return code_of(self.match.record)

    @property
    def begun(self) -> bool:
        return bool(self.match.record.moves) or self.secret_shown

    @property
    def follows(self) -> bool:
        """This is a guest's table: it copies the host's, which alone can accept a move."""
        return self._kind(self.notes) == "guest"

    def _kind(self, notes: Notes) -> str:
        return "guest" if self.slot.kind == "own" and notes.live else self.slot.kind

    def written_notes(self, *keys: str) -> JsonObject:
        """As they are saved, to be sent to another phone."""
        return {key: value for key, value in self.match.record.notes.items() if key in keys}

    async def overtaken(self) -> bool:
        """Whether the save has changed behind this table. A game under way outlasts one that vanishes."""
        async with self._saving:
            return await self.slot.overtaken(or_emptied=self.match.over)

    def view(self, seat: Seat) -> Any:
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]

    async def play(self, seat: Seat, move: str, **notes: object) -> None:
        """Make a seat's move, and save it with these notes. Raises a `Refusal`, or `Overtaken`."""
        if self.follows:
            self.match.play_as(seat, move)
            await self.note(pending=move, **notes)
        else:
            await self.play_after(None, seat, move, **notes)

    async def play_after(self, moves: tuple[str, ...] | None, seat: Seat, move: str, **notes: object) -> None:
        """A move from another phone counts only if no other has come since the `moves` that it had seen."""
        async with self._saving:
            if moves not in (None, self.match.record.moves):
                raise IllegalMove("move-late")
            await self._save(self.match.play_as(seat, move), notes)
        self._tell(seat)

    async def follow(self, moves: tuple[str, ...], **notes: object) -> None:
        """Take the moves as another phone has ordered them: all, or none and a `Refusal`."""
        async with self._saving:
            known = self.match.record.moves
            agreed = next(count for count in range(len(known), -1, -1) if known[:count] == moves[:count])
            match = self.match.after(agreed)
            pending = self.notes.pending if self.notes.pending or moves == known else None
            for move in moves[agreed:]:
                # A guest's move waits its turn until its seat has made one.
                pending = None if any(match.offers(seat, move) for seat in self.seating.here) else pending
                match = match.play(move)
            if pending and not match.offers(self.seating.here[0], pending):
                pending = None
            await self._save(match, notes | {"pending": pending})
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
        if self.follows:
            return await self.note(pending="", **notes)
        async with self._saving:
            if seat != self.last_author:
                raise IllegalMove("not-your-move")
            await self._save(self.match.undo(), notes)
        return self._tell(None)

    async def note(self, **notes: object) -> None:
        """Save what must outlast a reload. `None` removes a note."""
        async with self._saving:
            await self._save(self.match, notes)
        self._tell_noted()

    async def reseat(self, seating: Seating, **notes: object) -> None:
        swapped = self.notes.swapped or (self.begun and seating.computer != self.seating.computer)
        live = [seat for seat in self.notes.live if seat in seating.away]
        seats = {"computer": seating.computer, "away": seating.away, "live": live, "swapped": swapped}
        await self.note(**{key: value or None for key, value in seats.items()}, **notes)
        self._tell(None)

    async def unlink(self, seat: Seat) -> None:
        """This seat plays on by code."""
        if self.link:
            self.link.dismiss(seat)
        async with self._saving:
            notes: dict[str, object] = {"live": [other for other in self.notes.live if other != seat] or None}
            if self.follows:
                notes |= self.customs.by_code(self.match, self.notes, seat)
                notes |= {"table_id": self.notes.id, "pending": None, "lobby": None, "computer": None}
            await self._save(self.match.after(0) if self.follows else self.match, notes)
        self._tell(None)

    async def _save(self, match: Match[Any, Any], notes: dict[str, object]) -> None:
        if ends := match.over and not self.match.over:
            notes |= {"finished": self._device.now(), "unseen": True}
        match = self._noted(match, **notes)
        await self.slot.save(match.record, ends=ends)
        self._take(match)

    def _noted(self, match: Match[Any, Any], **notes: object) -> Match[Any, Any]:
        match = match.noted(**plain(notes))
        given = typed(self.customs.notes, match.record.notes)
        return match.noted(**plain(self.customs.implied(match, given, self._kind(given))))

    def _take(self, match: Match[Any, Any]) -> None:
        self.match = match
        self.notes = typed(self.customs.notes, match.record.notes)
        seating = Seating.of(match.players, self.notes, guest=self.follows)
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
        if seat and not self.follows:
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

    def close(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

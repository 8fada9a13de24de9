"""The game being played. Every move goes through it, whoever makes it, and is saved before it is shown."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import cached_property
from typing import Any, Protocol

from bivouac_engine import DealCode, IllegalMove, Match, Refusal
from bivouac_engine.deals import code_of
from bivouac_engine.game import Seat

from ..device import Device
from ..kit.typed import plain, typed
from ..saves.filing import stem
from ..saves.slots import Slot
from .customs import Customs
from .seating import Seating

Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]


class Watcher(Protocol):
    def changed(self, author: Seat | None) -> None:
        """The `author` has made a move; or, with none, one was taken back or the seating has changed."""

    def caught_up(self) -> Awaitable[None]:
        """Wait until the last move has been shown."""


class Table:
    """It outlives its screens, and plays the computer's seats whether or not one is watching."""

    def __init__(
        self, slot: Slot, match: Match[Any, Any], customs: Customs, device: Device, spawn: Spawn
    ) -> None:
        self.slot, self.customs, self._device, self._spawn = slot, customs, device, spawn
        self.watchers: list[Watcher] = []
        self.trouble: Refusal | None = None
        """What keeps the computer from playing."""
        self.secret_shown = False
        self.setup = match.game.read_setup(match.record.setup)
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
        async with self._saving:
            match = self.match.play_as(seat, move)
            if match.over:
                notes |= {"finished": self._device.now(), "unseen": True}
            await self._save(match, notes, ends=match.over)
        self._tell(seat)

    @property
    def last_author(self) -> Seat | None:
        """The player who made the last move."""
        moves = self.match.record.moves
        before = self.match.after(len(moves) - 1)
        return next((seat for seat in self.seating.seats if moves and before.offers(seat, moves[-1])), None)

    async def take_back(self, seat: Seat, **notes: object) -> None:
        async with self._saving:
            if seat != self.last_author:
                raise IllegalMove("not-your-move")
            await self._save(self.match.undo(), notes)
        self._tell(None)

    async def note(self, **notes: object) -> None:
        """Save what must outlast a reload. `None` removes a note."""
        async with self._saving:
            await self._save(self.match, notes)

    async def reseat(self, seating: Seating, **notes: object) -> None:
        swapped = self.notes.swapped or (self.begun and seating.computer != self.seating.computer)
        await self.note(
            computer=seating.computer or None, away=seating.away or None, swapped=swapped or None, **notes
        )
        self._tell(None)

    async def _save(self, match: Match[Any, Any], notes: dict[str, object], *, ends: bool = False) -> None:
        match = self._noted(match, **notes)
        await self.slot.save(match.record, ends=ends)
        self._take(match)

    def _noted(self, match: Match[Any, Any], **notes: object) -> Match[Any, Any]:
        match = match.noted(**plain(notes))
        given = typed(self.customs.notes, match.record.notes)
        return match.noted(**plain(self.customs.implied(match, given, self.slot.kind)))

    def _take(self, match: Match[Any, Any]) -> None:
        self.match = match
        self.notes = typed(self.customs.notes, match.record.notes)
        seating = Seating.of(match.game.players(match.state), self.notes)
        self._views: dict[Seat, Any] = {}
        self.seating: Seating = seating._replace(
            computer=seating.computer if self._computer else (),
            away=seating.away if seating.away and self.code else (),
        )

    def _tell(self, author: Seat | None) -> None:
        for watcher in self.watchers:
            watcher.changed(author)
        self.wake()

    def wake(self) -> None:
        """Have the computer think afresh, if it is to play."""
        self.close()
        self.trouble = None
        if seat := next((seat for seat in self.seating.computer if self.view(seat).moves), None):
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

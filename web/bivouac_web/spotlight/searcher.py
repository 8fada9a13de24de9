"""One player's search for one card: their sand, a little one's finds, and the number on their dial."""

import asyncio
from typing import Any, NamedTuple

from bivouac_engine.spotlight.view import NightView

from ..screens.table_screen import TableScreen
from .finds import Finds
from .notes import NightNotes
from .sand import Sand

_LAST_CALL = 10
_TICKING = 5


class Search(NamedTuple):
    seat: int
    round: int
    weak: bool

    @property
    def key(self) -> str:
        return f"{self.round}/{self.seat}"


class Searcher:
    def __init__(
        self, screen: TableScreen[NightView, NightNotes, Any], search: Search, pause_key: str
    ) -> None:
        """Sand whose pause was never marked under `pause_key` has run ever since."""
        notes, device = screen.sitting.notes, screen.window.device
        self._screen = screen
        self._watch: asyncio.Task[None] | None = None
        self.search, self.eyes = search, notes.eyes_at(search.seat)
        self.sand = notes.sands.get(search.key, Sand.of(self.eyes))
        card = f"{notes.id}/{search.round}"
        self.finds = (
            Finds(device, screen.sitting.phones.slot, card, search.seat) if self.eyes.marks_finds else None
        )
        self.picked: int | None = None
        """On the dial, but not yet confirmed. It is never saved."""
        self.surprised = False
        """The sand ran out under their finger, which may still be tapping."""
        self._pause_key = f"{pause_key}/{search.seat}"
        # The last release kept one mark for all seats.
        began, _, stopped = (device.recall(self._pause_key) or device.recall(pause_key) or "").partition(" ")
        self.put_out(int(stopped) if began == str(self.sand.since) and stopped.isdecimal() else None)

    @property
    def found(self) -> int:
        return self.finds.count if self.finds else 0

    @property
    def number(self) -> int | None:
        """A little one's dial turns by itself to what they have found."""
        return self.found or None if self.picked is None else self.picked

    @property
    def locked(self) -> bool:
        """A little one's count is kept from the taps that were meant for the board."""
        return self.surprised and self.found > 0

    def run(self, sand: Sand) -> None:
        """The sand has been started, and saved."""
        self.sand, self.surprised, self._watch = sand, False, self._screen.spawn(self._watch_sand())

    async def _watch_sand(self) -> None:
        window, say = self._screen.window, self._screen.say
        while left := self.sand.left_at(window.device.now()):
            seconds = round(left / 1000)
            if seconds == _LAST_CALL:
                window.device.page.announce(say("seconds-left", count=seconds))
            if 0 < seconds <= _TICKING:
                window.cue("tap")
            await asyncio.sleep((left % 1000 or 1000) / 1000)
        self._watch, self.surprised = None, True
        self.put_out()
        window.cue("alarm")
        window.announce(say("time-up"))

    def put_out(self, moment: int | None = None) -> None:
        if self._watch:
            self._watch.cancel()
        if self.sand.running:
            device = self._screen.window.device
            moment = moment or device.now()
            # A closing page can't wait for a save, but it can still leave this mark.
            device.remember(self._pause_key, f"{self.sand.since} {moment}")
            self.sand = self.sand.stopped(moment)

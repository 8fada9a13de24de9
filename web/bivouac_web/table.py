"""The game being played. No move is made on it before it is saved."""

from __future__ import annotations

import asyncio
from collections import deque
from typing import TYPE_CHECKING, Generic

from bivouac_engine import Match
from bivouac_engine.game import JsonObject, State, View

from .saves.shelf import Overtaken
from .saves.slots import Slot
from .title import title_of

if TYPE_CHECKING:
    from .app import App


class Table(Generic[State, View]):
    def __init__(self, app: App, slot: Slot, match: Match[State, View]) -> None:
        self._app = app
        self._slot = slot
        self._saving = asyncio.Lock()
        self.match = match
        self._views: deque[tuple[State, str, View]] = deque(maxlen=4)
        self._tried: tuple[Match[State, View], str, Match[State, View]] | None = None

    def view(self, seat: str) -> View:
        return self._view_in(self.match, seat)

    def foresee(self, move: str, seat: str) -> View:
        """The view after a legal move, which is then quick to make. It may show what is still a secret."""
        return self._view_in(self._after(move), seat)

    def _view_in(self, match: Match[State, View], seat: str) -> View:
        """The latest are kept, as a drawing asks for one many times."""
        state = match.state
        for seen, by, view in self._views:
            if seen is state and by == seat:
                return view
        self._views.appendleft((state, seat, view := match.view(seat)))
        return view

    def _after(self, move: str) -> Match[State, View]:
        if not self._tried or self._tried[0] is not self.match or self._tried[1] != move:
            self._tried = self.match, move, self.match.play(move)
        return self._tried[2]

    @property
    def guided(self) -> bool:
        return self._slot.guided

    @property
    def notes(self) -> JsonObject:
        """They may come from an imported file: check the type of anything read here."""
        return self.match.record.notes

    @property
    def names(self) -> list[str]:
        return list(self.notes.get("names", []))

    async def play(self, move: str, **notes: object) -> None:
        """Make a move, and save it with these notes. A refusal is left for the app to show."""
        async with self._saving:
            await self._save(self._after(move).noted(**notes))
            self._app.moves_made += 1

    async def undo(self, **notes: object) -> None:
        async with self._saving:
            await self._save(self.match.undo().noted(**notes))
            self._app.moves_made += 1

    async def note(self, **notes: object) -> None:
        """Save what the screen needs after a reload. `None` removes a note."""
        async with self._saving:
            await self._save(self.match.noted(**notes))

    async def show(self, **notes: object) -> None:
        """As `note`, but drawn first. An app that is killed in that instant comes back without them."""
        async with self._saving:
            self.match = self.match.noted(**notes)
            await self._app.draw_before(self._save(self.match))

    async def check(self) -> None:
        """Raises `Overtaken` if another tab has played on."""
        async with self._saving:
            if await self._slot.overtaken():
                raise Overtaken

    async def _save(self, match: Match[State, View]) -> None:
        game = match.record.game
        if match.over and not self.match.over:
            match = match.noted(finished=self._app.device.now())
            if not self.guided:
                self._app.device.remember(f"playing/{game}", None)
        await self._slot.save(match, title_of(game).result(match) if match.over else None)
        self.match = match

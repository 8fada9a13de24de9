"""The game being played. No move is made on it before it is saved."""

from __future__ import annotations

import asyncio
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
        self._views: dict[str, tuple[State, View]] = {}

    def view(self, seat: str) -> View:
        """Kept until the next move, as a drawing asks for it many times."""
        state, known = self.match.state, self._views.get(seat)
        if known is None or known[0] is not state:
            known = self._views[seat] = state, self.match.view(seat)
        return known[1]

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
            await self._save(self.match.play(move).noted(**notes))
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

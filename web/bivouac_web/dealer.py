"""Putting a game on the table: dealt anew, from a code, or again."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from bivouac_engine import BadRecord, DealCode, Match, NewerRecord, Record
from bivouac_engine.deals import dealing

from .box import box_of
from .saves.names import welcome
from .saves.slots import Slot
from .table import Table
from .title import title_of

if TYPE_CHECKING:
    from .app import App


class Dealer:
    """Each way to start asks first if a game is in progress, and ends on the table's screen."""

    def __init__(self, app: App) -> None:
        self._app = app

    async def new(self, game: str, setup: Mapping[str, object], **notes: object) -> None:
        await self.from_code(DealCode.new(game, setup, self._app.device.seed()), **notes)

    async def from_code(self, code: DealCode, **notes: object) -> None:
        async def dealt() -> Record:
            return replace(await self.deal(code), notes=notes)

        await self._with_consent(code.game, dealt)

    async def deal(self, code: DealCode) -> Record:
        """The record alone, behind a sign, for a game that changes it before `start`."""
        app = self._app
        app.working = app.screen.say("dealing")
        app.refresh()
        return await app.work(dealing(code))

    async def again(self, match: Match[Any, Any], moves: int = 0, **notes: object) -> None:
        """The same deal as a new game, with its first `moves` already made."""
        record = match.after(moves).record
        await self.start(replace(record, notes=title_of(record.game).rematch_notes(record.notes) | notes))

    async def start(self, record: Record) -> None:
        """Put any record on the table. One with an `id` in its notes is resumed as that same game."""

        async def given() -> Record:
            return record

        await self._with_consent(record.game, given)

    async def _with_consent(self, game: str, record: Callable[[], Awaitable[Record]]) -> None:
        app, slot = self._app, Slot(self._app.shelf, game)
        try:
            current = await slot.load()
        except NewerRecord:
            return await app.go(f"/{game}/play", replace=True)
        except BadRecord:
            current = None
            app.notify(app.screen.say("damaged-kept"))

        async def sit_down() -> None:
            match = self._stamped(Match.replay(await record()))
            await slot.replace(current, match)
            await welcome(app.shelf, match.record.notes.get("names", []))
            app.device.remember(f"playing/{game}", "yes")
            app.device.ask_to_persist()
            await app.go(f"/{game}/play", replace=True)

        if current is None or current.over:
            return await sit_down()
        say = app.screen.say
        text = say("replace-text", game=box_of(game).name(say.language))
        app.screen.ask(
            say("replace-title"), text, yes=say("replace-yes"), no=say("replace-no"), then=sit_down
        )
        return None

    def _stamped(self, match: Match[Any, Any]) -> Match[Any, Any]:
        if "id" in match.record.notes:
            return match.noted()
        device = self._app.device
        return match.noted(id=f"{device.seed():08x}", started=device.now())

    async def guided_table(self, game: str) -> Table[Any, Any]:
        """The guided game has a slot of its own, so it never displaces a real one."""
        self._app.device.remember(f"guide-offered/{game}", "yes")
        slot = Slot(self._app.shelf, game, guided=True)
        match = await slot.load()
        if match is None or match.over or match.record.notes.get("language") != self._app.language:
            match = Match.replay(title_of(game).guide(self._app.language)).noted(language=self._app.language)
        return Table(self._app, slot, match)

    async def leave_guide(self, game: str) -> None:
        await self._app.shelf.write({Slot(self._app.shelf, game, guided=True).key: None})
        await self._app.go(f"/{game}", replace=True)

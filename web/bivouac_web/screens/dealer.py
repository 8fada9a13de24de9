"""Putting a game on the table: dealt anew, from a code, again, or where it was left."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bivouac_engine import BadRecord, DealCode, Match, NewerRecord, Record
from bivouac_engine.deals import dealing

from ..device import StorageError
from ..kit.slices import in_slices
from ..kit.typed import parsed, plain, typed
from ..saves.filing import deal_of, readable, slot_for, worth_keeping
from ..saves.lines import Line
from ..saves.logbook import Logbook
from ..saves.names import Preferences, listed, preferences, regulars
from ..saves.notes import Notes
from ..saves.progress import Progress, progress
from ..saves.rivals import same_deal
from ..saves.shelf import Shelf
from ..saves.slots import Slot
from ..saves.tally import Tally
from ..table.customs import Customs
from ..table.seating import Seating
from ..table.tables import Tables
from .window import Window

Change = Callable[[Record], Record]
_LATEST = 100


class Dealer:
    """One game's. Each way to start asks first if a game is in progress, and ends on the table's screen."""

    def __init__(
        self, window: Window, customs: Customs, tables: Tables, shelf: Shelf, logbook: Logbook
    ) -> None:
        self._window, self._tables, self._shelf, self._logbook = window, tables, shelf, logbook
        self.customs, self.box, self.game = customs, customs.box, customs.box.game

    async def regulars(self) -> list[str]:
        with suppress(StorageError):
            return await regulars(self._shelf)
        return []

    async def welcome(self, names: Sequence[str], *preferred: Preferences) -> None:
        """Make them regulars."""
        with suppress(StorageError):
            everyone = [*names, *await regulars(self._shelf)]
            await self._shelf.write(listed(everyone, await preferences(self._shelf), *preferred))

    async def playing(self) -> list[str]:
        """Who was last said to be playing the games for one."""
        names = parsed(self._window.device.recall("players"))
        return [name for name in await self.regulars() if name in names] if names else []

    def now_playing(self, names: Sequence[str]) -> None:
        self._window.device.remember("players", json.dumps(dict.fromkeys(names, True)))

    async def first_try(self, code: str) -> Line | None:
        """At that deal, among the latest games."""
        with suppress(StorageError):
            tally, lines = await self._logbook.tally(), await self._logbook.page(_LATEST)
            tries = [
                line for line in lines if line.result and not line.result.apart and same_deal(code, line.code)
            ]
            if first := min(tries, key=lambda line: line.order, default=None):
                return first._replace(marks=tally.marks_of(first))
        return None

    async def tally(self) -> Tally:
        with suppress(StorageError):
            return await self._logbook.tally()
        return Tally()

    async def preferences(self) -> Preferences:
        with suppress(StorageError):
            return await preferences(self._shelf)
        return {}

    async def progress(self) -> Progress:
        with suppress(StorageError):
            return (await progress(self._shelf, self._window.device, [self.game]))[self.game]
        return Progress()

    async def on_table(self) -> Record | None:
        with suppress(StorageError):
            return readable(await self._shelf.read(f"game/{self.game}"))
        return None

    async def beside_table(self) -> dict[str, Record]:
        """By key, the games in the other slots, and those that went to the logbook unfinished."""
        with suppress(StorageError):
            unfinished = (await self._logbook.tally()).unfinished
            keys = [f"log/{key}" for key, (_, game, _) in unfinished.items() if game == self.game]
            texts = await self._shelf.read_all([*await self._shelf.keys(f"game/{self.game}/"), *keys])
            return {key: record for key, text in texts.items() if (record := readable(text))}
        return {}

    async def new(self, setup: Mapping[str, object], changed: Change = replace, /, **notes: object) -> None:
        await self.from_code(DealCode.new(self.game, setup, self._window.device.seed()), changed, **notes)

    async def from_code(self, code: DealCode, changed: Change = replace, /, **notes: object) -> None:
        """The record may be `changed` once it has been dealt."""

        async def dealt() -> Record:
            self._window.wait(self.box.translator(self._window.language)("dealing"))
            return changed(await in_slices(dealing(code)))

        await self._with_consent(dealt, notes, notes)

    async def again(self, match: Match[Any, Any], moves: int = 0, /, **notes: object) -> None:
        """The same deal as a new game, with its first `moves` already made."""
        told = typed(Notes, match.record.notes)
        if moves > told.given:
            # The moves that are kept may be the coach's.
            notes = {"hints": told.hints} | notes
        moves = max(moves, told.given)
        await self.start(match.after(moves).record, **self.carried(match) | {"again": True} | notes)

    def carried(self, match: Match[Any, Any]) -> dict[str, object]:
        """The notes that the same players take to their next game. Other phones are invited anew."""
        notes = match.record.notes | self.customs.implied(
            match, typed(self.customs.notes, match.record.notes), "game"
        )
        return {key: notes.get(key) for key in self.customs.carried} | {
            "lobby": bool(notes.get("away")) and not notes.get("afar")
        }

    async def start(self, record: Record, /, **notes: object) -> None:
        """Put any record on the table. With no `notes`, one that has an `id` is resumed as that same game."""

        async def given() -> Record:
            return record

        await self._with_consent(given, notes, notes or record.notes)

    def route_to(self, slot: str) -> str:
        return f"/{self.game}/play{slot.removeprefix(f'game/{self.game}')}"

    async def _with_consent(
        self, dealt: Callable[[], Awaitable[Record]], notes: dict[str, object], placing: dict[str, object]
    ) -> None:
        """`placing` is the notes that tell which slot it takes."""
        if notes.get("afar"):
            notes = placing = notes | self._tables.stamp()
        window, slot = self._window, Slot(self._shelf, slot_for(self.game, typed(Notes, placing)))
        say, current = self.box.translator(window.language), None
        try:
            current = await slot.load()
        except NewerRecord:
            return await window.go(self.route_to(slot.key), replace=True)
        except BadRecord:
            window.notify(say("damaged-kept"))
        except StorageError:
            # If a game is there, it goes to the logbook when the store answers again.
            pass

        async def sit_down() -> None:
            record = await dealt()
            if notes or "id" not in record.notes:
                record = await self._as_new(record, notes, current)
            await self._tables.lay(slot, record, self.customs)
            if slot.key == f"game/{self.game}":
                window.device.remember(f"playing/{self.game}", "yes")
            window.device.ask_to_persist()
            await window.go(self.route_to(slot.key), replace=True)

        if current is None or current.over:
            return await sit_down()
        text = say("replace-text" if worth_keeping(current.record) else "replace-unplayed")
        return window.ask(
            say("replace-title"), text, yes=say("replace-yes"), no=say("replace-no"), then=sit_down
        )

    async def _as_new(
        self, record: Record, notes: dict[str, object], leaving: Match[Any, Any] | None
    ) -> Record:
        met = bool(leaving and worth_keeping(leaving.record) and deal_of(leaving.record) == deal_of(record))
        given = {key: value for key, value in plain(notes or record.notes).items() if value}
        if any((told := typed(self.customs.notes, given)).names):
            await self.welcome(told.names, self.customs.preferences(told))
        with suppress(StorageError):
            met = met or await self._logbook.has_met(record)
        if not any(told.names) and (by := await self.playing()):
            match = Match.replay(record)
            people = Seating.of(match.players, told).people
            given |= {"by": by} if len(people) == 1 else {}
        return replace(record, notes=given | ({"again": True} if met else {}))

    async def put_away(self, corner: str) -> None:
        """Empty a corner, so that the next game takes it without a question."""
        await self._tables.clear(f"game/{self.game}/{corner}")

    async def leave_guide(self) -> None:
        await self._tables.clear(f"guide/{self.game}")
        await self._window.go(f"/{self.game}", replace=True)

    async def leave(self, slot: str) -> None:
        await self._tables.clear(slot)
        await self._window.go("/", replace=True)

    async def sit_afresh(self, code: DealCode, notes: Notes) -> None:
        """A player's own phone, from the first move of the same deal."""
        kept = {key: getattr(notes, key) for key in (*self.customs.named, *self.customs.seated)}
        await self._tables.own(self.customs, code, plain(kept))
        await self._window.go(f"/{self.game}/seat", replace=True)

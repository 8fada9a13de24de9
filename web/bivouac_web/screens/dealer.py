"""Putting a game on the table: dealt anew, from a code, again, or where it was left."""

import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bivouac_engine import BadRecord, DealCode, Match, NewerRecord, Record
from bivouac_engine.deals import dealing
from bivouac_engine.game import JsonObject

from ..device import StorageError
from ..kit.slices import in_slices
from ..kit.typed import parsed
from ..saves.connections import ByCode, ByMessage
from ..saves.filing import deal_of, digest, slot_for, worth_keeping
from ..saves.notes import Notes
from ..saves.slots import Slot
from ..saves.stored_notes import lineup, noted, notes_of, read_notes, written
from ..table.adapter import GameAdapter
from ..table.table import Table
from ..table.tables import Tables
from .history import History
from .names import check_seats, settle
from .window import Window

Change = Callable[[Record], Record]


def _those_set(notes: JsonObject) -> JsonObject:
    """Without those that are empty or false. Zero is a number."""
    return {name: value for name, value in notes.items() if value or type(value) is int}


class Dealer:
    """It starts one title's games. It asks first if one is in progress, and ends on the table's screen."""

    def __init__(self, window: Window, adapter: GameAdapter, tables: Tables, history: History) -> None:
        self._window, self._tables, self.history, self.roster = window, tables, history, history.roster
        self.adapter, self.box, self.game = adapter, adapter.box, adapter.box.game

    async def new(self, setup: Mapping[str, object], changed: Change = replace, /, **notes: Any) -> None:
        """A new deal, for the players whose `names` were typed."""
        await self._for_players(setup, self._window.device.seed(), changed, notes)

    async def rematch(
        self, last: Notes, setup: Mapping[str, object], changed: Change = replace, /, **notes: Any
    ) -> None:
        """As `new`. By message, both phones come to the same game, whichever of them asks for it."""
        id = await self._agreed_id(last, "rematch")
        await self._for_players(
            setup, int(id, 16) if id else self._window.device.seed(), changed, notes | {"id": id}
        )

    async def as_last_time(self) -> None:
        """A new deal, with the setup and the players of the last game that was started here."""
        last = parsed(self._window.device.recall(f"last/{self.game}"))
        with suppress(BadRecord):
            if isinstance(setup := last.get("setup"), dict) and isinstance(notes := last.get("notes"), dict):
                await self.new(setup, **notes)

    async def anew(self, match: Match[Any, Any]) -> None:
        """Another deal, with the choices and the players of this game."""
        last = notes_of(match.record)
        notes = lineup(match.record, self.adapter.notes) | {"connection": last.connection.for_next_game()}
        await self.rematch(last, match.setup, **notes)

    async def _agreed_id(self, last: Notes, sequel: str) -> str:
        """The id that both phones give a sequel by message; none if that game has been here and gone."""
        if not isinstance(last.connection, ByMessage):
            return ""
        next_game = Record(self.game, {}, {}, notes={"id": (id := digest(last.id, sequel)[:8])})
        under_way = any(saved.slot == id for saved in (await self.history.progress()).saved)
        return id if under_way or not await self._tables.remembered_seat(next_game) else ""

    async def _for_players(
        self, setup: Mapping[str, object], seed: int, changed: Change, notes: JsonObject
    ) -> None:
        async def seated(names: list[str]) -> None:
            check_seats(names)
            told: JsonObject = notes | {"names": any(names) and names}

            def noting(dealt: Record) -> Record:
                record = changed(dealt)
                self._remember_choices(dealt.setup if record == dealt else None, _those_set(written(**told)))
                return record

            await self.from_code(DealCode.new(self.game, setup, seed), noting, **told)

        say = self.box.translator(self._window.language)
        await settle(self._window, self.roster, say, notes.get("names") or (), seated)

    def _remember_choices(self, setup: JsonObject | None, notes: JsonObject) -> None:
        """For `as_last_time`. With no `setup`, the game is more than its setup says, and can't be had so."""
        told = read_notes(Notes, notes)
        if not (told.connection.private or told.mode.slot):
            last = None if setup is None else json.dumps({"setup": setup, "notes": notes})
            self._window.device.remember(f"last/{self.game}", last)

    async def from_code(self, code: DealCode, changed: Change = replace, /, **notes: Any) -> None:
        """The record may be `changed` once it has been dealt."""

        async def dealt() -> Record:
            self._window.wait(self.box.translator(self._window.language)("dealing"))
            return changed(await in_slices(dealing(code)))

        await self._with_consent(dealt, written(**notes), is_new=True)

    async def again(self, match: Match[Any, Any], moves: int = 0, /, **notes: object) -> None:
        """The same deal as a new game for the same players, with its first `moves` already made."""
        last = notes_of(match.record)
        # The moves that are kept may be the coach's.
        hints = moves > last.mode.given and (last.hints or None)
        kept = lineup(match.record, self.adapter.notes) | {"id": await self._agreed_id(last, "again")}
        kept |= {"connection": last.connection.for_next_game(), "again": True, "hints": hints}
        await self.start(match.after(max(moves, last.mode.given)).record, **kept | notes)

    async def start(self, record: Record, /, **notes: Any) -> None:
        """Put any record on the table. With no `notes`, one that has an `id` is resumed as that same game."""

        async def given() -> Record:
            return record

        is_new = bool(notes) or "id" not in record.notes
        await self._with_consent(given, written(**notes) or record.notes, is_new=is_new)

    def route_to(self, slot: str, page: str = "play") -> str:
        return f"/{self.game}/{page}{slot.removeprefix(f'game/{self.game}')}"

    async def _with_consent(
        self, dealt: Callable[[], Awaitable[Record]], notes: JsonObject, *, is_new: bool
    ) -> None:
        if is_new:
            notes = self._tables.stamp() | _those_set(notes)
        told = read_notes(self.adapter.notes, notes)
        window, slot = self._window, Slot(self.history.shelf, slot_for(self.game, told))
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
            if is_new:
                record = await self._as_new(replace(record, notes=notes), current)
            await self._leave_own_phone(await self._tables.lay(slot, record, self.adapter))
            window.device.ask_to_persist()
            await window.go(self.route_to(slot.key), replace=True)

        same_game = current is not None and notes_of(current.record).id == told.id
        if same_game and is_new:
            return await window.go(self.route_to(slot.key), replace=True)
        if current is None or current.over or same_game:
            return await sit_down()
        text = say("replace-text" if worth_keeping(current.record) else "replace-unplayed")
        return window.ask(
            say("replace-title"), text, yes=say("replace-yes"), no=say("replace-no"), then=sit_down
        )

    async def _as_new(self, record: Record, leaving: Match[Any, Any] | None) -> Record:
        """With the notes that this phone adds: who is playing, and whether it knows the deal."""
        notes: JsonObject = (
            {"again": True} if await self.has_met(record, leaving.record if leaving else None) else {}
        )
        if any((told := notes_of(record, self.adapter.notes)).names):
            await self.roster.welcome(told.names, self.adapter.preferences(told))
        elif by := self.roster.playing(await self.roster.read()):
            people = set(Match.replay(record).players) - set(told.computer)
            notes |= {"by": by} if len(people) == 1 else {}
        return replace(record, notes=record.notes | notes)

    async def has_met(self, record: Record, on_table: Record | None) -> bool:
        """Whether its deal has been begun on this phone."""
        if on_table and worth_keeping(on_table) and deal_of(on_table) == deal_of(record):
            return True
        with suppress(StorageError):
            return await self.history.logbook.has_met(record)
        return False

    async def _leave_own_phone(self, table: Table) -> None:
        """A phone that becomes the table no longer sits beside it."""
        if self.box.has_own_phones and (
            own := await self._tables.if_readable(f"own/{self.game}", self.adapter)
        ):
            told = own.connection.table_id if isinstance(own.connection, ByCode) else ""
            if table.notes.id in (own.notes.id, told):
                await self._tables.clear(own.slot.key)

    async def put_away(self, slot: str) -> None:
        """Empty a mode's slot, so that the next game takes it without a question."""
        await self._tables.clear(f"game/{self.game}/{slot}")

    async def leave(self, slot: str, route: str = "/") -> None:
        await self._tables.clear(slot)
        await self._window.go(route, replace=True)

    async def sit_afresh(self) -> None:
        """A player's own phone, from the first move of the same deal."""
        if (table := await self._tables.own_phone(self.adapter)) and table.code:
            seat = table.connection.seat if isinstance(table.connection, ByCode) else None
            kept = replace(table.match.record, notes=lineup(table.match.record, self.adapter.notes))
            await self._tables.by_code(
                self.adapter, table.code, noted(kept, connection=ByCode(seat=seat)).notes
            )
        await self._window.go(f"/{self.game}/seat", replace=True)

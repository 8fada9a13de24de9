"""The place of one game in progress."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bivouac_engine import BadRecord, Match, NewerRecord, Record
from bivouac_engine.record_file import read_record

from ..device import StorageError
from .filing import Writes, filed, game_id, is_among, readable, set_aside, text_of, withdrawn, worth_keeping
from .shelf import Shelf, WriteConflict
from .stored_notes import travelling


async def beside_table(shelf: Shelf, game: str, unfinished: Mapping[str, list[str]]) -> dict[str, Record]:
    """By key, a title's games in its modes' slots, and those of the logbook's `unfinished` that are its own.

    Raises `StorageError`.
    """
    logged = [f"log/{key}" for key, (_, title, _) in unfinished.items() if title == game]
    texts = await shelf.read_all([*await shelf.keys(f"game/{game}/"), *logged])
    return {key: record for key, text in texts.items() if (record := readable(text))}


class Slot:
    """It writes only over what it last read, so that two tabs can't undo each other.

    `game/<game>…` is a real game's, `own/<game>` a player's own phone's, and `guide/<game>` is never logged.
    """

    def __init__(self, shelf: Shelf, key: str) -> None:
        self._shelf = shelf
        self._seen: str | None = None
        self.key = key
        self.kind, self._game = key.split("/")[:2]

    async def load(self) -> Match[Any, Any] | None:
        """The game that is here.

        Raises `StorageError`; `NewerRecord`, leaving it untouched; or `BadRecord`, having set it aside.
        """
        self._seen = text = await self._shelf.read(self.key)
        if text is None:
            return None
        try:
            match = Match.replay(read_record(text))
            if match.record.game != self._game:
                raise BadRecord("record-field", key="game")
        except NewerRecord:
            raise
        except BadRecord:
            await self._write(None, set_aside(self.key, text))
            raise
        return match

    async def changed_elsewhere(self, *, or_emptied: bool = False) -> bool:
        """Whether another tab has written here. Raises `StorageError`."""
        text = await self._shelf.read(self.key)
        return text != self._seen and (text is not None or or_emptied)

    async def catch_up_with(self, ours: "Slot") -> None:
        """What this same tab has written here is no conflict."""
        with suppress(StorageError):
            self._seen = self._seen if await ours.changed_elsewhere(or_emptied=True) else ours._seen

    async def save(self, record: Record, *, ends: bool = False) -> None:
        """A game enters the logbook in the same write as the move that `ends` it, or says who played."""
        changes: Writes = {}
        if ends or {"signed", "finished"} <= record.notes.keys():
            changes = await self._filed(record)
        elif "finished" not in record.notes and self.key.endswith(f"/{record.notes.get('id')}"):
            # Another tab may have left this game by message, which put it in the logbook.
            changes = withdrawn(record, await self._copies(record))
        await self._write(record, changes)

    async def replace(self, record: Record | None, *, over: bool = False) -> None:
        """The game that was here goes to the logbook. This one leaves it, or enters it if it is `over`."""
        changes: Writes = {}
        if record and over:
            changes = await self._filed(record)
        elif self.kind == "game" and record:
            copies = await self._copies(record)
            changes = withdrawn(record, copies)
            if is_among(record, {key: text for key, text in copies.items() if key not in changes}):
                raise WriteConflict
        if self.kind == "game" and (leaving := readable(self._seen)) and worth_keeping(leaving):
            changes |= filed(
                leaving, await self._copies(leaving) | {self.key: text_of(record) if record else ""}
            )
        await self._write(record, changes)

    async def _filed(self, record: Record) -> Writes:
        """A linked guest logs the table's game. A phone that plays by code has no moves to log."""
        if self.kind == "guide" or not record.moves:
            return {}
        kept = record if self.kind == "game" else travelling(record)
        return filed(kept, await self._copies(record))

    async def _copies(self, record: Record) -> dict[str, str]:
        return await self._shelf.scan_or_held(f"log/{game_id(record)}")

    async def _write(self, record: Record | None, changes: Writes) -> None:
        # What could not be read back is refused now, while it can still be put right.
        text = text_of(Record.from_json(record.to_json())) if record else None
        await self._shelf.write({**changes, self.key: text}, {self.key: self._seen})
        self._seen = text

"""The place of one game in progress."""

from typing import Any

from bivouac_engine import BadRecord, Match, NewerRecord, Record
from bivouac_engine.record_file import read_record

from .filing import Writes, filed, is_among, readable, set_aside, stem, text_of, withdrawn, worth_keeping
from .shelf import Overtaken, Shelf


class Slot:
    """It writes only over what it last read, so that two tabs can't undo each other.

    `game/<game>…` is a real game's. `guide/<game>` and `own/<game>`, a player's own phone, are never logged.
    """

    def __init__(self, shelf: Shelf, key: str) -> None:
        self._shelf = shelf
        self._seen: str | None = None
        self.key = key
        self.kind, self._game = key.split("/")[:2]

    async def load(self) -> Match[Any, Any] | None:
        """Raises `StorageError`; `NewerRecord`, leaving it untouched; or `BadRecord`, having set it aside."""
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

    async def overtaken(self, *, or_emptied: bool = False) -> bool:
        """Raises `StorageError`."""
        text = await self._shelf.read(self.key)
        return text != self._seen and (text is not None or or_emptied)

    async def save(self, record: Record, *, ends: bool = False) -> None:
        """A game enters the logbook in the same write as the move that `ends` it, or says who played."""
        logs = self.kind == "game" and (ends or {"signed", "finished"} <= record.notes.keys())
        await self._write(record, filed(record, await self._kin(record)) if logs else {})

    async def replace(self, record: Record | None) -> None:
        """The game that was here goes to the logbook, and this one leaves it if it is being resumed."""
        changes: Writes = {}
        if self.kind == "game" and record:
            kin = await self._kin(record)
            changes = withdrawn(record, kin)
            if is_among(record, {key: text for key, text in kin.items() if key not in changes}):
                raise Overtaken
        if self.kind == "game" and (leaving := readable(self._seen)) and worth_keeping(leaving):
            changes |= filed(
                leaving, await self._kin(leaving) | {self.key: text_of(record) if record else ""}
            )
        await self._write(record, changes)

    async def _kin(self, record: Record) -> dict[str, str]:
        return await self._shelf.scan_or_held(f"log/{stem(record)}")

    async def _write(self, record: Record | None, changes: Writes) -> None:
        # What could not be read back is refused now, while it can still be put right.
        text = text_of(Record.from_json(record.to_json())) if record else None
        await self._shelf.write({**changes, self.key: text}, {self.key: self._seen})
        self._seen = text

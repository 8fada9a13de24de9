"""The one game in progress of each title."""

from __future__ import annotations

import zlib
from typing import TYPE_CHECKING, Any

from bivouac_engine import BadRecord, Match, NewerRecord, Record
from bivouac_engine.record_file import read_record

from .keys import daily_of, filed, log_key, text_of
from .shelf import Shelf

if TYPE_CHECKING:
    from ..title import Result


class Slot:
    """It writes only over what it last read, so that two tabs can't undo each other."""

    def __init__(self, shelf: Shelf, game: str, *, guided: bool = False) -> None:
        self._shelf = shelf
        self._game = game
        self._seen: str | None = None
        self._counted = False
        self.guided = guided
        self.key = f"{'guide' if guided else 'game'}/{game}"

    async def load(self) -> Match[Any, Any] | None:
        """Raises `NewerRecord`, leaving it untouched, or `BadRecord`, having set it aside."""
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
            await self._shelf.write(set_aside(self.key, text), {self.key: text})
            self._seen = None
            raise
        self._counted = match.over
        return match

    async def peek(self) -> Record | None:
        """The record, without replaying it or setting it aside. Raises `BadRecord`."""
        text = await self._shelf.read(self.key)
        return None if text is None else read_record(text)

    async def overtaken(self) -> bool:
        return await self._shelf.read(self.key) not in (self._seen, None)

    async def save(self, match: Match[Any, Any], result: Result | None) -> None:
        """A finished game enters the logbook in the same write as its last move."""
        record = match.record
        changes = {} if result is None or self.guided else filed(record, result)
        if changes and not self._counted:
            changes[f"uncounted/{log_key(record)}"] = changes[f"line/{log_key(record)}"]
            day = daily_of(record)
            if day and await self._shelf.read(f"daily/{record.game}/{day}") is None:
                changes[f"daily/{record.game}/{day}"] = log_key(record)
        await self._write(match, changes)

    async def replace(self, current: Match[Any, Any] | None, match: Match[Any, Any]) -> None:
        """An unfinished game goes to the logbook, from where it can be resumed."""
        key = log_key(match.record)
        changes: dict[str, str | None] = {f"log/{key}": None, f"line/{key}": None}
        if current and not current.over and current.record.moves:
            changes |= filed(current.record, None)
        await self._write(match, changes)

    async def _write(self, match: Match[Any, Any], changes: dict[str, str | None]) -> None:
        text = text_of(match.record)
        await self._shelf.write({**changes, self.key: text}, {self.key: self._seen})
        self._seen, self._counted = text, match.over


def set_aside(key: str, text: str) -> dict[str, str | None]:
    return {key: None, f"damaged/{key}/{zlib.crc32(text.encode(errors='replace')):08x}": text}

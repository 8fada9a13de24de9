"""Past games. The records are all that counts: their lines and the tally are kept only to be quick.

So opening the logbook reads one page and the overview, however many games there are.
Reads raise `StorageError`.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bivouac_engine import BadRecord, Match, NewerRecord, Record
from bivouac_engine.record_file import read_record
from bivouac_engine.work import Work

from ..device import StorageError
from ..kit.slices import in_slices
from .filing import (
    Writes,
    covers,
    deal_of,
    filed,
    log_key,
    logged,
    readable,
    set_aside,
    signature,
    slot_of,
    stem,
    stem_of_key,
    text_of,
)
from .lines import Judge, Line, sealed
from .names import regulars
from .shelf import Overtaken, Shelf
from .tally import Overview, Tally

_QUICKLY_REPLAYED = 30
_SEARCHED_AT_ONCE = 100


class Logbook:
    def __init__(self, shelf: Shelf, judge: Judge, excuse: Callable[[], None]) -> None:
        """`excuse` is called before a wait that will be noticed."""
        self._shelf, self.judge, self._excuse = shelf, judge, excuse

    async def overview(self) -> Overview:
        if await self._shelf.keys("uncounted/", 1):
            return await self.tally()
        if overview := Overview.read(await self._shelf.read("overview")):
            return overview
        return await self.tally(rewrite=True)

    async def tally(self, *, rewrite: bool = False) -> Tally:
        """The stored one with the games finished since; or, if that will not do, a count of every line."""
        uncounted, text = await self._shelf.scan("uncounted/"), await self._shelf.read("tally")
        tally, keys = Tally.read(text), [key.removeprefix("uncounted/") for key in uncounted]
        if tally and not (uncounted or rewrite):
            return tally
        writes: Writes = dict.fromkeys(uncounted)
        counted, lines = await self._stored_lines(keys), await self._made_lines(keys, writes)
        if not (tally and _bring_up(tally, keys, counted, lines)):
            others = {key.removeprefix("log/") for key in await self._shelf.keys("log/")} - set(keys)
            lines |= await self._lines(sorted(others), writes)
            tally = await in_slices(_counted(lines))
        # Whoever comes next counts again if another tab wrote meanwhile, or if there is no room.
        with suppress(Overtaken, StorageError):
            await self._shelf.write_or_fail(writes | tally.stored(), uncounted | {"tally": text})
        return tally

    async def page(self, count: int, before: str | None = None) -> list[Line]:
        """The latest lines, by the moment when their games began."""
        keys = [
            key.removeprefix("log/")
            for key in await self._shelf.keys("log/", count, before and f"log/{before}")
        ]
        lines = await self._stored_lines(keys)
        if lost := [key for key in keys if key not in lines]:
            with suppress(StorageError):
                await self._shelf.write_or_fail({f"uncounted/{key}": "" for key in lost})
            lines |= await self._made_lines(lost, {})
        found = [lines[key] for key in keys if key in lines]
        return (
            found + await self.page(count - len(found), keys[-1])
            if len(found) < len(keys) == count
            else found
        )

    async def regulars(self) -> list[str]:
        return await regulars(self._shelf)

    async def page_of(self, name: str, count: int, before: str) -> list[Line]:
        """One player's finished games, from before a key."""
        found: list[Line] = []
        while len(found) < count and (lines := await self.page(_SEARCHED_AT_ONCE, before)):
            found += [line for line in lines if line.result and name in line.players]
            before = lines[-1].key
        return found[:count]

    async def lines(self, keys: list[str]) -> dict[str, Line]:
        """Those of some keys that the tally names."""
        return await self._lines(keys, {})

    async def _lines(self, keys: list[str], writes: Writes) -> dict[str, Line]:
        lines = await self._stored_lines(keys)
        return lines | await self._made_lines([key for key in keys if key not in lines], writes)

    async def _stored_lines(self, keys: list[str]) -> dict[str, Line]:
        texts = await self._shelf.read_all([f"line/{key}" for key in keys])
        return {line.key: line for key in keys if (line := Line.read(texts.get(f"line/{key}")))}

    async def _made_lines(self, keys: list[str], writes: Writes) -> dict[str, Line]:
        """Lines made from their records. What has to be written for them is added to `writes`."""
        if len(keys) > _QUICKLY_REPLAYED:
            self._excuse()
        texts = await self._shelf.read_all([f"log/{key}" for key in keys])

        def making() -> Work[dict[str, Line]]:
            lines = {}
            for key in keys:
                writes[f"line/{key}"] = None
                if (text := texts.get(f"log/{key}")) is not None:
                    try:
                        lines[key] = Line.of(key, Match.replay(read_record(text)), self.judge)
                        writes[f"line/{key}"] = sealed(lines[key])
                    except BadRecord as refusal:
                        writes.update({} if _is_newer(refusal) else set_aside(f"log/{key}", text))
                yield
            return lines

        return await in_slices(making())

    async def match(self, key: str) -> Match[Any, Any] | None:
        """Raises `NewerRecord`, leaving it untouched, or `BadRecord`, having set it aside."""
        text = await self._shelf.read(f"log/{key}")
        try:
            return None if text is None else Match.replay(read_record(text))
        except BadRecord as refusal:
            if not _is_newer(refusal):
                await self._shelf.write(logged(key, None) | set_aside(f"log/{key}", text or ""))
            raise

    async def linked(self, key: str) -> Match[Any, Any] | None:
        """As `match`, for an address. The first release's keys, and its links, stop at the stem."""
        if match := await self.match(key):
            return match
        for other, text in (await self._shelf.scan(f"log/{stem_of_key(key)}")).items():
            if (record := readable(text)) and f"{log_key(record)}-".startswith(f"{key}-"):
                return await self.match(other.removeprefix("log/"))
        return None

    async def kin_of(self, record: Record) -> Record | None:
        """The furthest copy of the same game."""
        copies = filter(
            None, map(readable, (await self._shelf.scan_or_held(f"log/{stem(record)}-")).values())
        )
        return max(copies, key=lambda copy: len(copy.moves), default=None)

    async def has_met(self, record: Record) -> bool:
        deal = deal_of(record)
        return (await self.tally()).has_met(deal) or await self._shelf.read(f"met/{deal}") is not None

    async def delete(self, key: str) -> None:
        """The phone remembers the deal, so that deleting a loss earns no second first try."""
        changes, expected = logged(key, None), {}
        if record := readable(await self._shelf.read(f"log/{key}")):
            changes[f"met/{deal_of(record)}"] = ""
            expected = await self._on_table(record)
        await self._shelf.write(changes | dict.fromkeys(expected), expected)

    async def sign(self, record: Record, names: Sequence[str], now: int) -> None:
        """Say who played a finished game."""
        notes = signature(record, names, now)
        signed = replace(record, notes=record.notes | notes)
        changes = filed(signed, await self._shelf.scan(f"log/{stem(record)}"))
        for slot, text in (expected := await self._on_table(signed)).items():
            there = read_record(text)
            changes[slot] = text_of(replace(there, notes=there.notes | notes))
        await self._shelf.write(changes, expected)

    async def _on_table(self, record: Record) -> dict[str, str]:
        """Its slot and text, if its end screen is still up, from where an export would bring it back."""
        text = await self._shelf.read(slot := slot_of(record))
        there = readable(text)
        return (
            {slot: text} if text and there and covers(record, there) and record.moves == there.moves else {}
        )


def _is_newer(refusal: BadRecord) -> bool:
    return isinstance(refusal, NewerRecord) or refusal.reason == "record-game"


def _bring_up(tally: Tally, keys: list[str], counted: dict[str, Line], lines: dict[str, Line]) -> bool:
    """Count what has changed. False if it is more than new games that finished after all the others."""
    for key in keys:
        if tally.unfinished.pop(key, None) is None and (
            key not in lines or sealed(counted.get(key, lines[key])) != sealed(lines[key])
        ):
            return False
    for line in sorted(lines.values(), key=lambda line: line.order):
        if line.result and line.order <= tally.last:
            return False
        tally.count(line)
    return True


def _counted(lines: dict[str, Line]) -> Work[Tally]:
    tally = Tally()
    for line in sorted(lines.values(), key=lambda line: line.order):
        tally.count(line)
        yield
    return tally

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
from .counting import Damaged, ReadLines, count_all, count_changes
from .filing import (
    Writes,
    covers,
    deal_of,
    filed,
    game_id,
    game_id_in,
    log_key,
    logged,
    readable,
    set_aside,
    signature,
    slot_of,
    text_of,
    withdrawn,
)
from .keepsakes import Keepsakes, keeping
from .lines import Judge, Line, sealed
from .players import Players, name_key
from .roster import read_players
from .shelf import Shelf, WriteConflict
from .tally import Overview, Tally
from .upgrades import is_earlier_key

_QUICKLY_REPLAYED = 30
_SEARCHED_AT_ONCE = 100
_READ_AT_ONCE = 500


class Logbook:
    def __init__(self, shelf: Shelf, judge: Judge, on_slow: Callable[[], None]) -> None:
        """`on_slow` is called before a wait that will be noticed."""
        self._shelf, self.judge, self._on_slow = shelf, judge, on_slow

    async def overview(self) -> Overview:
        if await self._shelf.keys("uncounted/", 1):
            return await self.tally()
        if overview := Overview.read(await self._shelf.read("overview")):
            return overview
        return await self.tally(rewrite=True)

    async def tally(self, *, rewrite: bool = False) -> Tally:
        """The stored one, brought up to date; or, if that can't be read, a count of every line."""
        uncounted, text = await self._shelf.scan("uncounted/"), await self._shelf.read("tally")
        tally, keys = Tally.read(text), [key.removeprefix("uncounted/") for key in uncounted]
        if tally and not (uncounted or rewrite):
            return tally
        writes: Writes = dict.fromkeys(uncounted)
        players = await read_players(self._shelf)

        async def read_lines(keys: list[str]) -> dict[str, Line]:
            return await self._lines(keys, writes, players)

        gone, made = await self._stored_lines(keys), await self._made_lines(keys, writes)
        come = [line.among(players) for line in made.values()]
        counted, figures = None, Writes()
        # A game that has gone with its line can't be found in the count.
        if tally and all(key in made or key in gone for key in keys):
            with suppress(Damaged):
                counted = await count_changes(
                    self._shelf, tally, list(gone.values()), come, read_lines, figures
                )
        if counted is None:
            others, figures = await self._all_lines_but(keys, read_lines), Writes()
            counted = await count_all(self._shelf, [*come, *others], figures)
        # Whoever comes next counts again if another tab wrote meanwhile, or if there is no room.
        with suppress(WriteConflict, StorageError):
            await self._shelf.write_or_fail(writes | figures | counted.stored(), uncounted | {"tally": text})
        return counted

    async def _all_lines_but(self, keys: list[str], read_lines: ReadLines) -> list[Line]:
        """A few hundred at a time, so that the page goes on drawing."""
        others = sorted({key.removeprefix("log/") for key in await self._shelf.keys("log/")} - set(keys))
        if len(others) > _READ_AT_ONCE:
            self._on_slow()
        parts = [
            await read_lines(others[at : at + _READ_AT_ONCE]) for at in range(0, len(others), _READ_AT_ONCE)
        ]
        return [line for part in parts for line in part.values()]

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

    async def page_of(self, name: str, count: int, before: str, players: Players) -> list[Line]:
        """One player's finished games, from before a key."""
        found: list[Line] = []
        while len(found) < count and (lines := await self.page(_SEARCHED_AT_ONCE, before)):
            finished = (line.among(players) for line in lines if line.result)
            found += [line for line in finished if name_key(name) in map(name_key, line.players)]
            before = lines[-1].key
        return found[:count]

    async def lines(self, keys: list[str]) -> dict[str, Line]:
        """Those of some keys that the tally names."""
        return await self._lines(keys, {}, Players())

    async def _lines(self, keys: list[str], writes: Writes, players: Players) -> dict[str, Line]:
        lines = await self._stored_lines(keys)
        lines |= await self._made_lines([key for key in keys if key not in lines], writes)
        return {key: line.among(players) for key, line in lines.items()} if players.aliases else lines

    async def _stored_lines(self, keys: list[str]) -> dict[str, Line]:
        texts = await self._shelf.read_all([f"line/{key}" for key in keys])
        return {line.key: line for key in keys if (line := Line.read(texts.get(f"line/{key}")))}

    async def _made_lines(self, keys: list[str], writes: Writes) -> dict[str, Line]:
        """Lines made from their records. What has to be written for them is added to `writes`."""
        if len(keys) > _QUICKLY_REPLAYED:
            self._on_slow()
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
        """A game by its key. Raises `NewerRecord`, or `BadRecord` having set it aside."""
        text = await self._shelf.read(f"log/{key}")
        try:
            return None if text is None else Match.replay(read_record(text))
        except BadRecord as refusal:
            if not _is_newer(refusal):
                await self._shelf.write(logged(key, None) | set_aside(f"log/{key}", text or ""))
            raise

    async def linked(self, key: str) -> Match[Any, Any] | None:
        """As `match`, for the key in an address."""
        if match := await self.match(key):
            return match
        for other, text in (await self._shelf.scan(f"log/{game_id_in(key)}")).items():
            if (record := readable(text)) and is_earlier_key(key, log_key(record)):
                return await self.match(other.removeprefix("log/"))
        return None

    async def furthest_copy(self, record: Record) -> Record | None:
        """The furthest copy of the same game."""
        copies = filter(None, map(readable, (await self._shelf.scan(f"log/{game_id(record)}-")).values()))
        return max(copies, key=lambda copy: len(copy.moves), default=None)

    async def has_met(self, record: Record) -> bool:
        """Whether its deal has been finished, set aside or deleted here."""
        deal, overview = deal_of(record), await self.overview()
        set_aside = any(deal == other for other, _, _ in overview.unfinished.values())
        return set_aside or bool(await self._shelf.read_all([f"deal/{deal}", f"met/{deal}"]))

    async def has_game(self, id: str) -> bool:
        return any(f"-{id}-" in key for key in await self._shelf.keys("log/"))

    async def delete(self, key: str, keepsakes: Keepsakes) -> None:
        """The phone remembers the deal, so that deleting a loss earns no second first try."""
        changes, expected = logged(key, None), {}
        if record := readable(await self._shelf.read(f"log/{key}")):
            changes |= {f"met/{deal_of(record)}": ""} | await keeping(self._shelf, record.game, keepsakes)
            expected = await self._on_table(record)
        await self._shelf.write(changes | dict.fromkeys(expected), expected)

    async def withdraw(self, record: Record) -> None:
        """Take out an unfinished game whose place another phone's copy is taking."""
        await self._shelf.write(withdrawn(record, await self._shelf.scan(f"log/{game_id(record)}")))

    async def sign(self, record: Record, names: Sequence[str], now: int) -> None:
        """Say who played a finished game."""
        notes = signature(record, names, now)
        signed = replace(record, notes=record.notes | notes)
        changes = filed(signed, await self._shelf.scan(f"log/{game_id(record)}"))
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

"""Moving house: every game out to one file, and back in on another phone."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any, NamedTuple

from bivouac_engine import GAMES, BadRecord, Match, NewerRecord, Record, read_records
from bivouac_engine.record_file import read_record
from bivouac_engine.work import Work

from ..title import title_of
from . import names
from .keys import as_a_branch, daily_of, filed, log_key, text_of
from .shelf import Shelf


class BadImport(Exception):
    def __init__(self, number: int, game: str | None, refusal: BadRecord) -> None:
        self.number, self.game, self.refusal = number, game, refusal


class Arrival(NamedTuple):
    record: Record
    entry: dict[str, str | None]
    """The writes that would put it in the logbook."""
    over: bool


class Merge(NamedTuple):
    changes: dict[str, str | None]
    expected: dict[str, str | None]
    added: int
    known: int


async def export_all(shelf: Shelf) -> str:
    """JSON Lines: the games on the table, then the logbook, less any that would make an import fail."""
    texts = [*(await shelf.scan("game/")).values(), *(await shelf.scan("log/")).values()]
    return "".join(f"{text}\n" for text in dict.fromkeys(texts) if _whole(text))


def _whole(text: str) -> bool:
    try:
        Record.from_json(json.loads(text))
    except NewerRecord:
        return True
    except (ValueError, BadRecord, RecursionError):
        return False
    return True


def checked(content: bytes) -> Work[list[Arrival]]:
    """Every record of a file, replayed. Raises `BadImport`."""
    records = []
    # Read it all first: a limit is then met within moments, not after thousands of replays.
    for number, record in enumerate(read_records(content), 1):
        if isinstance(record, BadRecord):
            raise BadImport(number, None, record)
        records.append(record)
        yield
    games = []
    for number, record in enumerate(records, 1):
        try:
            match = Match.replay(record)
        except BadRecord as refusal:
            raise BadImport(number, record.game, refusal) from None
        games.append(_entry(match))
        yield
    return games


def _entry(match: Match[Any, Any]) -> Arrival:
    notes = match.record.notes
    key = log_key(match.record)
    # Records from elsewhere have no notes: give them those that the app relies on.
    match = match.noted(id=key.partition("-")[2], finished=notes.get("finished") or 0 if match.over else None)
    result = title_of(match.record.game).result(match) if match.over else None
    return Arrival(match.record, filed(match.record, result), match.over)


async def stored_games(shelf: Shelf) -> dict[str, str]:
    stored = {"names": names.listed(await names.regulars(shelf))}
    for prefix in ("game/", "log/", "daily/"):
        stored |= await shelf.scan(prefix)
    return stored


def merged(games: list[Arrival], stored: dict[str, str]) -> Work[Merge]:
    """What to write so that the phone holds its own games and the file's, each once."""
    shelves: dict[str, str | None] = dict(stored)
    added = 0
    for record, entry, over in games:
        added += _merge(shelves, record, entry, over)
        yield
    if added:
        met = [name for record, _, _ in games for name in record.notes.get("names", [])]
        shelves |= {"names": names.listed(json.loads(stored["names"]) + met), "tally": None}
    changes = {key: text for key, text in shelves.items() if text is None or stored.get(key) != text}
    expected = {f"game/{game}": stored.get(f"game/{game}") for game in GAMES}
    return Merge(changes, expected, added, len(games) - added)


def _merge(shelves: dict[str, str | None], record: Record, entry: dict[str, str | None], over: bool) -> bool:
    slot, key = f"game/{record.game}", log_key(record)
    on_table = _readable(shelves.get(slot))
    same_on_table = on_table is not None and log_key(on_table) == key
    ours = on_table if same_on_table else _readable(shelves.get(f"log/{key}"))
    if ours and _leads_to(record, ours):
        return False
    if (ours and not _leads_to(ours, record)) or (ours is None and shelves.get(f"log/{key}")):
        branch, line = as_a_branch(record), entry[f"line/{key}"]
        if log_key(branch) == key:
            return False
        entry = {f"log/{log_key(branch)}": text_of(branch), f"line/{log_key(branch)}": line}
        return _merge(shelves, branch, entry, over)
    table_is_free = not shelves.get(slot) or (on_table is not None and "finished" in on_table.notes)
    if same_on_table or (table_is_free and not over and ours is None):
        shelves[slot] = text_of(record)
        if not over:
            return True
    shelves |= entry
    if over and (day := daily_of(record)):
        shelves.setdefault(f"daily/{record.game}/{day}", key)
    return True


def _readable(text: str | None) -> Record | None:
    with suppress(BadRecord):
        return read_record(text) if text else None
    return None


def _leads_to(earlier: Record, later: Record) -> bool:
    same_deal = (earlier.game, earlier.setup, earlier.deal) == (later.game, later.setup, later.deal)
    return same_deal and later.moves[: len(earlier.moves)] == earlier.moves

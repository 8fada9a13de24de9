"""Past games. Opening the logbook reads one page and a running tally, however many games there are."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from bivouac_engine import GAMES, BadRecord, Match, NewerRecord
from bivouac_engine.record_file import read_record
from bivouac_engine.work import Work

from ..title import Result
from .shelf import Overtaken, Shelf
from .slots import set_aside
from .tally import Tally

if TYPE_CHECKING:
    from ..app import App


class Line(NamedTuple):
    key: str
    game: str
    moves: int
    names: list[str]
    daily: str | None
    hinted: bool
    result: Result | None

    @property
    def started(self) -> int:
        return int(self.key.partition("-")[0])


def _lines(stored: dict[str, str]) -> list[Line]:
    lines = []
    for key, text in stored.items():
        # A line that can't be read hides its game from the list; the record is still there to export.
        with suppress(ValueError, LookupError, TypeError):
            data = json.loads(text)
            result = data["result"] and Result(*(data["result"][field] for field in Result._fields))
            if data["game"] in GAMES:
                fields = {field: data[field] for field in ("game", "moves", "names", "daily", "hinted")}
                lines.append(Line(key.partition("/")[2], result=result, **fields))
    return lines


async def page_of_lines(shelf: Shelf, count: int, before: str | None = None) -> list[Line]:
    return _lines(await shelf.latest("line/", count, before and f"line/{before}"))


async def logged_match(shelf: Shelf, key: str) -> Match[Any, Any] | None:
    """Raises `NewerRecord`, leaving it untouched, or `BadRecord`, having set it aside."""
    text = await shelf.read(f"log/{key}")
    try:
        return None if text is None else Match.replay(read_record(text))
    except NewerRecord:
        raise
    except BadRecord:
        await shelf.write({**set_aside(f"log/{key}", text or ""), f"line/{key}": None, "tally": None})
        raise


async def current_tally(app: App) -> Tally:
    """The stored tally with the games finished since; or, if there is none, a count of every line."""
    shelf = app.shelf
    text, uncounted = await shelf.read("tally"), await shelf.scan("uncounted/")
    tally = Tally.read(text)
    if tally and not uncounted:
        return tally
    lines = uncounted if tally else await shelf.scan("line/")
    tally = tally or Tally()
    await app.work(_count(tally, lines))
    # If another tab counted first, its tally is the same as ours.
    with suppress(Overtaken):
        await shelf.write({"tally": tally.text(), **dict.fromkeys(uncounted)}, {"tally": text})
    return tally


def _count(tally: Tally, stored: dict[str, str]) -> Work[None]:
    for key, text in stored.items():
        for line in _lines({key: text}):
            if line.result:
                tally.count(line.game, line.result)
        yield


async def delete(shelf: Shelf, line: Line) -> None:
    changes = dict.fromkeys([f"log/{line.key}", f"line/{line.key}", f"uncounted/{line.key}", "tally"])
    if await shelf.read(daily := f"daily/{line.game}/{line.daily}") == line.key:
        changes[daily] = None
    # Its end screen may still be on the table, from where an export would bring it back.
    if await shelf.read(slot := f"game/{line.game}") == await shelf.read(f"log/{line.key}"):
        changes[slot] = None
    await shelf.write(changes)

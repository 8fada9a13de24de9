"""Keeping the tally in step with the logbook's records, by reading as few of them as will do.

Finished games are counted in batches, in order. `batch/<order>` lists those from that order on, each with
whether it was the first on its deal; `figures/<order>` is their tally; `deal/<deal>` lists a deal's games.
"""

from bisect import bisect_right
from collections.abc import Awaitable, Callable, Iterable
from itertools import chain
from typing import Any

from bivouac_engine.work import Work

from ..kit.slices import in_slices
from .filing import Writes
from .lines import Line, sealed, unsealed
from .shelf import Shelf
from .tally import Tally

BATCH = 100

Batch = dict[str, tuple[str, bool]]
"""By order: the game's key, and whether it was the first on its deal."""
ReadLines = Callable[[list[str]], Awaitable[dict[str, Line]]]


class Damaged(Exception):
    """Part of an earlier count can't be read, so that all must be counted afresh."""


async def count_all(shelf: Shelf, lines: Iterable[Line], writes: Writes) -> Tally:
    """What has to be stored is added to `writes`."""
    for prefix in ("batch/", "figures/", "deal/"):
        writes.update(dict.fromkeys(await shelf.keys(prefix)))
    return await in_slices(_counting(list(lines), writes))


def _counting(lines: list[Line], writes: Writes) -> Work[Tally]:
    deals: dict[str, list[str]] = {}
    members: Batch = {}
    for line in sorted((line for line in lines if line.result), key=lambda line: line.order):
        members[line.order] = line.key, line.deal not in deals
        deals.setdefault(line.deal, []).append(line.order)
    for deal, orders in deals.items():
        writes[f"deal/{deal}"] = sealed(orders)
        yield
    batches = yield from _batches("", members, {line.key: line for line in lines}, writes)
    tally = yield from _sum(batches.values())
    _list_unfinished(tally, lines)
    return tally


def _batches(start: str, members: Batch, lines: dict[str, Line], writes: Writes) -> Work[dict[str, Tally]]:
    """Count some games, as one batch or as many as they need."""
    orders, counted = sorted(members), {}
    writes[f"batch/{start}"] = writes[f"figures/{start}"] = None
    for at in range(0, len(orders), BATCH):
        batch, tally = {order: members[order] for order in orders[at : at + BATCH]}, Tally()
        for key, first in batch.values():
            tally.count(lines[key], first=first)
            yield
        counted[orders[at]] = tally
        writes[f"batch/{orders[at]}"], writes[f"figures/{orders[at]}"] = sealed(batch), sealed(tally)
    return counted


def _sum(tallies: Iterable[Tally | None]) -> Work[Tally]:
    total = Tally()
    for tally in tallies:
        if tally is None:
            raise Damaged
        total.add(tally)
        yield
    return total


def _list_unfinished(tally: Tally, lines: Iterable[Line]) -> None:
    tally.unfinished |= {line.key: [line.deal, line.game, line.daily] for line in lines if not line.result}


async def _read(shelf: Shelf, prefix: str, names: Iterable[str]) -> dict[str, Any]:
    texts = await shelf.read_all([prefix + name for name in names])
    found = {key.removeprefix(prefix): unsealed(text) for key, text in texts.items()}
    if None in found.values():
        raise Damaged
    return found


async def count_changes(
    shelf: Shelf, tally: Tally, gone: list[Line], come: list[Line], read_lines: ReadLines, writes: Writes
) -> Tally:
    """The tally without some lines and with others. Raises `Damaged`."""
    changes = await _changed_members(shelf, gone, come, writes)
    lines = {line.key: line for line in come}
    unfinished = {
        key: about for key, about in tally.unfinished.items() if all(key != line.key for line in gone)
    }
    if changes and min(changes) > tally.last and None not in changes.values():
        await _append(
            shelf, tally, {order: member for order, member in changes.items() if member}, lines, writes
        )
    elif changes:
        tally = await _recount(shelf, changes, lines, read_lines, writes)
    tally.unfinished = unfinished
    _list_unfinished(tally, come)
    return tally


async def _changed_members(
    shelf: Shelf, gone: list[Line], come: list[Line], writes: Writes
) -> dict[str, tuple[str, bool] | None]:
    """By order, each game that has gone, has come, or has become or ceased to be the first on its deal."""
    gone, come = ([line for line in lines if line.result] for lines in (gone, come))
    stored = await _read(shelf, "deal/", deals := {line.deal for line in chain(gone, come)})
    changes: dict[str, tuple[str, bool] | None] = dict.fromkeys(line.order for line in gone)
    keys = {line.order: line.key for line in come}
    for deal in deals:
        before, added = stored.get(deal, []), {line.order for line in come if line.deal == deal}
        after = sorted(set(before) - changes.keys() | added)
        writes[f"deal/{deal}"] = sealed(after) if after else None
        for order in added | (set(before[:1]) ^ set(after[:1])) & set(after):
            changes[order] = keys.get(order, ""), order == after[0]
    return changes


async def _append(shelf: Shelf, tally: Tally, members: Batch, lines: dict[str, Line], writes: Writes) -> None:
    """Games that finished after all the others, as nearly all do, need no other to be read."""
    start = "".join(await shelf.keys("batch/", 1)).removeprefix("batch/")
    batch = (await _read(shelf, "batch/", [start])).get(start, {})
    figures = Tally.read(await shelf.read(f"figures/{start}")) if start else Tally()
    if figures is None:
        raise Damaged
    for order, (key, first) in sorted(members.items()):
        if not 0 < len(batch) < BATCH:
            start, batch, figures = order, {}, Tally()
        batch[order] = key, first
        for counted in (figures, tally):
            counted.count(lines[key], first=first)
        writes[f"batch/{start}"], writes[f"figures/{start}"] = sealed(batch), sealed(figures)


async def _recount(
    shelf: Shelf,
    changes: dict[str, tuple[str, bool] | None],
    lines: dict[str, Line],
    read_lines: ReadLines,
    writes: Writes,
) -> Tally:
    """Count again the batches that have changed, and add them all up."""
    starts = sorted(key.removeprefix("batch/") for key in await shelf.keys("batch/")) or [""]
    homes = {order: starts[max(bisect_right(starts, order) - 1, 0)] for order in changes}
    stored = await _read(shelf, "batch/", touched := sorted(set(homes.values())))
    counted: dict[str, Tally] = {}
    for start in touched:
        batch: Batch = stored.get(start, {})
        for order in (order for order in changes if homes[order] == start):
            key = batch.pop(order, [""])[0]
            if member := changes[order]:
                batch[order] = member[0] or key, member[1]
        lines |= await read_lines([key for key, _ in batch.values() if key not in lines])
        if any(key not in lines for key, _ in batch.values()):
            raise Damaged
        counted |= await in_slices(_batches(start, batch, lines, writes))
    texts = await shelf.read_all([f"figures/{start}" for start in starts if start not in touched])
    in_order = sorted({*starts} - {*touched} | {*counted})
    return await in_slices(
        _sum(counted.get(start) or Tally.read(texts.get(f"figures/{start}")) for start in in_order)
    )

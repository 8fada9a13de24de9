"""Moving in: a file's games join the phone's own, each once, whatever the order in which files come."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bivouac_engine import BadRecord, Match, Record
from bivouac_engine.record_file import EXPORTED, read_values
from bivouac_engine.work import Work

from ..device import Device
from ..kit.slices import in_slices
from ..kit.typed import typed
from .exporting import Phone, habit_keys
from .filing import (
    Writes,
    covers,
    filed,
    is_among,
    log_key,
    readable,
    slot_of,
    stem,
    stem_of_key,
    text_of,
    withdrawn,
)
from .lines import Judge, Line, sealed
from .names import listed, preferences, regulars
from .notes import Notes
from .settings import Settings
from .shelf import Shelf
from .tally import RECOUNT

_LONGEST_HABIT = 10_000


class BadImport(Exception):
    def __init__(self, number: int, game: str | None, refusal: BadRecord) -> None:
        self.number, self.game, self.refusal = number, game, refusal


class Imported(NamedTuple):
    added: int
    known: int
    missing: int
    """The file says that it was written with this many more."""


class _Arrival(NamedTuple):
    record: Record
    line: Line
    on_table: bool


async def bring_in(
    content: bytes, shelf: Shelf, device: Device, settings: Settings, games: Iterable[str], judge: Judge
) -> Imported:
    """All or nothing. Raises `BadImport`, `StorageError` or `Overtaken`."""
    arrivals, phones = await in_slices(_checked(content, judge))
    slots = await shelf.read_all(names := sorted({slot_of(arrival.record) for arrival in arrivals}))
    stems = {stem(arrival.record) for arrival in arrivals}
    kin = await shelf.read_all([key for key in await shelf.keys("log/") if stem_of_key(key) in stems])
    changes, added = await in_slices(_merged(arrivals, slots, kin))
    met = [name for arrival in arrivals for name in typed(Notes, arrival.record.notes).names] if added else []
    # A list that comes with the file knows who has been forgotten.
    lists = [phone.regulars for phone in phones if phone.regulars is not None] or [tuple(met)]
    if any(lists):
        everyone = [*await regulars(shelf), *(name for names in lists for name in names)]
        changes |= listed(everyone, *(phone.preferences for phone in phones), await preferences(shelf))
    await shelf.write_or_fail(changes, {name: slots.get(name) for name in names})
    for phone in phones:
        settings.adopt(phone.settings)
        for key in habit_keys(games):
            if 0 < len(phone.habits.get(key, "")) < _LONGEST_HABIT and not device.recall(key):
                device.remember(key, phone.habits[key])
    return Imported(
        added, len(arrivals) - added, max(sum(phone.games for phone in phones) - len(arrivals), 0)
    )


def _checked(content: bytes, judge: Judge) -> Work[tuple[list[_Arrival], list[Phone]]]:
    """Every record of a file, replayed."""
    read, phones, arrivals = [], [], []
    # Read it all first: a limit is then met within moments, not after thousands of replays.
    for number, data in enumerate(read_values(content), 1):
        try:
            if isinstance(data, BadRecord):
                raise data
            record = Record.from_json(data)
        except BadRecord as refusal:
            raise BadImport(number, None, refusal) from None
        assert isinstance(data, dict)
        read.append((record, data.get(EXPORTED)))
        phones += [typed(Phone, data["phone"])] if "phone" in data else []
        yield
    if not read:
        raise BadImport(1, None, BadRecord("file-empty"))
    slots = set()
    for number, (record, kept) in enumerate(read, 1):
        try:
            match = Match.replay(record)
        except BadRecord as refusal:
            raise BadImport(number, record.game, refusal) from None
        # Records from elsewhere have no notes: give them those that the app relies on.
        finished = (typed(Notes, record.notes).finished or 0) if match.over else None
        match = match.noted(id=stem(record).partition("-")[2], finished=finished)
        line = Line.of(log_key(match.record), match, judge)
        # A file that does not say where its games were has each title's table first.
        first = slot_of(record) not in slots and not match.over
        arrivals.append(_Arrival(match.record, line, kept == "table" if kept else first))
        slots.add(slot_of(record))
        yield
    return arrivals, phones


def _merged(
    arrivals: list[_Arrival], slots: dict[str, str], logbook: dict[str, str]
) -> Work[tuple[Writes, int]]:
    """What to write, and how many games that adds or takes further."""
    families: dict[str, dict[str, str]] = defaultdict(dict)
    for key, text in logbook.items():
        families[stem_of_key(key)][key] = text
    changes: Writes = {}

    def write(writes: Writes) -> None:
        changes.update(writes)
        for key in (key for key in writes if key.startswith("log/")):
            families[stem_of_key(key)][key] = writes[key] or ""

    added = 0
    for record, line, on_table in arrivals:
        yield
        over = line.result is not None
        slot, kin = slot_of(record), families[stem(record)]
        there = readable(text := changes.get(slot) or slots.get(slot, ""))
        if is_among(record, kin) or (there and covers(there, record)):
            continue
        added += 1
        ended = there and typed(Notes, there.notes).finished is not None
        free = not text or (ended and not over)
        # A game that was set aside here stays there.
        takes_table = (there and covers(record, there)) or (on_table and free and not withdrawn(record, kin))
        if takes_table:
            changes[slot] = text_of(record)
        write(filed(record, kin) if over or not takes_table else withdrawn(record, kin))
        if changes.get(f"log/{line.key}"):
            # It has just been replayed, which the logbook would have to do again. It need only count afresh.
            changes |= {f"line/{line.key}": sealed(line), f"uncounted/{line.key}": None} | RECOUNT
    return changes, added

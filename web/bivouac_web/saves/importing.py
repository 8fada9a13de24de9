"""A file's games join the phone's own, each once, whatever the order in which files come."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from bivouac_engine import BadRecord, Match, Record
from bivouac_engine.record_file import EXPORTED, read_values
from bivouac_engine.work import Work

from ..device import Device
from ..kit.slices import in_slices
from ..kit.typed import plain, typed
from .connections import ByMessage
from .exporting import Phone, habit_keys
from .filing import (
    Writes,
    covers,
    filed,
    game_id,
    game_id_in,
    is_among,
    log_key,
    readable,
    seat_key,
    slot_of,
    text_of,
    withdrawn,
    worth_keeping,
)
from .keepsakes import keeping, read_keepsakes
from .lines import Judge, Line, sealed
from .players import Players
from .rivals import Rival, all_rivals, keep_rivals
from .roster import Roster, players_written, read_players
from .settings import Settings
from .shelf import Shelf
from .stored_notes import adopted, noted, notes_in, notes_of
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
    set_aside: int
    """Games in progress that went to the logbook, as their table was taken."""


class _Arrival(NamedTuple):
    match: Match[Any, Any]
    line: Line
    on_table: bool


async def bring_in(
    content: bytes, shelf: Shelf, device: Device, settings: Settings, games: Collection[str], judge: Judge
) -> Imported:
    """All or nothing. Raises `BadImport`, `StorageError` or `WriteConflict`."""
    arrivals, phones = await in_slices(_checked(content, judge))
    records = [arrival.match.record for arrival in arrivals]
    slots = await shelf.read_all(names := sorted(set(map(slot_of, records))))
    ids, logged = set(map(game_id, records)), await shelf.keys("log/")
    copies = await shelf.read_all([key for key in logged if game_id_in(key) in ids])
    by_message = (record for record in records if notes_of(record).connection.private)
    seats = await shelf.read_all([seat_key(record.game, notes_of(record)) for record in by_message])
    only_tried = not logged
    changes, added, set_aside = await in_slices(_merged(arrivals, slots, copies, seats, only_tried))
    met = [name for record in records for name in notes_of(record).names] if added else []
    changes |= await _joined_players(shelf, phones, met)
    for game in games:
        theirs = {name: text for phone in phones for name, text in phone.keepsakes.get(game, {}).items()}
        changes |= await keeping(shelf, game, theirs | (await read_keepsakes(shelf, [game])).get(game, {}))
    await shelf.write_or_fail(changes, {name: slots.get(name) for name in names})
    own = {key.split("-")[1] for key in (*logged, *ids) if "-" in key}
    for phone in phones:
        settings.adopt(phone.settings)
        _take_habits(phone, Roster(shelf, device), device, games, own)
    missing = max(sum(phone.games for phone in phones) - len(arrivals), 0)
    return Imported(added, len(arrivals) - added, missing, set_aside)


async def _joined_players(shelf: Shelf, phones: list[Phone], met: list[str]) -> Writes:
    """A list that comes with the file knows who has been forgotten. Without one, all who were `met` join."""
    lists = [phone for phone in phones if phone.regulars is not None] or [Phone(regulars=tuple(met))]
    players = before = await read_players(shelf)
    for phone in lists:
        players = players.joined_by(Players.of(phone.regulars or (), phone.preferences, phone.aliases))
    return {} if players == before else players_written(players, before)


def _take_habits(phone: Phone, roster: Roster, device: Device, games: Collection[str], own: set[str]) -> None:
    """Wherever this phone has none. A result of one of its `own` games is no rival."""
    for key in habit_keys(games):
        if 0 < len(phone.habits.get(key, "")) < _LONGEST_HABIT and not device.recall(key):
            device.remember(key, phone.habits[key])
    if phone.playing and not roster.said_to_be_playing:
        roster.now_playing(phone.playing)
    theirs = filter(None, (Rival.of(plain(rival)) for rival in phone.rivals))
    keep_rivals(device, (rival for rival in (*all_rivals(device), *theirs) if rival.id not in own))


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
        finished = (notes_of(record).finished or 0) if match.over else None
        match = match.noted(id=game_id(record).partition("-")[2], finished=finished)
        line = Line.of(log_key(match.record), match, judge)
        # A file that does not say where its games were has each title's table first.
        first = slot_of(record) not in slots and not match.over
        arrivals.append(_Arrival(match, line, kept == "table" if kept else first))
        slots.add(slot_of(record))
        yield
    return arrivals, phones


def _seated(match: Match[Any, Any], ours: Record | None, seats: dict[str, str]) -> Record:
    """A file's game, with the seats that this phone has in it. By message, a file can't tell which."""
    record, notes = match.record, notes_of(match.record)
    if ours:
        record = adopted(record, ours)
    elif isinstance(notes.connection, ByMessage):
        away = notes_in(seats.get(seat_key(record.game, notes))).connection.away
        record = noted(record, connection=replace(notes.connection, away=away))
    connection = notes_of(record).connection
    return noted(record, connection=connection.after(match)) if connection.private else record


def _gives_way(there: Record, record: Record, only_tried: bool) -> bool:
    """Whether the game on a table leaves it to one that is in progress."""
    if notes_of(there).finished is not None:
        return True
    return worth_keeping(record) and (
        not worth_keeping(there) or (only_tried and len(record.moves) > len(there.moves))
    )


def _merged(
    arrivals: list[_Arrival],
    slots: dict[str, str],
    logbook: dict[str, str],
    seats: dict[str, str],
    only_tried: bool,
) -> Work[tuple[Writes, int, int]]:
    """What to write; how many games that adds or takes further; and how many it takes off a table."""
    by_game: dict[str, dict[str, str]] = defaultdict(dict)
    for key, text in logbook.items():
        by_game[game_id_in(key)][key] = text
    changes: Writes = {}

    def write(writes: Writes) -> None:
        changes.update(writes)
        for key in (key for key in writes if key.startswith("log/")):
            by_game[game_id_in(key)][key] = writes[key] or ""

    added = set_aside = 0
    for match, line, on_table in arrivals:
        yield
        record, over = match.record, match.over
        slot, copies = slot_of(record), by_game[game_id(record)]
        there = readable(text := changes.get(slot) or slots.get(slot, ""))
        if is_among(record, copies) or (there and covers(there, record)):
            continue
        added += 1
        ours = (
            each
            for each in (there, *map(readable, copies.values()))
            if each and game_id(each) == game_id(record)
        )
        record = _seated(match, next(ours, None), seats)
        goes_on = there and covers(record, there)
        free = not text or (
            there and not over and _gives_way(there, record, only_tried and slot not in changes)
        )
        # A game that was set aside here stays there.
        takes_table = goes_on or (on_table and free and not withdrawn(record, copies))
        if takes_table:
            changes[slot] = text_of(record)
        if (
            takes_table
            and there
            and not goes_on
            and worth_keeping(there)
            and notes_of(there).finished is None
        ):
            write(filed(there, by_game[game_id(there)]))
            set_aside += 1
        set_aside += on_table and not (over or takes_table)
        write(filed(record, copies) if over or not takes_table else withdrawn(record, copies))
        if changes.get(f"log/{line.key}"):
            # It has just been replayed, which the logbook would have to do again. It need only count afresh.
            changes |= {f"line/{line.key}": sealed(line), f"uncounted/{line.key}": None} | RECOUNT
    return changes, added, set_aside

"""Every game, and what the phone knows of its players, out to a file."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bivouac_engine import BadRecord, NewerRecord
from bivouac_engine.record_file import EXPORTED, LARGEST_EXPORTED, LARGEST_FILE, read_record, write_json
from bivouac_engine.work import Work

from ..device import Device, StorageError
from ..kit.slices import in_slices
from ..kit.typed import parsed, plain
from .filing import log_key
from .keepsakes import Keepsakes, read_keepsakes
from .players import Preferences
from .rivals import Rival, all_rivals
from .roster import Roster, StoredPlayers, read_players
from .settings import Settings
from .shelf import Shelf

_ROOM_FOR_PHONE = 200_000


@dataclass(frozen=True)
class Phone:
    """What a file says of the phone that wrote it."""

    games: int = 0
    settings: dict[str, str] = field(default_factory=dict)
    regulars: tuple[str, ...] | None = None
    habits: dict[str, str] = field(default_factory=dict)
    preferences: Preferences = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    playing: tuple[str, ...] = ()
    rivals: tuple[Rival, ...] = ()
    keepsakes: dict[str, Keepsakes] = field(default_factory=dict)


class Export(NamedTuple):
    files: list[str]
    """More than one only if an import would find one too large."""
    games: int
    damaged: int
    whole: bool
    """False if the store could not be read: only what was held in memory is there."""


def habit_keys(games: Iterable[str]) -> list[str]:
    """What the phone remembers of each game, and a new one should too."""
    return [f"{kind}/{game}" for game in games for kind in ("guide-offered", "draft/setup")]


async def export(shelf: Shelf, device: Device, settings: Settings, games: Iterable[str]) -> Export:
    habits = {key: value for key in habit_keys(games) if (value := device.recall(key))}
    playing, rivals = Roster(shelf, device).said_to_be_playing, all_rivals(device)
    phone = Phone(settings=settings.chosen, habits=habits, playing=tuple(playing), rivals=tuple(rivals))
    try:
        texts = await shelf.scan("game/") | await shelf.scan("log/")
        players, keepsakes = StoredPlayers.of(await read_players(shelf)), await read_keepsakes(shelf, games)
        phone = replace(
            phone,
            regulars=players.names,
            preferences=players.preferences,
            aliases=players.aliases,
            keepsakes=keepsakes,
        )
    except StorageError:
        texts = shelf.held("game/") | shelf.held("log/")
    lines, damaged = await in_slices(_lines(texts))
    files: list[list[str]] = []
    room = 0
    for line in lines:
        if (size := len(line.encode())) > room:
            files.append([])
            room = LARGEST_FILE - _ROOM_FOR_PHONE
        files[-1].append(line)
        room -= size
    for file in files:
        file[0] = f'{file[0][:-2]},"phone":{write_json(plain(replace(phone, games=len(file))))}}}\n'
    return Export(["".join(file) for file in files], len(lines), damaged, whole=phone.regulars is not None)


def _lines(texts: dict[str, str]) -> Work[tuple[list[str], int]]:
    """Each game once, and the number of saves that would make an import fail."""
    lines: dict[str, str] = {}
    damaged = 0
    for key, text in texts.items():
        try:
            record = read_record(text)
            name, data = log_key(record), record.to_json()
        except NewerRecord:
            name, data = text, parsed(text)
        except BadRecord:
            damaged += 1
            continue
        line = write_json({EXPORTED: "logbook" if key.startswith("log/") else "table", **data})
        if len(line) < LARGEST_EXPORTED - _ROOM_FOR_PHONE:
            lines.setdefault(name, f"{line}\n")
        else:
            damaged += 1
        yield
    return list(lines.values()), damaged

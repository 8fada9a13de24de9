"""Where a record is filed. Of two copies of a game the further one is kept; two that went apart both are."""

import json
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress

from bivouac_engine import BadRecord, Record, write_records
from bivouac_engine.games import game_named
from bivouac_engine.record_file import read_record

from ..kit.typed import typed
from .notes import Notes

Writes = dict[str, str | None]


def text_of(record: Record) -> str:
    return write_records([record]).rstrip("\n")


def readable(text: str | None) -> Record | None:
    with suppress(BadRecord):
        return read_record(text) if text else None
    return None


def digest(*parts: object) -> str:
    text = json.dumps(parts, sort_keys=True).encode()
    return f"{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


def fingerprint(record: Record) -> str:
    """The same for the same deal and moves, however a file was laid out."""
    return digest(record.game, record.setup, record.deal, record.moves)


def deal_of(record: Record) -> str:
    """The same for all games that hide the same things."""
    return digest(record.game, game_named(record.game).secret(record.deal))


def slot_of(record: Record) -> str:
    return slot_for(record.game, typed(Notes, record.notes))


def slot_for(game: str, notes: Notes) -> str:
    """Several games by message can be open at once."""
    return f"game/{game}/{notes.id if notes.afar else notes.corner}".rstrip("/")


def stem(record: Record) -> str:
    """What every copy of a game shares, from its first move to its last. It sorts by date."""
    notes = typed(Notes, record.notes)
    return f"{notes.started:013}-{notes.id or fingerprint(record)}"


def stem_of_key(key: str) -> str:
    return "-".join(key.removeprefix("log/").split("-")[:2])


def log_key(record: Record) -> str:
    """It names the contents, so that filing one game can never overwrite another."""
    return f"{stem(record)}-{fingerprint(record)}"


def covers(later: Record, earlier: Record) -> bool:
    """Whether `later` is the same game, with all that `earlier` has to tell."""
    if (later.game, later.setup, later.deal) != (earlier.game, earlier.setup, earlier.deal):
        return False
    if later.moves[: len(earlier.moves)] != earlier.moves or stem(later) != stem(earlier):
        return False
    return len(later.moves) > len(earlier.moves) or _frankness(later) >= _frankness(earlier)


def _frankness(record: Record) -> tuple[object, ...]:
    """Of two copies with the same moves, every phone must keep the same: the one that admits more.

    If that is all one, it is the last to have said who played.
    """
    notes = typed(Notes, record.notes)
    return len(notes.marks), notes.marks, bool(notes.hints), -(notes.finished or 0), notes.signed, notes.by


def signature(record: Record, names: Sequence[str], now: int) -> dict[str, object]:
    """The notes that say who played. They outrank the last, even if the clock has been put back."""
    return {"by": list(names), "signed": max(now, typed(Notes, record.notes).signed + 1)}


def worth_keeping(record: Record) -> bool:
    """A game with no move of its own is only a deal, unless it is the one try at a daily challenge."""
    notes = typed(Notes, record.notes)
    return bool(record.moves[notes.given :] or notes.daily)


def logged(key: str, text: str | None) -> Writes:
    """The writes that change one record of the logbook, and have it counted again."""
    return {f"log/{key}": text, f"uncounted/{key}": digest(text)}


def withdrawn(record: Record, kin: Mapping[str, str]) -> Writes:
    """The writes that take out of the logbook what this record covers. `kin` is what shares its stem."""
    covered = (key for key, text in kin.items() if (other := readable(text)) and covers(record, other))
    return {name: text for key in covered for name, text in logged(key.removeprefix("log/"), None).items()}


def is_among(record: Record, kin: Mapping[str, str]) -> bool:
    return any((other := readable(text)) and covers(other, record) for text in kin.values())


def filed(record: Record, kin: Mapping[str, str]) -> Writes:
    """The writes that put a record in the logbook, unless it has nothing to add."""
    return {} if is_among(record, kin) else withdrawn(record, kin) | logged(log_key(record), text_of(record))


def set_aside(key: str, text: str) -> Writes:
    """The writes that move what can't be read out of the way, without losing it."""
    return {key: None, f"damaged/{key}/{zlib.crc32(text.encode(errors='replace')):08x}": text}


def in_place_of(slot: str, ours: str | None, theirs: str) -> Writes:
    """The writes that let a save which was held up take a slot where another game has come meanwhile."""
    mine, other = readable(ours), readable(theirs)
    if other is None:
        return set_aside(slot, theirs) | {slot: ours}
    if mine and covers(other, mine) and other.moves != mine.moves:
        return {slot: theirs}
    unfiled = slot.startswith("game/") and typed(Notes, other.notes).finished is None
    return filed(other, {slot: ours or ""}) if unfiled else {}

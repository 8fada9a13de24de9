"""Where a record is filed. Of two copies of a game the further one is kept; two that went apart both are."""

import json
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress

from bivouac_engine import BadRecord, Record, write_records
from bivouac_engine.games import game_named
from bivouac_engine.record_file import read_record

from .connections import ByMessage
from .notes import Notes
from .stored_notes import adopted, notes_of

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
    return slot_for(record.game, notes_of(record))


def slot_for(game: str, notes: Notes) -> str:
    """Several games by message can be open at once."""
    name = notes.id if isinstance(notes.connection, ByMessage) else notes.mode.slot
    return f"game/{game}/{name}".rstrip("/")


def seat_key(game: str, notes: Notes) -> str:
    """Where this phone's seat in a game by message outlasts the game's own save."""
    return f"seat/{game}/{notes.id}"


def game_id(record: Record) -> str:
    """What every copy of a game shares, from its first move to its last. It sorts by date."""
    notes = notes_of(record)
    return f"{notes.started:013}-{notes.id or fingerprint(record)}"


def game_id_in(key: str) -> str:
    return "-".join(key.removeprefix("log/").split("-")[:2])


def log_key(record: Record) -> str:
    """It names the contents, so that filing one game can never overwrite another."""
    return f"{game_id(record)}-{fingerprint(record)}"


def covers(later: Record, earlier: Record) -> bool:
    """Whether `later` is the same game, with all that `earlier` has to tell."""
    if (later.game, later.setup, later.deal) != (earlier.game, earlier.setup, earlier.deal):
        return False
    if later.moves[: len(earlier.moves)] != earlier.moves or game_id(later) != game_id(earlier):
        return False
    return len(later.moves) > len(earlier.moves) or _tie_break(later) >= _tie_break(earlier)


def _tie_break(record: Record) -> tuple[object, ...]:
    """Of two copies with the same moves, every phone must keep the same: the one that admits more.

    If that is all one, it is the last to have said who played.
    """
    notes = notes_of(record)
    return len(notes.marks), notes.marks, bool(notes.hints), -(notes.finished or 0), notes.signed, notes.by


def signature(record: Record, names: Sequence[str], now: int) -> dict[str, object]:
    """The notes that say who played. They outrank the last, even if the clock has been put back."""
    return {"by": list(names), "signed": max(now, notes_of(record).signed + 1)}


def worth_keeping(record: Record) -> bool:
    """A game with no move of its own is only a deal, unless it is the one try at a daily challenge."""
    notes = notes_of(record)
    return bool(record.moves[notes.mode.given :] or notes.mode.daily)


def logged(key: str, text: str | None) -> Writes:
    """The writes that change one record of the logbook, and have it counted again."""
    return {f"log/{key}": text, f"uncounted/{key}": digest(text)}


def withdrawn(record: Record, copies: Mapping[str, str]) -> Writes:
    """The writes that take out of the logbook what this record covers. `copies` have its game id."""
    covered = (key for key, text in copies.items() if (other := readable(text)) and covers(record, other))
    return {name: text for key in covered for name, text in logged(key.removeprefix("log/"), None).items()}


def is_among(record: Record, copies: Mapping[str, str]) -> bool:
    return any((other := readable(text)) and covers(other, record) for text in copies.values())


def filed(record: Record, copies: Mapping[str, str]) -> Writes:
    """The writes that put a record in the logbook, unless it has nothing to add."""
    return (
        {}
        if is_among(record, copies)
        else withdrawn(record, copies) | logged(log_key(record), text_of(record))
    )


def set_aside(key: str, text: str) -> Writes:
    """The writes that move what can't be read out of the way, without losing it."""
    return {key: None, f"damaged/{key}/{zlib.crc32(text.encode(errors='replace')):08x}": text}


def in_place_of(slot: str, ours: str | None, theirs: str) -> Writes:
    """The writes that let a save which was held up take a slot where another game has come meanwhile."""
    mine, other = readable(ours), readable(theirs)
    if other is None:
        return set_aside(slot, theirs) | {slot: ours}
    if mine and notes_of(mine).connection.private and notes_of(mine).id == notes_of(other).id:
        # Whatever the held save says, this phone keeps the seat that it had.
        mine = (
            mine
            if notes_of(mine).connection.away == notes_of(other).connection.away
            else adopted(mine, other)
        )
        ours = text_of(mine)
    if mine and covers(other, mine) and other.moves != mine.moves:
        return {slot: theirs}
    unfiled = slot.startswith("game/") and notes_of(other).finished is None
    return {slot: ours} | (filed(other, {slot: ours or ""}) if unfiled else {})

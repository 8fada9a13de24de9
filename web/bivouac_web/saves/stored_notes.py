"""Notes as a record stores them, in one flat JSON object, turned into their types and back."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, TypeVar, overload

from bivouac_engine import Record
from bivouac_engine.game import JsonObject

from ..kit.typed import parsed, plain, typed
from .connections import ByCode, ByMessage, Connection, Guest, Host, OnePhone
from .notes import ModeNotes, Moment, Notes, Scope
from .players import tidy_name

N = TypeVar("N", bound=Notes)

_SLOT = "corner"
"""The stored name of a mode's `slot`."""


@dataclass(frozen=True)
class _ConnectionNotes:
    afar: bool = False
    away: tuple[str | int, ...] = ()
    lobby: bool = False
    live: tuple[str, ...] = ()
    pending: str | None = None
    waiting: bool = False
    sent: int | None = None
    seat: int | None = None
    table_id: str = ""
    table_started: Moment = 0


def read_connection(data: object, *, own_phone: bool) -> Connection:
    stored = typed(_ConnectionNotes, data)
    away = tuple(map(str, stored.away))
    if own_phone and stored.live:
        return Guest(away, stored.live[0], stored.pending)
    if own_phone:
        return ByCode((), stored.seat, stored.table_id, stored.table_started)
    if stored.afar:
        return ByMessage(away, stored.waiting, stored.sent)
    return Host(away, stored.live, stored.lobby) if away else OnePhone()


def _stored_connection(connection: Connection) -> _ConnectionNotes:
    match connection:
        case Host(away, linked, inviting):
            return _ConnectionNotes(away=away, live=linked, lobby=inviting)
        case Guest(away, seat, pending):
            return _ConnectionNotes(away=away, live=(seat,), pending=pending)
        case ByCode(_, seat, table_id, started):
            return _ConnectionNotes(seat=seat, table_id=table_id, table_started=started)
        case ByMessage(away, waiting, sent):
            return _ConnectionNotes(afar=True, away=away, waiting=waiting, sent=sent)
    return _ConnectionNotes()


def read_notes(kind: type[N], data: object, *, own_phone: bool = False) -> N:
    """With a default for whatever is missing or of the wrong type."""
    slot = {"slot": data.get(_SLOT)} if isinstance(data, dict) else {}
    mode = typed(ModeNotes, data | slot if isinstance(data, dict) else None)
    notes = typed(kind, data)
    names, by = (tuple(map(tidy_name, names)) for names in (notes.names, notes.by))
    return replace(
        notes, names=names, by=by, mode=mode, connection=read_connection(data, own_phone=own_phone)
    )


@overload
def notes_of(record: Record) -> Notes: ...
@overload
def notes_of(record: Record, kind: type[N]) -> N: ...
def notes_of(record: Record, kind: type[Notes] = Notes) -> Notes:
    """Those of a game that this phone keeps."""
    return read_notes(kind, record.notes)


def notes_in(save: str | None) -> Notes:
    """Those of a stored game, read without loading its rules. A missing or damaged one has the defaults."""
    return read_notes(Notes, parsed(save).get("notes"))


def written(
    *, mode: ModeNotes | None = None, connection: Connection | None = None, **notes: object
) -> JsonObject:
    """Changes to a record's notes. `None` removes one."""
    changes: JsonObject = plain(notes)
    if mode:
        changes |= _unless_default(mode)
        changes[_SLOT] = changes.pop("slot")
    return changes | (_unless_default(_stored_connection(connection)) if connection else {})


def _unless_default(part: Any) -> JsonObject:
    values = ((each, getattr(part, each.name)) for each in fields(part))
    return {each.name: None if value == each.default else plain(value) for each, value in values}


def noted(record: Record, **notes: Any) -> Record:
    changed = record.notes | written(**notes)
    return replace(record, notes={name: value for name, value in changed.items() if value is not None})


@cache
def scopes(kind: type[Notes]) -> Mapping[str, Scope]:
    """What each stored note of a kind of `Notes` is true of."""
    declared = {
        _SLOT if each.name == "slot" else each.name: mark
        for each in (*fields(ModeNotes), *fields(kind))
        for mark in getattr(each.type, "__metadata__", ())
        if isinstance(mark, Scope)
    }
    return declared | dict.fromkeys((each.name for each in fields(_ConnectionNotes)), Scope.PHONE)


def _within(notes: JsonObject, kind: type[Notes], *wanted: Scope) -> JsonObject:
    """A note that we don't know is the game's."""
    declared = scopes(kind)  # type: ignore[arg-type]
    return {name: value for name, value in notes.items() if declared.get(name, Scope.GAME) in wanted}


def lineup(record: Record, kind: type[Notes]) -> JsonObject:
    """The notes that the same players take to another try at the deal."""
    return _within(record.notes, kind, Scope.LINEUP)


def introduction_of(notes: JsonObject, kind: type[Notes]) -> JsonObject:
    """What a player's own phone is told with a code: the lineup, the marks, and which game it is."""
    named = {"again", "answer_seen", "swapped", "table_id", "table_started"}
    return _within(notes, kind, Scope.LINEUP) | {name: notes[name] for name in notes.keys() & named}


def travelling(record: Record, kind: type[Notes] = Notes, *, with_seats: bool = False) -> Record:
    """The game, with nothing that is true of this phone alone."""
    wanted = Scope.LINEUP, Scope.GAME, *[Scope.SEATS] * with_seats
    return replace(record, notes=_within(record.notes, kind, *wanted))


def adopted(theirs: Record, ours: Record, kind: type[Notes] = Notes) -> Record:
    """Another phone's copy of a game, with what is true of this phone as our own copy has it."""
    kept = _within(ours.notes, kind, Scope.SEATS, Scope.PHONE)
    return replace(theirs, notes=kept | travelling(theirs, kind, with_seats=True).notes)

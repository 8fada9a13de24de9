"""A whole game in a link: its code, its notes, and each move as its number among the legal ones."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bivouac_engine import BadCode, DealCode, Match, Record, Refusal, deal
from bivouac_engine.deals import dealing
from bivouac_engine.game import JsonObject
from bivouac_engine.record_file import read_record, write_json
from bivouac_engine.work import Work

from ..saves.connections import ByMessage
from ..saves.notes import Notes
from ..saves.stored_notes import noted, notes_of, travelling
from .packing import BadLink, packed, unpacked

_WRITTEN_OUT = 255


def _legal(match: Match[Any, Any]) -> list[str]:
    return sorted({move for seat in match.to_play for move in match.view(seat).moves})[:_WRITTEN_OUT]


def turn_link(match: Match[Any, Any], kind: type[Notes]) -> str:
    """A game by message, addressed to the seats that are not at this phone."""
    away = notes_of(match.record).connection.away
    theirs = ByMessage(tuple(seat for seat in match.players if seat not in away))
    return game_link(match, noted(travelling(match.record, kind), connection=theirs).notes)


def game_link(match: Match[Any, Any], notes: Mapping[str, object]) -> str:
    """The text of a link to a game. Of its deal, only what its code doesn't give is written."""
    code = DealCode.read(match.record.code or "")
    dealt = deal(code).deal
    changed = {key: value for key, value in match.record.deal.items() if dealt.get(key) != value}
    data = f"{code}{write_json([changed, notes])}\n".encode()
    for number, move in enumerate(match.record.moves):
        legal, (verb, _, text) = _legal(match.after(number)), move.partition(" ")
        if move in legal and not move.endswith(" *"):
            data += bytes([legal.index(move)])
        elif f"{verb} *" in legal:
            data += bytes([legal.index(f"{verb} *")]) + text.encode() + b"\xff"
        else:
            data += bytes([_WRITTEN_OUT]) + move.encode() + b"\xff"
    return packed(data)


def _read(data: bytes) -> Any:
    """Some JSON, read as a file would be, so that it meets the same limits."""
    return read_record(f'{{"format":1,"game":"","deal":{{"given":{data.decode()}}}}}').deal["given"]


def reading(text: str) -> Work[Match[Any, Any]]:
    """The game in a link. Raises `BadLink`."""
    head, _, moves = unpacked(text).partition(b"\n")
    try:
        record: Record = yield from dealing(DealCode.read(head[:14].decode()))
        changed, notes = _read(head[14:])
        record = Record.from_json(replace(record, deal=record.deal | changed).to_json() | {"notes": notes})
        match = Match.replay(record)
        while moves:
            move = "*" if moves[0] == _WRITTEN_OUT else _legal(match)[moves[0]]
            moves = moves[1:]
            if move.endswith("*"):
                written, _, moves = moves.partition(b"\xff")
                move = move[:-1] + written.decode()
            match = match.play(move)
            yield
    except (Refusal, ValueError, TypeError, LookupError) as error:
        newer = isinstance(error, BadCode) and error.reason == "code-newer"
        raise BadLink("link-newer" if newer else "link-cut") from None
    return match


def introduction(notes: Mapping[str, object]) -> str:
    return packed(write_json(notes).encode())


def introduced(text: str) -> JsonObject:
    """The notes of an `introduction`; none if it was cut, as the code beside it is enough to play."""
    try:
        return Record.from_json({"format": 1, "game": "", "deal": {}, "notes": _read(unpacked(text))}).notes
    except (Refusal, ValueError):
        return {}

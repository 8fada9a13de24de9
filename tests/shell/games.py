"""Games for the shell's tests, played without caring what their screens look like."""

import re
from dataclasses import replace
from datetime import datetime
from functools import cache
from urllib.parse import quote

import bivouac_engine.work as work
from bivouac_engine import DealCode, Match, Record, deal, write_records
from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.record_file import read_record
from tests.playouts import CASES, cases, listed_moves

GAME = "galerapagos"
FAULTS = CASES.parent / "faults"
SLOT = f"game/{GAME}"


def case(outcome, number=0, game=GAME, **notes):
    found = [data for data in cases(game) if data["expect"]["outcome"] == outcome and len(data["moves"]) > 3]
    return replace(Record.from_json(found[number]), notes=notes)


def cut(record, moves):
    return replace(record, moves=record.moves[:moves])


def play(phone, move=None):
    match = phone.table.match
    phone.attend(phone.table.play(match.to_play[0], move or listed_moves(match, match.to_play[0])[0]))
    phone.settle()


def start(phone, game=GAME):
    phone.clock += 1000
    phone.visit(f"/{game}")
    phone.tap("start")


def play_out(phone, record):
    """Play a finished record through the table, as a new game."""
    phone.clock += 1000
    phone.attend(phone.app.services.dealer(record.game).start(cut(record, 0)))
    for move in record.moves:
        play(phone, move)
    assert Match.replay(phone.saved(record.game)).over


def under(phone, prefix):
    return {key: text for key, text in phone.store.texts.items() if key.startswith(prefix)}


def fault(name):
    return (FAULTS / name).read_bytes()


def bring(phone, *records, content=None):
    phone.picked = write_records(records).encode() if content is None else content
    phone.visit("/settings")
    phone.tap("import")
    return phone


def exported(phone):
    phone.visit("/settings")
    phone.tap("export")
    return phone.downloads[-1].encode()


def keys(phone):
    return re.findall(r'id="line-([^"]+)"', phone.html)


def logbook(phone):
    """Its text, with every page open."""
    phone.visit("/logbook")
    while 'id="more"' in phone.html:
        phone.tap("more")
    return phone.text


def words(text):
    return " ".join(text.split())


def sign(phone, *picked, typed="", key=""):
    """Answer "Who played?", on an end screen or for a game of the logbook. A pick turns a name on or off."""
    if not key:
        phone.tap("more-ways")
    phone.tap("who", key)
    for name in picked:
        phone.tap("pick-name", name)
    phone.tap("new-name", typed)
    phone.tap("sign")


def resume(phone, key):
    phone.tap("choose", key)
    phone.tap("resume", key)
    agree(phone)


def agree(phone):
    if 'data-do="yes"' in phone.html:
        phone.tap("yes")


def finish(phone):
    while not phone.table.match.over:
        play(phone)


def games_on(phone):
    """The moves of every game that is stored, wherever it is."""
    texts = under(phone, "game/") | under(phone, "log/")
    return sorted({(r.game, r.notes["id"], r.moves) for r in map(read_record, texts.values())})


@cache
def winnable(seed):
    """A won game, on a deal of its own."""
    match = Match.replay(deal(DealCode.new(GAME, {"water": 24, "food": 18, "winnable": True}, seed)))
    return replace(match.record, moves=tuple(map(write_move, work.finish(winning_line(match.state)))))


def on_day(phone, day, hour=12):
    """Set both the phone's calendar and its clock."""
    phone.day, phone.clock = day, int(datetime.fromisoformat(f"{day}T{hour:02}:00Z").timestamp() * 1000)
    return phone


def forget(phone, name):
    phone.visit(f"/logbook/{quote(name, safe='')}")
    for action in ("edit-player", "forget", "yes"):
        phone.tap(action)


def now_playing(phone, *picked, typed=""):
    """Answer "Who is playing?". A pick turns a name on or off."""
    phone.tap("who-plays")
    for name in picked:
        phone.tap("pick-name", name)
    phone.tap("new-name", typed)
    phone.tap("sign")

"""Each of our parsers, as a function that must return, whatever it is given.

tests/test_parsers.py runs them quickly on seeded input, and tests/fuzz.py at length under atheris.
"""

import copy
import json
from contextlib import suppress
from dataclasses import replace
from functools import cache

from bivouac.lexicon.packing import sealed
from bivouac.records import explain
from bivouac_engine import (
    GAMES,
    BadCode,
    BadRecord,
    DealCode,
    IllegalMove,
    MalformedMove,
    Match,
    Record,
    read_records,
)
from bivouac_engine.codes import ALPHABET, _checks
from bivouac_engine.record_file import read_record
from bivouac_web.home.codes import route_for
from bivouac_web.saves.filing import text_of
from bivouac_web.table.packing import packed
from tests.fake_phone import FakePhone
from tests.partner.test_lexicon_file import crafted, refused_or_usable
from tests.playouts import CASES, cases

ODDITIES = [
    None,
    True,
    -1,
    0,
    1,
    2.5,
    10**30,
    float("nan"),
    "",
    "<b>",
    "0,0",
    "x" * 300,
    [],
    [[]],
    [0],
    ["a"],
    {},
    {"a": []},
]


@cache
def samples():
    saves = [json.loads(path.read_bytes()) for path in sorted((CASES.parent / "saves").glob("*.json"))]
    return [*saves, *(data for game in GAMES for data in cases(game)[:4])]


@cache
def positions():
    matches = [Match.replay(Record.from_json(data)) for data in samples()]
    return [match.after(count) for match in matches for count in range(min(len(match.record.moves), 4))]


def _worded(refusal, game):
    assert explain(refusal, game, "en")
    assert explain(refusal, game, "fr")


def file(content):
    """The number of records that were accepted."""
    accepted = 0
    for record in read_records(content):
        if isinstance(record, BadRecord):
            _worded(record, None)
            continue
        try:
            match = Match.replay(record)
        except BadRecord as refusal:
            _worded(refusal, record.game)
        else:
            assert [match.view(seat) for seat in match.seats]
            assert text_of(read_record(text := text_of(record))).encode() == text.encode()
            accepted += 1
    return accepted


def spoiled(choices):
    """A sample with one value replaced or removed. The numbers pick the sample, the value and the place."""
    choices = iter(choices)
    holder = data = copy.deepcopy(samples()[next(choices, 0) % len(samples())])
    odd = next(choices, 0) % (len(ODDITIES) + 1)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = keys[next(choices, 0) % len(keys)]
        if not (isinstance(holder[key], dict | list) and holder[key] and next(choices, 0) % 4):
            break
        holder = holder[key]
    if odd == len(ODDITIES):
        del holder[key]
    else:
        holder[key] = ODDITIES[odd]
    return data


def record(choices):
    return file(json.dumps(spoiled(choices)))


def screens(choices):
    """Whatever an import accepts, the table, the logbook and the review can draw."""
    data = spoiled(choices)
    phone = FakePhone(route="/settings")
    phone.picked = json.dumps(data).encode()
    phone.tap("import")
    accepted = "1 game added" in phone.text
    phone.visit("/logbook")
    for line in phone.app.screen.lines:
        if line.result:
            phone.visit(f"/{line.game}/review/{line.key}")
            phone.tap("step-to", 1000)
            phone.tap("share-game")
    if data.get("game") in GAMES:
        phone.store.texts[f"game/{data['game']}"] = json.dumps(data)
        phone.visit(f"/{data['game']}/play")
    phone.visit("/")
    return accepted


def move(position, text):
    match = positions()[position % len(positions())]
    try:
        played = match.play(text)
    except (MalformedMove, IllegalMove) as refusal:
        _worded(refusal, match.record.game)
    else:
        assert Match.replay(played.record).state == played.state


def lexicon(data):
    """Sealed afresh, or the checksum would stop everything at the door; then with free words and vectors."""
    refused_or_usable(sealed(data))
    refused_or_usable(crafted(data[:-2], data[-2:]))


def code(text):
    """Given its check characters too, or next to nothing would get past them. True if that one was read."""
    digits = [
        ALPHABET.index(sign) if sign in ALPHABET else ord(sign) % 32 for sign in text[:10].ljust(10, "0")
    ]
    for typed in (text, "".join(ALPHABET[digit] for digit in digits + _checks(digits))):
        try:
            read = DealCode.read(typed)
        except BadCode as refusal:
            _worded(refusal, None)
            read = None
        else:
            assert DealCode.read(str(read)) == read
    return read is not None


@cache
def links():
    codes = [replace(DealCode.new(game, {}, 7), companion=True) for game in GAMES]
    pages = ("", "daily/", "review/", "explore/", "hunt/")
    return [
        "",
        "code/",
        "code/typed/",
        "game/",
        "join/",
        "answer/",
        "landmarks/play/",
        "logbook/",
        f"code/{DealCode.new(GAMES[0], {}, 7)}/vs-",
        *(f"code/{code}/" for code in codes),
        *(f"{g}/{p}" for g in GAMES for p in pages),
    ]


@cache
def results():
    """What is inside a shared result, for each game."""
    rows = ([str(DealCode.new(game, {}, 7)), "Zoé", True, 3, 5, True, False, "scout"] for game in GAMES)
    return [json.dumps([row]).encode() for row in rows]


def result(content, games=GAMES):
    """Packed anew, so that its checksum passes. True if it was shown. It is never a game."""
    shown = False
    for game in games:
        phone = FakePhone(route=f"/code/{DealCode.new(game, {}, 7)}/vs-{packed(content)}")
        phone.html.encode()
        assert 'id="start"' in phone.html and "<script" not in phone.html
        assert phone.store.texts.keys() <= {"tally", "overview"}
        shown |= 'id="rivals"' in phone.html
    return shown


def link(start, text):
    route = links()[start % len(links())] + text
    with suppress(BadCode):
        assert route_for(f"https://example.org/#/{route}", GAMES).startswith("/")
    phone = FakePhone(route=f"/{route}")
    phone.html.encode()
    phone.visit("/")

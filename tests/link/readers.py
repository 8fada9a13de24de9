"""The readers of what comes from another phone, as in tests/parsers.py. Each says whether it was taken."""

import json
from dataclasses import replace
from functools import cache

from bivouac_engine import GAMES, DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_web.link.handshake import Handshake
from bivouac_web.table.game_links import game_link, introduction
from bivouac_web.table.packing import packed, unpacked
from tests.link.wifi import Wifi
from tests.playouts import playout
from tests.spotlight.family import dealt

OWN_CODE = replace(DealCode.new("spotlight", {}, 1), companion=True)


@cache
def contents():
    """What is inside each kind of link, by its route. It is packed anew, so that its checksum passes."""
    played = [list(playout(game, Chance(4)))[:5][-1] for game in GAMES]
    afar = Match.replay(deal(DealCode.new("landmarks", {}, 1))).play("clue sleigh")
    notes = {"id": "ab", "names": ["Zoé"]}
    offer = Handshake(str(OWN_CODE), "user", "password", bytes(32), ("192.0.2.7@5000", "fe80::1@9"))
    texts = [
        *(("game", game_link(match, notes)) for match in played),
        ("game", game_link(afar, notes | {"afar": True, "away": ["scout"]})),
        ("join", str(offer)),
        (f"code/{OWN_CODE}", introduction({"table_id": "ab", "names": ["Zoé"]})),
    ]
    return [(route, unpacked(text)) for route, text in texts]


def packed_link(kind, content):
    with Wifi() as wifi:
        phone = wifi.phone()
        phone.visit(f"/{contents()[kind % len(contents())][0]}/{packed(content)}")
        wifi.breathe()
        if taken := "link-trouble" not in phone.html and 'data-do="start"' in phone.html:
            phone.tap("start")
        phone.html.encode()
        return taken or "link-trouble" not in phone.html


def _linked(wifi):
    table, guest = wifi.phone(dealt(notes={"away": [1]})), wifi.phone()
    wifi.pair(table, guest, "spotlight", 1)
    return table, guest


@cache
def messages():
    """A real one of each kind, and whether it is for the table."""
    with Wifi() as wifi:
        table, guest = _linked(wifi)
        wifi.beat(4)
        guest.attend(guest.table.play("1", "dial 1 3"))
        said = [*wifi.in_the_air]
        wifi.deliver()
        wifi.breathe()
        return [(wire.phone is table, json.loads(text)) for wire, text in [*said, *wifi.in_the_air]]


def message(for_the_table, text):
    with Wifi() as wifi:
        table, guest = _linked(wifi)
        heard_by = table if for_the_table else guest
        next(wire for wire in wifi.wires.values() if wire.other and wire.phone is heard_by).inbox.put_nowait(
            text
        )
        wifi.breathe()
        assert all(move.startswith("dial 1 ") for move in table.saved("spotlight").moves)
        heard_by.html.encode()
        return bool(heard_by.table.match.record.moves)

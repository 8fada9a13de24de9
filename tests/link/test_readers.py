import json

import pytest

from bivouac_engine import GAMES
from bivouac_engine.chance import Chance
from bivouac_engine.work import finish
from bivouac_web.link.handshake import PROTOCOL, Handshake
from bivouac_web.table.game_links import game_link, reading
from bivouac_web.table.packing import packed
from tests.link import readers
from tests.parsers import ODDITIES
from tests.playouts import playout


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_a_link_gives_back_the_game_that_went_in(game, seed):
    *_, match = playout(game, Chance(seed))
    match = match.noted(id="ab", names=["Zoé", "🦊"])
    assert finish(reading(game_link(match, match.record.notes))).record == match.record


def test_a_link_of_the_first_version_still_opens():
    match = finish(reading("198scTvM1NDDQNTAwBhEBrtHVtTrVEFWJSUpIeqPyD68E8n0TK5Ria2O5GEqKEg-vy0tNLP0PAAz"))
    assert match.record.moves == ("clue traîneau",) and match.record.notes["names"] == ["Zoé", "Max"]


def test_a_handshake_cannot_slip_a_line_into_a_description():
    line = b"\r\na=candidate:1 x"[:15]
    read = Handshake.read(packed(bytes(32) + f"{PROTOCOL} x ".encode() + (b"\x13" + line) * 2))
    assert "a=candidate" not in read.description("offer")


def test_links_with_bytes_changed():
    chance, taken = Chance(1), 0
    for kind in range(300):
        content = readers.contents()[kind % len(readers.contents())][1]
        at, patch = chance.below(len(content)), bytes(chance.below(256) for _ in range(chance.below(3)))
        taken += readers.packed_link(kind, content[:at] + patch + content[at + chance.below(3) :])
    assert 30 < taken < 250


def test_messages_with_one_value_spoiled():
    chance, taken = Chance(2), 0
    for _ in range(40):
        for_the_table, said = chance.pick(readers.messages())
        odd = chance.pick(ODDITIES)
        if "record" in said and chance.below(2):
            record = json.loads(said["record"])
            part = chance.pick([record, record["notes"], record["setup"]])
            part[chance.pick(sorted(part))] = odd
            spoiled = {"record": json.dumps(record)}
        else:
            spoiled = {chance.pick(sorted(said)): odd}
        taken += readers.message(for_the_table, json.dumps(said | spoiled))
    assert 3 < taken < 35

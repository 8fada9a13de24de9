import pytest

from bivouac_engine.landmarks.aids import Aids, landing, told_count
from bivouac_engine.landmarks.hexes import HEX_NAMED
from tests.partner.tables import view

KING, ALSO_KING, SNOW = "0,2", "1,1", "0,-2"
HORSE_KING, ALSO_HORSE_KING, SNOW_HORSE = "1,0", "-1,1", "1,-1"


@pytest.mark.parametrize(
    ("chosen", "meant", "about", "understood"),
    [
        (KING, KING, (), True),
        (ALSO_KING, KING, (), True),
        (ALSO_HORSE_KING, HORSE_KING, ("king", "horse"), True),
        (KING, HORSE_KING, ("king",), True),
        (SNOW_HORSE, HORSE_KING, ("horse",), True),
        (SNOW, KING, (), False),
        (KING, HORSE_KING, (), False),
        (KING, HORSE_KING, ("king", "horse"), False),
        (HORSE_KING, KING, ("king",), False),
        (SNOW, KING, ("snow",), False),
    ],
)
def test_a_tile_lands_on_the_hex_meant_only_if_the_clue_was_read_rightly(chosen, meant, about, understood):
    landed = landing(view(), HEX_NAMED[chosen], HEX_NAMED[meant], about)
    assert (str(landed.hex), landed.understood) == (meant if understood else chosen, understood)


@pytest.mark.parametrize("meant", ["0,0", "0,1", "3,0"])
def test_no_tile_is_drawn_to_a_mark_where_none_can_go(meant):
    table = view()
    assert not any(landing(table, hex, HEX_NAMED[meant], ["horse"]).understood for hex in table.frontier)


def test_an_aid_is_on_only_if_its_note_is_true():
    assert Aids.read({}) == Aids.read({"sure_footing": "no", "say_how_many": 1}) == Aids(False, False)
    assert Aids.read({"sure_footing": True}) == Aids(sure_footing=True)


def test_strict_footing_needs_sure_footing():
    assert Aids.read({"bold": True}) == Aids()
    assert Aids.read({"bold": True, "sure_footing": True}).bold


def test_a_count_is_heard_for_its_own_clue_and_only_with_the_aid():
    notes = {"say_how_many": True, "counts": {"2": 3}}
    assert [told_count(notes, move) for move in (0, 2)] == [None, 3]
    assert told_count({**notes, "say_how_many": False}, 2) is None


@pytest.mark.parametrize("counts", [None, [2], {"0": "2"}, {"0": True}, {"0": 0}, {"0": -1}, {"0": 1.5}])
def test_a_count_that_is_no_count_is_not_heard(counts):
    assert told_count({"say_how_many": True, "counts": counts}, 0) is None

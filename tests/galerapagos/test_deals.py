import copy
import hashlib
import json
from collections import Counter
from dataclasses import replace

import pytest

from bivouac_engine import BadRecord, DealCode, Match, deal
from bivouac_engine.chance import Chance
from tests.galerapagos.tables import dealt

JUNK = [None, True, 1, 2.0, "1", "black", [], {}, [[]], [{}], ["1"], ["black", "black"], ["1", "1", "1"]]


def refused(change):
    record = dealt(1).record
    pieces = copy.deepcopy(record.deal)
    change(pieces)
    with pytest.raises(BadRecord) as refusal:
        Match.replay(replace(record, deal=pieces))
    return refusal.value.reason


def test_the_weather_is_eleven_shuffled_cards_then_the_hurricane():
    skies = [dealt(seed).record.deal["weather"] for seed in range(20)]
    assert {(*sorted(sky[:11]), sky[11]) for sky in skies} == {(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 2)}
    assert len(set(map(tuple, skies))) == 20


def test_the_wreck_holds_sixteen_kinds_in_thirty_six_cards():
    counts = Counter(dealt(1).record.deal["wreck"])
    several = {card: count for card, count in counts.items() if count > 1}
    assert (len(counts), counts.total()) == (16, 36)
    assert several == {"revolver": 3, "cartridge": 6, "bottle": 7, "sandwich": 7, "plate": 2}


def test_the_bag_holds_three_ones_two_twos_and_a_black_ball():
    rounds = [balls for seed in range(200) for balls in dealt(seed).record.deal["balls"]]
    for drawn in ([balls["wood"] for balls in rounds], [balls["fish"][1] for balls in rounds]):
        assert {ball: round(6 * count / len(rounds)) for ball, count in Counter(drawn).items()} == {
            "1": 3,
            "2": 2,
            "black": 1,
        }


def test_a_deal_needs_the_hurricane_last():
    assert refused(lambda pieces: pieces["weather"].sort()) == "deal-weather"


def test_a_deal_needs_exactly_the_wreck_cards():
    assert refused(lambda pieces: pieces["wreck"].append("axe")) == "deal-wreck"


def test_the_black_ball_cannot_be_drawn_twice_in_a_pair():
    assert refused(lambda pieces: pieces["balls"][3].update(coffee=["black", "black"])) == "deal-balls"


@pytest.mark.parametrize("junk", JUNK, ids=repr)
def test_junk_anywhere_in_a_deal_is_refused(junk):
    for key in ("weather", "wreck", "balls"):
        assert refused(lambda pieces, key=key: pieces.update({key: junk})) == f"deal-{key}"
        assert refused(lambda pieces, key=key: pieces[key].__setitem__(-1, junk)) == f"deal-{key}"
    assert refused(lambda pieces: pieces["balls"][0].update(fish=junk)) == "deal-balls"


@pytest.mark.parametrize("setup", [{"water": 37}, {"food": -1}, {"water": "12"}, {"food": True}])
def test_starting_stores_are_whole_numbers_from_zero_to_thirty_six(setup):
    with pytest.raises(BadRecord):
        DealCode.new("galerapagos", setup, 1)


def test_replay_ignores_winnable():
    record = replace(dealt(1).record, setup={"water": 0, "food": 0, "winnable": True})
    assert Match.replay(record).summary["outcome"] is None


def test_a_setup_with_no_winnable_deal_is_refused():
    with pytest.raises(BadRecord, match="no-winnable-deal"):
        dealt(1, water=0, food=0, winnable=True)


def test_a_winnable_deal_is_the_codes_own_shuffle_if_that_can_be_won():
    seeds = [Chance(seed).below(1000) for seed in range(12)]
    same = [dealt(s, water=24, food=18, winnable=True).record.deal == dealt(s).record.deal for s in seeds]
    assert 0 < sum(same) < len(same)


@pytest.mark.parametrize(
    ("code", "digest"),
    [
        ("G7MN-51YB-007J", "9ff8cc692fc0ca62"),
        ("GE8B-B2QP-10MV", "dfd8928c1d3b35b2"),
        ("GNW0-H3HV-100N", "d9cbc68091e1d2c8"),
        ("GWGP-P4XH-10NT", "932c11ff064da97d"),
    ],
)
def test_a_code_deals_the_same_in_every_release(code, digest):
    assert hashlib.sha256(json.dumps(deal(DealCode.read(code)).deal).encode()).hexdigest()[:16] == digest

import hashlib
import json
from dataclasses import replace
from statistics import mean

import pytest

from bivouac.scenes.watchers import at_random, sweeping
from bivouac_engine import BadRecord, DealCode, IllegalMove, MalformedMove, Match, deal
from bivouac_engine.record import MOST_MOVES
from bivouac_engine.spotlight.kit import watch_pictures
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.spotlight.watch.rules import CARDS, FIND_GAIN, FIRST_SAND, MOST_COPIES, WATCHER
from bivouac_engine.work import finish


def dealt(seed=1, **setup):
    return deal(DealCode.new("spotlight", {"watch": True, **setup}, seed))


def watch(*moves):
    return Match.replay(replace(dealt(), moves=moves))


def cleared(match):
    for copy in range(match.state.copies):
        match = match.play(f"find {copy}")
    return match


def test_a_find_adds_sand_and_a_wrong_tap_costs_some():
    assert watch("wait 10", "find 0", "miss").summary == {
        "outcome": None,
        "score": 1,
        "card": 1,
        "misses": 1,
        "sand": 60 - 10 + 4 - 5,
    }


def test_the_glass_holds_ninety_seconds_at_most():
    assert cleared(cleared(cleared(watch()))).state.sand == 90


def test_the_last_copy_brings_the_next_card():
    view = cleared(watch()).view(WATCHER)
    assert (view.card, view.found, view.target) == (1, (), dealt().deal["cards"][1]["target"])


def test_skipping_a_card_costs_a_wrong_tap_for_each_copy_left_and_never_the_last_of_the_sand():
    left = watch().state.copies - 1
    assert (watch("find 0", "pass").state.card, watch("find 0", "pass").state.sand) == (1, 64 - 5 * left)
    with pytest.raises(IllegalMove, match="spotlight-watch-pass"):
        watch("find 0", f"wait {64 - 5 * left}").play("pass")


@pytest.mark.parametrize("moves", [("wait 60",), ("wait 57", "miss")])
def test_the_watch_ends_when_the_sand_is_gone(moves):
    assert (watch(*moves).summary["outcome"], watch(*moves).summary["sand"]) == ("dark", 0)


def test_boards_get_fuller_and_the_lamp_smaller_until_dawn():
    match, lamps = watch(), []
    while not match.over:
        lamps.append(match.view(WATCHER).lamp)
        match = cleared(match)
    assert match.summary["outcome"] == "dawn" and lamps[::3] == sorted(set(lamps), reverse=True)
    crowds = [len(finish(compose(*picture)).characters) for picture in watch_pictures(match.state)]
    assert crowds[0] < crowds[2] < crowds[4] and crowds[-1] > 1.5 * crowds[0]


def test_the_longest_watch_fits_in_a_record():
    finds = CARDS * MOST_COPIES
    assert finds + CARDS + FIRST_SAND + finds * FIND_GAIN <= MOST_MOVES


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("find 0", IllegalMove),
        ("find 8", IllegalMove),
        ("wait 0", IllegalMove),
        ("wait 65", IllegalMove),
        ("wait -1", MalformedMove),
        ("dial 0 3", MalformedMove),
    ],
)
def test_other_moves_are_refused(move, refusal):
    with pytest.raises(refusal, match="spotlight-watch"):
        watch("find 0").play(move)


@pytest.mark.parametrize(
    "damage",
    [
        {"cards": dealt().deal["cards"][1:]},
        {"cards": dealt().deal["cards"][:1] * CARDS},
        {"cards": [dealt().deal["cards"][0] | {"target": "nobody"}, *dealt().deal["cards"][1:]]},
        {"boards": None},
        {"boards": [{"theme": "moon", "seed": 1}] * 7},
    ],
)
def test_a_malformed_deal_is_refused(damage):
    with pytest.raises(BadRecord) as refused:
        Match.replay(replace(dealt(), deal=dealt().deal | damage))
    assert refused.value.details == {"key": next(iter(damage))}


def test_a_watch_has_no_other_setting_and_its_code_always_gives_the_same_watch():
    assert dealt(players=4, hunt="fair") == dealt() and dealt().setup == {"watch": True}
    records = [dealt(seed).to_json() for seed in range(10)]
    assert hashlib.sha256(json.dumps(records).encode()).hexdigest()[:16] == "84df38b2ac8f6e3f"


def test_tapping_at_random_scores_under_a_tenth_of_a_player_who_misses_one_copy_in_ten():
    seeds = range(5)
    assert mean(at_random(seed).score for seed in seeds) < mean(sweeping(seed).score for seed in seeds) / 10

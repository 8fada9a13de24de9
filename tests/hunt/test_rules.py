import hashlib
import json
from dataclasses import replace

import pytest

from bivouac_engine import BadRecord, DealCode, IllegalMove, MalformedMove, Match, deal
from bivouac_engine.spotlight.hunt.record import is_hunt
from bivouac_engine.spotlight.hunt.rules import SEEKER, Found
from bivouac_engine.spotlight.hunt.stickers import STICKERS
from bivouac_engine.spotlight.scenes.cast import CAST, SWIMMERS
from bivouac_engine.spotlight.scenes.catalogue import LATEST

THINGS = ["crab", "dolphin", "kite", "seal", "parrot"]


def dealt(theme="harbour", seed=0, **setup):
    return deal(DealCode.new("spotlight", {"hunt": theme, **setup}, seed))


def hunt(**changes):
    return Match.replay(replace(dealt(), deal={"things": THINGS, "hidden": ["seal"], "seed": 7} | changes))


def test_the_things_are_found_in_any_order_and_the_fifth_wins():
    match = hunt()
    for count, thing in enumerate(reversed(THINGS), 1):
        assert not match.over
        match = match.play(f"find {thing}")
        assert match.events == (Found(thing, count),)
        assert match.view(SEEKER).left == tuple(THINGS[:-count])
    assert match.summary == {"outcome": "won", "found": THINGS[::-1]}


def test_a_find_cannot_be_taken_back():
    assert not hunt().play("find kite").can_undo


@pytest.mark.parametrize(
    ("move", "refusal", "reason"),
    [
        ("find kite", IllegalMove, "spotlight-hunt-found"),
        ("find owl", IllegalMove, "spotlight-hunt-not-sought"),
        ("find", MalformedMove, "spotlight-hunt-move"),
        ("dial 0 3", MalformedMove, "spotlight-hunt-move"),
    ],
)
def test_only_a_thing_still_sought_can_be_found(move, refusal, reason):
    with pytest.raises(refusal, match=reason):
        hunt().play("find kite").play(move)


def test_the_album_has_a_page_of_twelve_for_each_theme_and_no_sticker_twice():
    assert tuple(STICKERS) == LATEST.themes
    assert {len(page) for page in STICKERS.values()} == {12}
    assert len(CAST.keys() & set().union(*STICKERS.values())) == 60


@pytest.mark.parametrize("theme", STICKERS)
def test_hunts_ask_for_the_whole_page_and_now_and_then_shut_in_something_that_needs_no_water(theme):
    hunts = [Match.replay(dealt(theme, seed)).state for seed in range(100)]
    assert {thing for each in hunts for thing in each.things} == set(STICKERS[theme])
    hidden = [thing for each in hunts for thing in each.hidden]
    assert 30 < len(hidden) < 70 and not SWIMMERS.intersection(hidden)


def test_a_hunts_code_always_gives_the_same_hunt():
    records = [dealt(theme, seed).to_json() for theme in STICKERS for seed in range(10)]
    assert hashlib.sha256(json.dumps(records).encode()).hexdigest()[:16] == "dd113d7a92db0fb9"


def test_a_hunt_has_no_other_setting():
    assert dealt(players=4, mode="versus", level="hard") == dealt()
    assert is_hunt(dealt()) and dealt().setup == {"hunt": "harbour"}


def test_a_counting_games_setup_says_nothing_of_hunts():
    record = dealt(None)
    assert record.setup == {"mode": "coop", "players": 2, "level": "normal", "covered": None, "young": False}
    assert not is_hunt(record)


@pytest.mark.parametrize(
    "damage",
    [
        {"things": None},
        {"things": THINGS[:4]},
        {"things": [*THINGS[:4], "crab"]},
        {"things": [*THINGS[:4], "owl"]},
        {"things": [*THINGS[:4], []]},
        {"hidden": "seal"},
        {"hidden": ["octopus"]},
        {"hidden": ["dolphin"]},
        {"hidden": ["seal", "crab"]},
        {"seed": "7"},
        {"seed": True},
    ],
)
def test_a_malformed_deal_is_refused(damage):
    with pytest.raises(BadRecord) as refused:
        hunt(**damage)
    assert refused.value.details == {"key": next(iter(damage))}

"""What the board acts out, its scenery, and the ending's chain of words."""

import re
from dataclasses import replace

import pytest

from bivouac_engine import DealCode, Match, deal
from bivouac_web.landmarks.scenery import backdrop, seed_of
from tests.landmarks.islands import TRAIL, explored, island
from tests.landmarks.phones import place, seated, stage, wait


def finding(*finds):
    """A phone that is showing the last of these finds."""
    match = island(*finds)
    for number, hex in enumerate(TRAIL[: len(finds) - 1]):
        match = match.play(f"clue word{number}").play(f"place {hex}")
    phone = seated(match.play("clue last"))
    phone.reduced_motion = False
    phone.tap("take")
    place(phone, TRAIL[len(finds) - 1])
    assert "fresh" in phone.html and "lm-moment" not in phone.html, "the tile lands first"
    wait(phone, 0.35)
    return phone


def light(phone):
    return re.search(r'data-light="(\w+)"', phone.html)[1]


@pytest.mark.parametrize(
    ("find", "actor"),
    [
        ("treasure", "lm-chest"),
        ("water", "lm-spring"),
        ("trap", "lm-jaw"),
        ("curse", "spirit"),
        ("amulet", "spirit"),
    ],
)
def test_a_find_is_acted_out_and_then_leaves_the_island_clear(find, actor):
    phone = finding(find)
    assert re.search(f'class="lm-moment {find}".*{actor}', phone.html)
    phone.settle()
    assert "lm-moment" not in phone.html


def test_an_empty_hex_is_soon_over():
    empty, treasure = finding("empty"), finding("treasure")
    wait(empty, 0.7)
    assert ("fresh" in empty.html, "fresh" in treasure.html) == (False, True)


@pytest.mark.parametrize(("finds", "sails"), [(("treasure", "exit"), True), (("empty", "exit"), False)])
def test_the_boat_sails_only_with_a_party_that_has_won(finds, sails):
    phone = finding(*finds)
    assert ("lm-moment exit sails" in phone.html, light(phone)) == (sails, "sunset" if sails else "night")


def test_the_light_turns_at_a_curse_until_the_amulet_lifts_it():
    ways = (["empty"], ["curse"], ["curse", "amulet"], ["amulet", "curse"])
    assert [light(seated(explored(*finds))) for finds in ways] == ["day", "cursed", "day", "day"]


def test_scenery_differs_from_deal_to_deal_but_not_with_the_map():
    records = [deal(DealCode.new("landmarks", {}, seed)) for seed in range(8)]
    assert len({backdrop(seed_of(Match.replay(record).state.landmarks)) for record in records}) == 8
    record = records[0]
    turned = dict(zip(record.deal["map"], reversed(record.deal["map"].values()), strict=True))
    pages = [
        seated(Match.replay(one)).html
        for one in (record, replace(record, deal=record.deal | {"map": turned}))
    ]
    assert pages[0] == pages[1]


def chain(phone):
    return " ".join(
        re.sub("<[^>]*>", " ", re.search(r'id="chain".*?</small>', phone.html)[0].partition(">")[2]).split()
    )


def test_the_ending_retells_the_chain_by_itself_until_the_player_takes_over(monkeypatch):
    monkeypatch.setattr("bivouac_web.landmarks.retelling._STEP_SECONDS", 0.2)
    phone = finding("treasure", "empty", "exit")
    phone.tap("skip")
    assert stage(phone) == "over" and chain(phone).startswith("snow horse king")
    wait(phone, 0.3)
    assert chain(phone) == "king word0 1 of 3"
    phone.tap("hex", TRAIL[2])
    wait(phone, 0.3)
    assert chain(phone) == "snow horse word1 last 3 of 3"
    phone.tap("retell", 1)
    assert chain(phone) == "snow word1 2 of 3"
    assert len(re.findall(r'class="lm-hex[^"]* lit', phone.html)) == 1

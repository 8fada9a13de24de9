import hashlib
import json
from collections import Counter
from dataclasses import replace

import pytest

from bivouac_engine import BadRecord, DealCode, Match, deal
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from tests.spotlight.nights import night, record, spread

PINNED = {
    "S100-00C0-02P8": "2a554b6b59940c4f",
    "SAZ1-0033-02FW": "e17faf185555761e",
    "SD20-0086-02TE": "7c024484369c5111",
}


def deals(count=300, **setup):
    return [deal(DealCode.new("spotlight", setup, seed)).deal for seed in range(count)]


def cards(dealt):
    return [card for one in dealt for card in one["cards"]]


def test_a_game_draws_five_different_cards_from_all_sixty():
    dealt = deals()
    assert all(len({card["target"] for card in one["cards"]}) == 5 for one in dealt)
    assert len({card["target"] for card in cards(dealt)}) == 60


def test_a_target_has_3_to_12_copies_and_one_outside_any_quadrant():
    counts = [list(card["counts"].values()) for card in cards(deals())]
    assert {sum(count) for count in counts} == set(range(3, 13))
    assert all(max(count) < sum(count) for count in counts)


def test_young_children_get_their_own_cards_with_at_most_8_copies():
    drawn = cards(deals(young=True))
    assert {card["target"] for card in drawn} == set(LATEST.young)
    assert {sum(card["counts"].values()) for card in drawn} == set(range(3, 9))


def test_the_die_shows_each_face_a_third_of_the_time():
    faces = Counter(face for one in deals() for face in one["die"])
    assert set(faces) == {"1", "2", "weak"}
    assert all(440 < count < 560 for count in faces.values())


def test_each_player_has_a_different_picture_dealt_at_random():
    themes = [[board["theme"] for board in one["boards"]] for one in deals(players=5)]
    assert all(len(set(table)) == 5 for table in themes)
    assert {table[0] for table in themes} == set(LATEST.themes)


def test_a_code_always_gives_the_same_deal():
    def digest(code):
        return hashlib.sha256(json.dumps(deal(DealCode.read(code)).deal).encode()).hexdigest()[:16]

    assert {code: digest(code) for code in PINNED} == PINNED


def test_the_setup_defaults_to_two_players_together_on_normal():
    setup = night().state.setup
    assert (setup.mode, setup.players, setup.level, setup.covered) == ("coop", 2, "normal", None)


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"mode": "versus", "players": 1}, "spotlight-versus-alone"),
        ({"mode": "versus", "level": "hard"}, "spotlight-versus-level"),
        ({"players": 6}, "setup-value"),
        ({"covered": "star"}, "setup-value"),
    ],
)
def test_a_setup_outside_the_rules_is_refused(setup, reason):
    with pytest.raises(BadRecord) as refused:
        night(**setup)
    assert refused.value.reason == reason


def test_versus_needs_no_die():
    assert not night(die=[], mode="versus").over


@pytest.mark.parametrize(
    "damage",
    [
        {"cards": None},
        {"cards": []},
        {"cards": [7] * 5},
        {"cards": [{"counts": spread(5)}] * 5},
        *(
            {"cards": [{"target": "owl", "counts": counts}] * 5}
            for counts in (
                [1, 2, 3, 4],
                {"square": 3, "circle": 1},
                spread(5) | {"circle": True},
                spread(9) | {"circle": -1},
                spread(2),
                spread(13),
                spread(0) | {"circle": 5},
            )
        ),
        {"die": None},
        {"die": ["1"] * 4},
        {"die": [1] * 5},
        {"die": ["3"] * 5},
        {"die": [[]] * 5},
    ],
)
def test_a_malformed_deal_is_refused(damage):
    sound = record()
    with pytest.raises(BadRecord):
        Match.replay(replace(sound, deal=sound.deal | damage))

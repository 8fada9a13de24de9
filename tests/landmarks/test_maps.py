import json
import zlib
from functools import cache
from itertools import combinations

import pytest

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import ISLAND, NEIGHBOURS, frontier
from bivouac_engine.landmarks.routes import fewest_tiles, winning_route
from bivouac_engine.landmarks.starting_words import draw_words, realms, starting_words
from bivouac_engine.landmarks.text import fold

COOPERATIVE = pytest.mark.parametrize("mode", ["normal", "hard"])
LANGUAGES = pytest.mark.parametrize("language", ["en", "fr"])


def dealt(seed, **setup):
    return deal(DealCode.new("landmarks", setup, seed))


@cache
def openings(mode):
    return [Match.replay(dealt(seed, mode=mode)) for seed in range(60)]


def hiding(state, *kinds):
    return [hex for hex, find in state.map.items() if find in kinds]


def explore(match, hex):
    return match.play(f"clue word{len(match.record.moves)}").play(f"place {hex}")


@COOPERATIVE
def test_the_exit_never_touches_a_starting_word(mode):
    for match in openings(mode):
        assert not set(hiding(match.state, Find.EXIT)) & set(match.state.frontier)


@COOPERATIVE
def test_every_map_can_be_won_in_full_past_no_curse_with_two_tiles_wasted(mode):
    chance, all_wasted = Chance(1), 0
    for match in openings(mode):
        route = winning_route(match.state.words, match.state.map)
        slips, owed = [chance.below(len(route)) for _ in range(2)], 0
        for step, hex in enumerate(route):
            owed += slips.count(step)
            while owed and (idle := [h for h in match.state.frontier if h not in (*match.state.map, *route)]):
                match, owed = explore(match, idle[0]), owed - 1
            match = explore(match, hex)
        all_wasted += not owed
        treasures = len(hiding(match.state, Find.TREASURE))
        assert [match.summary[key] for key in ("outcome", "treasures", "curses")] == ["won", treasures, 0]
    assert all_wasted >= 55


@COOPERATIVE
def test_a_full_win_takes_more_tiles_than_a_pack_holds(mode):
    for match in openings(mode):
        goals = hiding(match.state, Find.TREASURE, Find.EXIT)
        assert fewest_tiles(match.state.words, goals, (), 20) >= 9


def test_the_count_of_tiles_agrees_with_trying_every_way():
    chance = Chance(3)
    for match in openings("normal")[:25]:
        camp = frozenset(match.state.words)
        wall, *goals = chance.sample([hex for hex in ISLAND if hex not in camp], 4)
        layer, tiles = {camp}, 0
        while tiles <= 4 and not any(taken.issuperset(goals) for taken in layer):
            tiles += 1
            if tiles <= 4:
                layer = {taken | {hex} for taken in layer for hex in frontier(taken) if hex != wall}
        assert fewest_tiles(camp, goals, [wall], 4) == tiles


def test_neither_teams_treasures_are_nearer():
    for match in openings("versus"):
        state = match.state
        green, blue = hiding(state, Find.GREEN), hiding(state, Find.BLUE)
        depths = [sorted(min(map(h.distance, state.words)) for h in hexes) for hexes in (green, blue)]
        hunts = [fewest_tiles(state.words, hexes, hiding(state, Find.CURSE), 30) for hexes in (green, blue)]
        assert depths[0] == depths[1]
        assert hunts[0] == hunts[1] < 30


def test_starting_words_lie_in_lines_bends_and_triangles():
    def shape(a, b, c):
        joins = sum(one in NEIGHBOURS[other] for one, other in combinations((a, b, c), 2))
        return joins, (b.q - a.q, b.r - a.r) == (c.q - b.q, c.r - b.r)

    assert {shape(*match.state.words) for match in openings("normal")} == {(2, True), (2, False), (3, False)}


@pytest.mark.parametrize("mode", ["normal", "hard", "versus"])
def test_a_map_does_not_depend_on_its_words(mode):
    english, french = dealt(5, mode=mode).deal, dealt(5, mode=mode, language="fr", own_words=True).deal
    assert (english["map"], list(english["words"])) == (french["map"], list(french["words"]))
    assert english["words"] != french["words"]


@LANGUAGES
def test_each_language_has_four_hundred_different_starting_words(language):
    words = starting_words(language)
    assert len({fold(word) for word in words}) == len(words) >= 400


def test_the_french_words_are_chosen_in_french_and_not_translated():
    assert {"muguet", "cigale", "raclette", "goûter", "galette"} <= set(starting_words("fr"))
    assert [len(realm) for realm in realms("fr")] != [len(realm) for realm in realms("en")]


@LANGUAGES
def test_the_three_words_of_a_map_come_from_three_realms(language):
    realm_of = {word: number for number, realm in enumerate(realms(language)) for word in realm}
    for seed in range(30):
        assert len({realm_of[word] for word in dealt(seed, language=language).deal["words"].values()}) == 3


@pytest.mark.parametrize(("language", "pair"), [("en", {"snow", "snowman"}), ("fr", {"os", "squelette"})])
def test_related_words_from_two_realms_are_drawn_again(language, pair):
    class Loaded(Chance):
        """Its first three picks hold the pair."""

        def pick(self, choices):
            return forced.pop() if forced else super().pick(choices)

    forced = [*pair, "lion"]
    assert not pair <= set(draw_words(language, Loaded(1)))
    assert not forced


@pytest.mark.parametrize(
    ("code", "digest"),
    [("M9BA-AK00-0058", "76a57ae2"), ("MHHQ-Q040-00GD", "5369ae46"), ("MPKQ-YX50-0005", "3b09b693")],
)
def test_a_released_code_keeps_its_deal(code, digest):
    assert f"{zlib.crc32(json.dumps(deal(DealCode.read(code)).deal, sort_keys=True).encode()):08x}" == digest


def test_the_released_words_and_maps_have_not_moved():
    deals = [match.record.deal for mode in ("normal", "hard", "versus") for match in openings(mode)]
    words = [draw_words(language, Chance(seed)) for language in ("en", "fr") for seed in range(1500)]
    assert f"{zlib.crc32(json.dumps([deals, words], sort_keys=True).encode()):08x}" == "7ecb982e"

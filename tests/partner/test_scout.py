from dataclasses import replace

import pytest
from snowballstemmer import stemmer

from bivouac.bench.partner_quality import computer_scout, played, random_scout
from bivouac_engine.landmarks.boards import Party, Side, Team, Teams
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.partner.party import placing
from bivouac_engine.landmarks.partner.prospects import prospects
from bivouac_engine.landmarks.partner.scout import advising
from bivouac_engine.landmarks.roots import looks_like_a_phrase, shared_root
from bivouac_engine.work import finish
from tests.partner.tables import LINE, as_party, lexicon, touched, view

STEMMERS = {"en": stemmer("english").stemWord, "fr": stemmer("french").stemWord}
RACE = {"green": "0,-2 3,0 3,-1 3,-2", "blue": "0,2 -3,0 -3,1 -3,2", "gold": "3,-3 -3,3"}


def best_hex(table):
    worth = finish(prospects(table))
    return str(max(worth, key=worth.get))


def test_the_route_goes_by_a_treasure_before_the_exit():
    table = view(treasure="0,-3", exit="0,2")
    assert best_hex(table) == "0,-2"
    assert finish(prospects(table))[Hex(0, 2)] == 0


def test_with_tiles_to_spare_the_scout_goes_for_another_treasure():
    assert best_hex(view(board=Party(treasures=1), treasure="0,-2", exit="0,2")) == "0,-2"


def test_short_of_tiles_the_scout_heads_for_the_exit():
    assert best_hex(view(board=Party(tiles=2, treasures=1), treasure="0,-2", exit="0,3")) == "0,2"


def test_the_last_tile_goes_for_water():
    assert best_hex(view(board=Party(tiles=1), treasure="0,-2", water="1,0", exit="0,3")) == "1,0"


def test_water_is_kept_for_when_the_tiles_run_low():
    assert best_hex(view(treasure="0,-3", water="1,0", exit="3,0")) != "1,0"


def test_a_cursed_party_is_led_to_the_amulet_before_the_exit():
    assert best_hex(view(board=Party(treasures=1, curses=1), amulet="0,-3", exit="0,2")) == "0,-2"


def test_the_route_goes_round_a_curse():
    assert best_hex(view(treasure="0,-3", curse="0,-2", exit="3,-3", amulet="-3,3")) == "1,-2"


@pytest.mark.parametrize(("team", "hex"), [(Team.GREEN, "0,-2"), (Team.BLUE, "0,2")])
def test_between_teams_a_scout_goes_for_its_own_colour(team, hex):
    assert best_hex(view(board=Teams(turn=team), **RACE)) == hex


def test_a_cursed_team_leaves_its_fourth_treasure_for_the_amulet():
    table = view(board=Teams(green=Side(treasures=3, curses=1)), amulet="2,0", **RACE)
    assert finish(prospects(table))[Hex(0, -2)] == 0
    assert best_hex(table) == "1,0"


@pytest.mark.parametrize(("language", "words"), [("en", LINE["en"]), ("fr", ("roi", "pluie", "soleil"))])
def test_a_clue_points_at_the_words_beside_the_treasure(language, words):
    table = view(words, treasure="1,0 -1,1", exit="3,0", curse="0,-2")
    (advice,) = finish(advising(lexicon(language), table))
    placement = finish(placing(lexicon(language), as_party(table, advice.clue)))
    assert touched(table, placement.hex) == set(advice.about) == set(words[1:])
    assert str(advice.hex) in ("1,0", "-1,1")


def test_a_treasure_is_passed_over_when_no_clue_tells_it_from_a_curse():
    safe = view(treasure="1,0 0,-3", exit="3,-3", amulet="-3,3")
    risky = view(treasure="1,0 0,-3", exit="3,-3", amulet="-3,3", curse="-1,1")
    assert finish(advising(lexicon("en"), safe))[0].hex == Hex(1, 0)
    assert touched(risky, finish(advising(lexicon("en"), risky))[0].hex) != {"horse", "king"}


def test_three_suggestions_differ_and_start_with_the_computers_own_clue():
    table = view(treasure="0,3", exit="3,0")
    three = finish(advising(lexicon("en"), table, count=3))
    assert len({advice.clue[:4] for advice in three}) == 3
    assert three[:1] == finish(advising(lexicon("en"), table))


def test_the_clue_does_not_depend_on_the_order_in_which_a_map_is_written():
    table = view(treasure="0,3 0,-3", water="2,0 -2,0", exit="3,0")
    backwards = replace(table, map=dict(reversed(table.map.items())))
    assert finish(advising(lexicon("en"), table, 3)) == finish(advising(lexicon("en"), backwards, 3))


def test_among_words_that_it_does_not_know_the_scout_still_speaks_but_claims_no_link():
    (advice,) = finish(advising(lexicon("en"), view(("zzyzxq", "雪", "qqqxzzk"), treasure="0,3", exit="3,0")))
    assert advice.clue in lexicon("en").sayable
    assert advice.about == ()


@pytest.mark.parametrize(
    ("language", "mode"), [("en", "normal"), ("fr", "normal"), ("fr", "hard"), ("en", "versus")]
)
def test_through_a_whole_game_every_clue_obeys_the_rules(language, mode):
    known, said = lexicon(language), []

    def scout(table):
        said.append(clue := finish(advising(known, table))[0].clue)
        assert clue in known.sayable
        assert not shared_root(clue, table.words.values(), language, STEMMERS[language])
        assert max(known.closeness(clue, list(table.words.values()))) >= 3, "far-fetched"
        assert not looks_like_a_phrase(clue, language)
        return clue

    assert played(language, mode, 1, scout, known).over
    assert len(said) > 3


def test_the_scout_wins_where_random_clues_lose():
    def wins(scout):
        return sum(
            played("fr", "normal", seed, scout, lexicon("fr")).state.outcome.result == "won"
            for seed in range(4)
        )

    assert wins(computer_scout(lexicon("fr"))) >= 3
    assert wins(random_scout(lexicon("fr"))) <= 1


@pytest.mark.parametrize(
    ("language", "word", "kin"),
    [
        ("en", "hiding", "hide"),
        ("en", "mice", "mouse"),
        ("en", "snowman", "snow"),
        ("fr", "roi", "royal"),
        ("fr", "jardin", "jardinier"),
    ],
)
def test_no_suggestion_is_kin_to_a_word_on_the_island(language, word, kin):
    table = view(("piano", "judo", word), treasure="0,2", exit="0,3")
    assert kin in lexicon(language).sayable
    assert kin not in [advice.clue for advice in finish(advising(lexicon(language), table, count=12))]

from dataclasses import replace

import pytest
from snowballstemmer import stemmer

from bivouac.bench.partner_games import BOLD, SURE_FOOTING, played
from bivouac_engine import DealCode
from bivouac_engine.landmarks.aids import NO_AIDS, Aids
from bivouac_engine.landmarks.boards import Party, Side, Team, Teams
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.partner.party import placing
from bivouac_engine.landmarks.partner.prospects import STEADY, prospects
from bivouac_engine.landmarks.partner.scout import advising
from bivouac_engine.landmarks.partner.shortlist import allowed
from bivouac_engine.landmarks.roots import looks_like_a_phrase, shared_root
from bivouac_engine.work import finish
from tests.landmarks import ending_pairs, harder_pairs, root_pairs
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
    safe = view(treasure="1,0 0,3", exit="3,0", amulet="-3,0")
    risky = view(treasure="1,0 0,3", exit="3,0", amulet="-3,0", curse="-1,1")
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
    ("language", "mode", "aids"),
    [
        ("en", "normal", SURE_FOOTING),
        ("fr", "normal", NO_AIDS),
        ("fr", "hard", Aids(sure_footing=True, say_how_many=True)),
        ("en", "versus", NO_AIDS),
        ("en", "hard", BOLD),
        ("fr", "versus", BOLD._replace(say_how_many=True)),
    ],
)
def test_through_a_whole_game_every_clue_obeys_the_rules(language, mode, aids):
    known = lexicon(language)
    game = played(known, DealCode.new("landmarks", {"mode": mode, "language": language}, 1), aids)
    assert len(game.turns) > 3
    for turn in game.turns:
        (clue, hex, about), words = turn.advice, turn.view.words.values()
        assert clue in known.sayable
        assert not shared_root(clue, words, language, STEMMERS[language])
        assert not shared_root(clue, words, language, STEMMERS[language], known.closeness_if_known)
        assert not looks_like_a_phrase(clue, language)
        assert set(about) <= touched(turn.view, hex)
        assert min(finish(known.ties(clue, about))) >= 5, "far-fetched"


def test_the_daily_with_a_treasure_beside_all_three_words_is_won_whole_and_unharmed():
    game = played(lexicon("fr"), DealCode.read("M3DG-4130-00CY"))
    assert game.haul == 3
    assert not {turn.view.map.get(turn.advice.hex) for turn in game.turns} & {Find.TRAP, Find.CURSE}


def test_sure_footing_makes_the_scout_bold_enough_for_a_farther_treasure():
    table = view(board=Party(tiles=4, treasures=1), treasure="0,-3", exit="0,2")
    assert best_hex(table) == "0,2"
    worth = finish(prospects(table, STEADY))
    assert max(worth, key=worth.get) == Hex(0, -2)


def test_with_sure_footing_a_treasure_is_safe_beside_the_same_words_as_a_curse():
    table = view(treasure="1,0", exit="3,-3", amulet="-3,3", curse="-1,1")
    assert finish(advising(lexicon("en"), table, aids=SURE_FOOTING))[0].hex == Hex(1, 0)


@pytest.mark.parametrize(
    ("language", "words"), [("en", ("knife", "paper", "whale")), ("fr", ("encre", "nid", "volcan"))]
)
def test_the_scout_bridges_two_strangers(language, words):
    known, table = lexicon(language), view(words, treasure="1,-1", exit="3,-3")
    (advice,) = finish(advising(known, table, aids=SURE_FOOTING))
    assert (advice.hex, set(advice.about)) == (Hex(1, -1), set(words[:2]))
    assert known.closeness_if_known(*advice.about) < 2.3


def test_a_faint_likeness_is_not_passed_off_as_half_of_a_bridge():
    table = view(("hedgehog", "river", "piano"), treasure="1,-1", exit="3,-3")
    about = {one.clue: one.about for one in finish(advising(lexicon("en"), table, 5, SURE_FOOTING))}
    assert about["otter"] == ("river",)


def test_a_bridge_of_two_plain_associations_beats_one_that_leans_on_a_likeness():
    table = view(("gorille", "banane", "train"), treasure="1,-1", exit="3,-3")
    clues = [one.clue for one in finish(advising(lexicon("fr"), table, 3, SURE_FOOTING))]
    assert "singe" in clues[:2] and "tropical" not in clues[:2]


def test_no_bridge_is_worth_passing_a_treasure():
    table = view(("knife", "paper", "whale"), treasure="0,2", exit="3,-3")
    assert finish(advising(lexicon("en"), table, aids=SURE_FOOTING))[0].hex == Hex(0, 2)


def test_no_bridge_is_worth_a_trap():
    table = view(("knife", "paper", "whale"), trap="1,-1 -1,0", treasure="0,3", exit="3,0")
    assert table.map.get(finish(advising(lexicon("en"), table, aids=SURE_FOOTING))[0].hex) is None


@pytest.mark.parametrize("labelled", [root_pairs, harder_pairs, ending_pairs])
@pytest.mark.parametrize("language", STEMMERS)
def test_the_scout_shuns_whatever_the_table_would_warn_of_with_or_without_its_lexicon(language, labelled):
    known, stem = lexicon(language), STEMMERS[language]
    pairs = root_pairs.pairs(labelled.RELATIVES[language] + " " + labelled.LOOK_ALIKES[language])
    for closeness in (None, known.closeness_if_known):
        warned = [
            (clue, word) for clue, word in pairs if shared_root(clue, [word], language, stem, closeness)
        ]
        assert warned
        assert not [(clue, word) for clue, word in warned if allowed(known, clue, [word])]


@pytest.mark.parametrize(
    ("language", "word", "kin"),
    [
        ("en", "hiding", "hide"),
        ("en", "mice", "mouse"),
        ("en", "snowman", "snow"),
        ("en", "packing", "backpack"),
        ("en", "outdoor", "indoor"),
        ("en", "daylight", "lighting"),
        ("fr", "faute", "défaut"),
        ("fr", "relever", "soulever"),
        ("fr", "roi", "royal"),
        ("fr", "dortoir", "dormir"),
        ("fr", "terrain", "atterrissage"),
        ("fr", "jardin", "jardinier"),
    ],
)
def test_no_suggestion_is_kin_to_a_word_on_the_island(language, word, kin):
    table = view(("piano", "judo", word), treasure="0,2", exit="0,3")
    assert kin in lexicon(language).sayable
    assert kin not in [advice.clue for advice in finish(advising(lexicon(language), table, count=12))]

"""The bold scout, and what either scout does about traps, curses and the amulet."""

import pytest

from bivouac.bench.partner_games import BOLD, SURE_FOOTING, normal_games
from bivouac_engine.landmarks.aids import Aids, landing, lends_a_hand
from bivouac_engine.landmarks.boards import Party
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.partner.scout import advising, played_on
from bivouac_engine.landmarks.partner.search import Search
from bivouac_engine.work import finish
from tests.partner.tables import lexicon, touched, view

either_scout = pytest.mark.parametrize("aids", [SURE_FOOTING, BOLD], ids=["gentle", "bold"])


def advice_for(table, aids=BOLD, language="en", count=1):
    return finish(advising(lexicon(language), table, count, aids))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_good_reader_wins_on_clues_that_often_play_on_several_words(language):
    games = list(normal_games(lexicon(language), BOLD, count=2))
    turns = [turn for game in games for turn in game.turns]
    assert all(game.haul for game in games)
    assert sum(len(turn.advice.about) > 1 for turn in turns) >= len(turns) / 3
    assert sum(turn.helped for turn in turns) <= 3


def test_its_tile_slides_only_from_a_hex_that_touches_the_very_words():
    table = view(treasure="1,0", exit="3,-3")
    ((_, hex, about),) = advice_for(table)
    assert (hex, set(about)) == (Hex(1, 0), {"horse", "king"})
    for chosen in table.frontier:
        assert landing(table, chosen, hex, about).understood == (touched(table, chosen) == {"horse", "king"})


def test_it_lends_a_hand_when_no_clue_suits_all_the_words_of_the_hex_that_it_needs():
    table = view(("piano", "zzyzxq", "king"), board=Party(tiles=1, treasures=1), exit="1,0")
    ((_, hex, about),) = advice_for(table)
    assert (hex, about) == (Hex(1, 0), ("king",))
    assert lends_a_hand(table, hex, about)
    assert landing(table, Hex(0, 2), hex, about).hex == hex


def test_it_goes_round_a_hex_that_would_need_a_hand():
    table = view(("piano", "zzyzxq", "king"), treasure="2,0", exit="3,0")
    assert advice_for(table)[0].hex == Hex(1, 1)


@either_scout
@pytest.mark.parametrize("peril", ["trap", "curse"])
def test_a_clue_that_suits_the_words_beside_a_peril_as_well_as_its_own_is_shunned(aids, peril):
    words, last_tile = ("plage", "piano", "été"), Party(tiles=1, treasures=1)
    table, known = view(words, board=last_tile, exit="0,2", **{peril: "0,-2"}), lexicon("fr")
    for clue, hex, _ in advice_for(table, aids, "fr", count=3):
        assert hex == Hex(0, 2) and known.tie(clue, "plage") < 5, clue
    for island, tempts in ((table, True), (view(words, exit="0,2"), False)):
        heard = finish(Search(known, island, aids).hearing(known.sayable.index("vacances"), (2,)))
        assert heard.tempts == tempts


@either_scout
@pytest.mark.parametrize("tiles", [1, 3, 7])
def test_a_cursed_party_is_sent_for_the_amulet_in_reach_even_if_the_game_is_lost(aids, tiles):
    board = Party(tiles=tiles, curses=1)
    table = view(("knife", "paper", "whale"), board=board, amulet="0,2", treasure="0,-2", exit="3,-3")
    assert advice_for(table, aids)[0].hex == Hex(0, 2)


@either_scout
def test_water_comes_before_the_amulet_when_nothing_else_wins(aids):
    table = view(board=Party(tiles=1, treasures=1, curses=1), amulet="0,2", water="0,-2", exit="0,3")
    assert advice_for(table, aids)[0].hex == Hex(0, -2)


@pytest.mark.parametrize(
    ("clue", "count", "aids", "words"),
    [
        ("melody", 1, Aids(True, True), {"song"}),
        ("melody", None, SURE_FOOTING, {"song"}),
        ("melody", 2, Aids(True, True), {"song", "coconut"}),
        ("melody", None, BOLD, {"song", "coconut"}),
        ("palm", 1, Aids(True, True, True), {"coconut"}),
    ],
)
def test_a_persons_clue_plays_on_the_words_that_the_computers_would(clue, count, aids, words):
    table = view(("ladder", "song", "coconut"))
    assert set(played_on(lexicon("en"), table, clue, Hex(1, 0), count, aids)) == words

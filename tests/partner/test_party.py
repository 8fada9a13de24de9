from dataclasses import replace

import pytest

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.partner.party import placing
from bivouac_engine.work import finish
from tests.partner.tables import LINE, lexicon, touched, view


@pytest.mark.parametrize(
    ("language", "clue", "words"),
    [
        ("en", "crown", {"king"}),
        ("en", "sleigh", {"snow", "horse"}),
        ("en", "Blizzards", {"snow"}),
        ("fr", "couronne", {"roi"}),
        ("fr", "traineau", {"neige", "cheval"}),
        ("fr", "chevalier", {"cheval", "roi"}),
    ],
)
def test_the_tile_touches_the_words_that_fit_and_no_other(language, clue, words):
    table = view(LINE[language], clue)
    placement = finish(placing(lexicon(language), table))
    assert touched(table, placement.hex) == set(placement.because) == words


def test_the_closest_word_is_named_first():
    assert (
        finish(placing(lexicon("en"), view(("pony", "castle", "banana"), "fortress"))).because[0] == "castle"
    )


def test_the_party_is_sure_of_a_plain_link_but_not_of_a_far_fetched_one():
    assert finish(placing(lexicon("en"), view(clue="queen"))).sure
    assert not finish(placing(lexicon("en"), view(clue="spreadsheet"))).sure


def test_an_unknown_clue_gets_a_free_hex_and_no_reason():
    table = view(clue="zzyzxq")
    placement = finish(placing(lexicon("en"), table))
    assert placement.hex in table.frontier
    assert (placement.because, placement.sure) == ((), False)


def test_unknown_words_on_the_island_do_not_hide_a_known_one():
    table = view(("zzyzxq", "qqqxzzk", "king"), "crown")
    assert touched(table, finish(placing(lexicon("en"), table)).hex) == {"king"}


def test_hexes_that_touch_the_same_words_all_get_their_turn():
    clues = ["queen", "crown", "throne", "monarch", "royal", "prince", "emperor", "reign", "ruler", "palace"]
    assert len({finish(placing(lexicon("en"), view(clue=clue))).hex for clue in clues}) >= 3


@pytest.mark.parametrize("mode", ["normal", "hard", "versus"])
def test_the_partys_choice_does_not_change_when_the_hidden_map_does(mode):
    record, chance = deal(DealCode.new("landmarks", {"mode": mode}, 5)), Chance(5)
    hidden = record.deal["map"]
    for clue in chance.sample(lexicon("en").sayable, 5):
        choices, maps = set(), set()
        for _ in range(4):
            shuffled = dict(zip(hidden, chance.shuffled(hidden.values()), strict=True))
            match = Match.replay(replace(record, deal={**record.deal, "map": shuffled})).play(f"clue {clue}")
            maps.add(tuple(shuffled.values()))
            # Even handed a view that shows the map, it does not look.
            choices |= {finish(placing(lexicon("en"), match.view(seat))) for seat in match.seats}
        assert (len(maps), len(choices)) == (4, 1)

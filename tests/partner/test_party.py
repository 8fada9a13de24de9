from dataclasses import replace

import pytest

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.hexes import ISLAND
from bivouac_engine.landmarks.partner.party import Confidence, placing
from bivouac_engine.landmarks.state import Landmark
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


@pytest.mark.parametrize(
    ("language", "clue", "island"),
    [
        ("en", "Zorro", ("mask", "horse", "carrot")),
        ("en", "Cinderella", ("pumpkin", "slipper", "whale")),
        ("en", "trunk", ("elephant", "oak", "piano")),
        ("fr", "Cendrillon", ("citrouille", "pantoufle", "baleine")),
        ("fr", "baguette", ("fée", "pain", "requin")),
        ("fr", "poulpe", ("encre", "plage", "violon")),
    ],
)
def test_a_clue_that_joins_two_strangers_goes_between_them(language, clue, island):
    table = view(island, clue)
    assert touched(table, finish(placing(lexicon(language), table)).hex) == set(island[:2])


@pytest.mark.parametrize(("clue", "count"), [("sleigh", 1), ("crown", 2), ("spreadsheet", 2)])
def test_told_how_many_words_are_meant_the_tile_touches_so_many(clue, count):
    table = view(clue=clue)
    assert len(touched(table, finish(placing(lexicon("en"), table, count)).hex)) == count


def test_told_more_words_than_any_hex_touches_the_party_does_its_best():
    table = view(clue="sleigh")
    assert touched(table, finish(placing(lexicon("en"), table, 6)).hex) == {"snow", "horse"}


def test_told_of_a_second_word_that_it_can_not_hear_the_party_is_not_sure():
    table = view(("piano", "banana", "king"), "queen")
    assert finish(placing(lexicon("en"), table, 1)).sure
    assert not finish(placing(lexicon("en"), table, 2)).sure


def test_the_closest_word_is_named_first():
    assert (
        finish(placing(lexicon("en"), view(("pony", "castle", "banana"), "fortress"))).because[0] == "castle"
    )


def test_the_party_is_sure_of_a_plain_link_but_not_of_a_far_fetched_one():
    assert finish(placing(lexicon("en"), view(clue="queen"))).sure
    assert not finish(placing(lexicon("en"), view(clue="spreadsheet"))).sure


@pytest.mark.parametrize(
    ("clue", "confidence"),
    [
        ("queen", Confidence.SURE),
        ("carriage", Confidence.LIKELY),
        ("hat", Confidence.GUESS),
        ("spreadsheet", Confidence.NO_IDEA),
    ],
)
def test_its_confidence_falls_with_the_ties(clue, confidence):
    placement = finish(placing(lexicon("en"), view(clue=clue)))
    assert placement.confidence is confidence
    assert bool(placement.because) == (confidence is not Confidence.NO_IDEA)


def test_a_plain_link_is_sure_on_a_crowded_island_too():
    words = "candle river piano horse cloud shoe ladder pirate doctor".split()  # noqa: SIM905
    table = replace(view(clue="birthday"), landmarks=tuple(map(Landmark, ISLAND, words[::-1])))
    placement = finish(placing(lexicon("en"), table))
    assert (placement.because, placement.sure) == (("candle",), True)


def test_between_two_good_readings_it_hesitates_over_both():
    table = view(("elephant", "piano", "oak"), "trunk")
    placement = finish(placing(lexicon("en"), table))
    assert not placement.sure
    assert [touched(table, hex) for hex in (placement.hex, placement.rivals[0])] in (
        [{"elephant"}, {"oak"}],
        [{"oak"}, {"elephant"}],
    )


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

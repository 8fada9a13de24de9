import json
from collections import Counter
from functools import cache
from itertools import product

import pytest

from bivouac.scenes.hardness import hardness
from bivouac_engine import DealCode, Match, deal
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.scenes.board import SYMBOLS, Character
from bivouac_engine.spotlight.scenes.cast import CAST, OBJECTS, mistakable_for
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.spotlight.scenes.shapes import shape_of
from bivouac_engine.work import finish
from tests.spotlight.scenes.boards import (
    board_of,
    body_of,
    cards_in_turn,
    counted,
    face_of,
    lopsided_cards,
    sprites_of,
)

each_theme = pytest.mark.parametrize("theme", LATEST.themes)


@cache
def games(theme):
    """Every target twice as printed, then a few boards for the owl-eyed."""
    first = 24 * LATEST.themes.index(theme)
    dealt = [(seed, Eyes.PRINTED) for seed in range(first, first + 24)]
    dealt += [(seed, Eyes.OWL) for seed in range(first // 8, first // 8 + 3)]
    return [(cards := cards_in_turn(seed), board_of(theme, seed, cards, eyes)) for seed, eyes in dealt]


def gear_on(board):
    """Each thing worn, held or ridden, with the name of whoever has it."""
    owned = [(sprite.art, owner.name) for sprite, owner in board.layers if isinstance(owner, Character)]
    return [(art, name) for art, name in owned if art != name]


def assert_holds(board, cards):
    for target, counts in cards.items():
        drawn = [sprite["frame"][:2] for sprite in sprites_of(board) if sprite["art"] == target]
        assert counted(board, drawn) == counts
        copies = board.copies(target)
        assert counted(board, [(copy.x, copy.y) for copy in copies]) == counts
        assert {symbol: sum(copy.symbol == symbol for copy in copies) for symbol in SYMBOLS} == counts


@each_theme
def test_a_board_holds_exactly_the_cards_copies_in_each_quadrant(theme):
    for cards, board in games(theme):
        assert_holds(board, cards)


@each_theme
def test_the_most_lopsided_cards_still_fit(theme):
    for seed, eyes in ((0, Eyes.PRINTED), (1, Eyes.PRINTED), (2, Eyes.OWL)):
        assert_holds(board_of(theme, seed, lopsided_cards(seed), eyes), lopsided_cards(seed))


@each_theme
def test_no_twin_of_a_target_is_drawn_even_as_scenery_or_gear(theme):
    for cards, board in games(theme):
        twins = {art for target in cards for art in mistakable_for(target)} - set(cards)
        assert not twins & {sprite["art"] for sprite in sprites_of(board)}


@each_theme
def test_no_character_is_part_of_the_night_picture(theme):
    for _, board in games(theme):
        assert not [sprite for sprite in sprites_of(board) if sprite["art"] in CAST and sprite.get("scenery")]


@each_theme
def test_every_character_drawn_can_be_tapped(theme):
    for _, board in games(theme):
        drawn = sorted(sprite["art"] for sprite in sprites_of(board) if sprite["art"] in CAST)
        assert drawn == sorted(board.character_at(*face_of(board, each)).name for each in board.characters)


@each_theme
def test_every_character_answers_at_its_middle(theme):
    for _, board in games(theme):
        assert [board.at(each.x, each.y) for each in board.characters] == list(board.characters)


@each_theme
def test_snores_notes_and_hearts_take_no_touch_from_whoever_is_behind(theme):
    covered = 0
    for _, board in games(theme):
        auras = [layer for layer in board.layers if layer.sprite.art in ("snores", "notes", "hearts")]
        bare = board._replace(layers=tuple(layer for layer in board.layers if layer not in auras))
        for (aura, owner), other in product(auras, board.characters):
            if other != owner and aura.is_near(other.x, other.y, 10):
                body = body_of(board, other)
                points = body.spread(body.shape.points)
                for point in list(set(points) - set(aura.spares(points)))[:2]:
                    covered += 1
                    assert board.at(*point) == bare.at(*point)
    assert covered


def test_a_little_ones_parrots_all_answer_in_the_game_where_one_did_not():
    record = deal(DealCode.read("S5HC-A0J0-02VH"))
    for picture in kit_of(Match.replay(record).state, record.deal).pictures:
        board = finish(compose(*picture))
        parrots = board.copies("parrot")
        assert parrots and tuple(board.at(each.x, each.y, wanted=["parrot"]) for each in parrots) == parrots


def test_a_ride_answers_by_its_own_name_unless_its_rider_is_wanted():
    seen = set()
    for _, board in games("village"):
        for each in board.characters:
            ride = next((layer.sprite for layer in board.layers if layer.owner == each), None)
            foot = ride.left + 4, (ride.top + ride.bottom) / 2
            if each.ride and board.at(*foot) == each.ride:
                seen.add(each.ride.name)
                assert board.at(*foot, wanted=[each.name]).name == each.name
    assert {"ants", "bathtub", "rowing-boat"} <= seen


@each_theme
def test_every_quadrant_has_decoys(theme):
    for cards, board in games(theme):
        decoys = [(each.x, each.y) for each in board.characters if each.name not in cards]
        assert len(decoys) >= 25
        assert min(counted(board, decoys).values()) >= 2


@each_theme
def test_a_board_to_explore_is_crowded_without_any_card(theme):
    board = board_of(theme, 1, {})
    assert len(board.characters) >= 70
    assert len({character.name for character in board.characters}) >= 30


def test_quadrants_are_arranged_differently_from_board_to_board():
    arrangements = {board.quadrants for _, board in games("village")}
    assert len(arrangements) > 10
    assert all(sorted(quadrants) == sorted(SYMBOLS) for quadrants in arrangements)


def test_a_seed_gives_one_picture_whatever_the_order_of_the_cards():
    cards = cards_in_turn(7)
    board = board_of("fair", 7, cards)
    assert board.drawing == board_of("fair", 7, dict(reversed(cards.items()))).drawing
    assert json.loads(board.drawing)["ground"] != json.loads(board_of("fair", 8, cards).drawing)["ground"]


def test_a_seed_keeps_its_quadrants_whoever_looks_at_it():
    for eyes in Eyes:
        assert board_of("fair", 7, cards_in_turn(7), eyes).quadrants == (
            "circle",
            "square",
            "triangle",
            "diamond",
        )


def test_a_little_one_gets_the_printed_board():
    assert (
        board_of("fair", 0, cards_in_turn(0), Eyes.LITTLE).drawing
        == board_of("fair", 0, cards_in_turn(0)).drawing
    )


def test_owl_eyed_boards_cover_most_copies_among_twice_the_look_alikes_and_are_fuller():
    printed, owl = hardness(Eyes.PRINTED, range(10)), hardness(Eyes.OWL, range(10))
    assert printed.covered < 0.3 and owl.covered >= 0.6
    assert owl.look_alikes >= 2 * printed.look_alikes
    assert owl.characters >= 1.2 * printed.characters


def test_no_pose_is_mostly_for_copies():
    everyone, copies = Counter(), Counter()
    for cards, board in (game for theme in LATEST.themes for game in games(theme)):
        everyone.update(art for art, _ in gear_on(board))
        copies.update(art for art, name in gear_on(board) if name in cards)
    shares = {art: copies[art] / count for art, count in everyone.items() if count >= 30}
    assert len(shares) > 40
    assert {art: share for art, share in shares.items() if share > 0.6} == {}


def test_a_target_seldom_has_a_ride_to_itself_on_a_board():
    alone = []
    for cards, board in (game for theme in LATEST.themes for game in games(theme)):
        riders = Counter(art for art, _ in gear_on(board))
        habits = Counter((art, name) for art, name in gear_on(board) if name in cards and shape_of(art).seats)
        alone += [count == riders[art] for (art, _), count in habits.items() if count >= 3]
    assert len(alone) > 100 and sum(alone) < 0.05 * len(alone)


@each_theme
def test_an_object_is_set_out_or_carried_and_never_drives_sails_or_sledges(theme):
    sensible = """
        ants cardboard-box cushion flotsam ice-block notes podium snow-hole stool
        tablecloth tether toy-cart wheelbarrow mooring paper-boat picnic-raft
    """
    for _, board in games(theme):
        gear = {art for art, name in gear_on(board) if name in OBJECTS and name != "wrapped-gift"}
        assert gear <= set(sensible.split())


@each_theme
def test_nothing_opens_or_is_shut_in_on_a_board_to_count(theme):
    for _, board in games(theme):
        assert not any(prop.opens for prop in board.props)
        assert all(each.inside is None for each in board.characters)
        assert not json.loads(board.drawing)["living"]


def test_a_board_is_composed_in_slices():
    assert sum(1 for _ in compose("forest", 1, cards_in_turn(1))) > 50


@pytest.mark.parametrize(
    ("theme", "cards", "reason"),
    [
        ("moon", {}, "unknown theme"),
        ("fair", {"unicorn": {"square": 3}}, "unknown target"),
        ("fair", {"owl": {"star": 3}}, "bad counts"),
        ("fair", {"owl": {"square": -1}}, "bad counts"),
        ("fair", {"owl": {"square": 7, "circle": 6}}, "over 12"),
        ("fair", {target: {"square": 3} for target in LATEST.targets[:6]}, "5 targets"),
    ],
)
def test_what_cannot_be_drawn_is_refused(theme, cards, reason):
    with pytest.raises(ValueError, match=reason):
        board_of(theme, 0, cards)

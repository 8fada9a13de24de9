import json
from functools import cache

import pytest

from bivouac_engine.spotlight.scenes.board import SYMBOLS, Board, Character
from bivouac_engine.spotlight.scenes.cast import CAST, mistakable_for
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.generator import compose
from tests.spotlight.scenes.boards import board_of, cards_in_turn, counted, lopsided_cards, sprites_of

each_theme = pytest.mark.parametrize("theme", LATEST.themes)


@cache
def games(theme):
    first = 24 * LATEST.themes.index(theme)
    return [(cards := cards_in_turn(seed), board_of(theme, seed, cards)) for seed in range(first, first + 24)]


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
    for seed in range(2):
        assert_holds(board_of(theme, seed, lopsided_cards(seed)), lopsided_cards(seed))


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
        assert drawn == sorted(board.character_at(each.x, each.y).name for each in board.characters)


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
    assert board == board_of("fair", 7, dict(reversed(cards.items())))
    assert json.loads(board.drawing)["ground"] != json.loads(board_of("fair", 8, cards).drawing)["ground"]


def test_a_finger_names_the_nearest_character_and_nobody_from_afar():
    owl, cat = Character("owl", 50, 50, 16, "square"), Character("cat", 75, 50, 16, "square")
    board = Board(SYMBOLS, (owl, cat), "")
    assert [board.character_at(x, 50) for x in (30, 60, 66, 120)] == [owl, owl, cat, None]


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

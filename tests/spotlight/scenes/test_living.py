"""The pictures of the hunt and of its free play."""

from functools import cache
from itertools import combinations
from math import dist

import pytest

from bivouac.scenes.hardness import share_covered
from bivouac_engine.spotlight.scenes.cast import OBJECTS, mistakable_for
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.costume import size_of
from bivouac_engine.spotlight.scenes.manners import Movement
from tests.spotlight.scenes.boards import board_of, body_of, face_of, hideouts_of, hunt_of, sprites_of

each_theme = pytest.mark.parametrize("theme", LATEST.themes)


@cache
def hunts(theme):
    return [hunt_of(theme, seed) for seed in range(8)]


def sought(hunt, board):
    return [each for thing in hunt.things for each in board.copies(thing)]


@each_theme
def test_each_thing_of_a_hunt_is_drawn_once_with_no_twin(theme):
    for hunt, board in hunts(theme):
        confusable = {art for thing in hunt.things for art in mistakable_for(thing)}
        assert sorted(each["art"] for each in sprites_of(board) if each["art"] in confusable) == sorted(
            hunt.things
        )


@each_theme
def test_the_things_are_far_apart_and_in_every_quarter(theme):
    for hunt, board in hunts(theme):
        things = sought(hunt, board)
        assert len({each.symbol for each in things}) == 4
        assert min(dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(things, 2)) > 90


@each_theme
def test_a_thing_is_large_upright_and_uncovered_unless_the_deal_shuts_it_in(theme):
    assert {len(hunt.hidden) for hunt, _ in hunts(theme)} == {0, 1}
    for hunt, board in hunts(theme):
        for each in sought(hunt, board):
            body = body_of(board, each)
            assert (each.inside is not None) == (each.name in hunt.hidden)
            assert share_covered(board, each) == 0 and abs(body.tilt) < 25
            assert each.name in hunt.hidden or body.width > 1.1 * size_of(each.name)


@each_theme
def test_a_picture_has_five_kinds_of_thing_that_open_or_move_and_some_hide_a_character(theme):
    for board in [board_of(theme, 1, {}), *(board for _, board in hunts(theme))]:
        assert len({prop.name for prop in board.props if prop.movement is Movement.PARTS}) >= 5
        assert len({each.inside for each in board.characters} & set(hideouts_of(board))) >= 2


@each_theme
def test_whoever_is_shut_in_can_be_touched_only_once_the_hideout_is_open(theme):
    for _, board in hunts(theme):
        for each in board.characters:
            assert board.at(*face_of(board, each), hideouts_of(board)) == each
            assert (board.at(*face_of(board, each)) == each) == (each.inside is None)
        for prop in board.props:
            assert not prop.opens or board.at(prop.x, prop.y + 12) == prop


def test_every_character_of_a_living_picture_answers_at_its_middle():
    for board in (board_of("forest", 3394038875, {}), *(hunts(theme)[0][1] for theme in LATEST.themes)):
        assert (
            tuple(board.at(each.x, each.y, hideouts_of(board)) for each in board.characters)
            == board.characters
        )


def test_the_scarecrow_is_not_taken_for_its_neighbours():
    crowded = 0
    for _, board in hunts("village"):
        (scarecrow,) = (prop for prop in board.props if prop.name == "scarecrow")
        place = scarecrow.x, scarecrow.y
        crowded += any(dist((each.x, each.y), place) < each.radius + 16 for each in board.characters)
        assert {board.at(scarecrow.x, scarecrow.y + down) for down in range(-12, 8)} == {scarecrow}
        assert board.character_at(*place) is None
    assert crowded


@each_theme
def test_no_two_objects_of_a_living_picture_ride_alike(theme):
    for _, board in hunts(theme):
        rides = [each.ride.name for each in board.characters if each.ride and each.name in OBJECTS]
        assert len(set(rides)) == len(rides)


@each_theme
def test_a_finger_that_just_misses_a_thing_still_means_it_and_one_far_away_does_not(theme):
    near, far = [], []
    for hunt, board in hunts(theme):
        for each in sought(hunt, board):
            body = body_of(board, each)
            for taps, reach in ((near, 3), (far, 60)):
                sides = [
                    (body.left - reach, each.y),
                    (body.right + reach, each.y),
                    (each.x, body.top - reach),
                ]
                taps += [board.at(x, y, hideouts_of(board), [each.name]) == each for x, y in sides]
    assert sum(near) > 0.9 * len(near) and not any(far)

"""Living pictures, checked on what the real painter puts on a canvas."""

import json
from pathlib import Path

import pytest

from bivouac.scenes.studio import studio
from bivouac.site.art import ART, noto
from bivouac.site.scene_art import packed
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH, Character
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.manners import Movement
from bivouac_engine.spotlight.scenes.measured import MEASURED
from bivouac_engine.spotlight.scenes.shapes import shape_of
from bivouac_engine.spotlight.scenes.sprite import FLAT
from tests.spotlight.scenes.boards import board_of, face_of, hideouts_of, hunt_of

AURAS = [art for art in MEASURED if "aura" in shape_of(art).traits]
each_theme = pytest.mark.parametrize("theme", LATEST.themes)


@pytest.fixture(scope="module")
def page(browser):
    with studio(browser, packed(MEASURED, noto(), ART)) as opened:
        opened.add_script_tag(path=Path(__file__).with_name("life_pixels.js"))
        yield opened


def has_parts(prop):
    return prop.movement is Movement.PARTS


def run(page, name, drawing, **job):
    return page.evaluate(f"(job) => {name}(job)", {"drawing": drawing, **job})


def test_every_movement_shows_and_then_leaves_the_picture_as_it_was(page):
    hunt, board = hunt_of("fair", 1)
    someone = next(each for each in board.characters if each.name in hunt.things and each.inside is None)
    stirs = [(someone.id, movement) for movement in Movement if movement is not Movement.PARTS]
    for (_, movement), (moving, after) in zip(
        stirs, run(page, "stirred", board.drawing, stirs=stirs), strict=True
    ):
        assert moving > 10 and after == 0, movement


@each_theme
def test_whatever_has_moving_parts_moves_them_and_comes_to_rest(page, theme):
    board = board_of(theme, 1, {})
    touchable = [prop for prop in board.props if 0 < prop.x < WIDTH and board.at(prop.x, prop.y) == prop]
    movers = {
        prop.name: (prop.id, prop.movement)
        for prop in touchable
        if has_parts(prop) and not (prop.opens or prop.wants)
    }
    counts = run(page, "stirred", board.drawing, stirs=list(movers.values()))
    assert len(movers) >= 2
    for name, (moving, after) in zip(movers, counts, strict=True):
        assert moving > 10 and after == 0, name


@each_theme
def test_a_hideout_opens_on_its_dweller_and_shuts_without_a_trace(page, theme):
    board = board_of(theme, 1, {})
    drawing = json.loads(board.drawing)
    deserted = drawing | {"standing": [each for each in drawing["standing"] if "inside" not in each]}
    opened, shut = run(page, "openedAndShut", board.drawing, ids=hideouts_of(board))
    empty, _ = run(page, "openedAndShut", json.dumps(deserted), ids=hideouts_of(board))
    assert shut == [] and len(empty) > 300 * len(hideouts_of(board)) and opened != empty
    for each in board.characters:
        if each.inside is not None:
            x, y = map(round, face_of(board, each))
            assert {(y + down) * WIDTH + x for down in range(-3, 4)} & set(opened), each.name


def test_a_chain_changes_the_picture_and_taken_back_leaves_it_as_it_was(page):
    board = board_of("village", 1, {})
    (bone,), (dog,) = board.copies("bone"), board.copies("dog")
    taken, given, undone = run(
        page, "cued", board.drawing, steps=[["took-bone"], ["took-bone", "gave-bone"], []]
    )

    def near(places, someone):
        return sum(
            abs(complex(place % WIDTH - someone.x, place // WIDTH - someone.y)) < 45 for place in places
        )

    assert near(taken, bone) == len(taken) > 100 and near(given, dog) > 300 and undone == []


@pytest.mark.parametrize(("wall", "top"), [([], 275), ([{"art": "wall", "frame": [200, 270, 60, 20]}], 280)])
def test_a_moving_character_leaves_no_ghost_and_stays_behind_what_is_in_front(page, wall, top):
    square = {"art": "square", "frame": [200, 300, 20, 20], "of": 0, "feet": [200, 310]}
    drawing = json.loads(board_of("village", 1, {}).drawing) | {"distant": [], "standing": [square, *wall]}
    before, aloft = run(page, "squareBoxes", json.dumps(drawing), id=0, movement=Movement.FLOAT)
    assert (before["top"], before["bottom"]) == pytest.approx((290, 309), abs=1)
    assert (aloft["top"], aloft["bottom"]) == pytest.approx((top, 294), abs=2)


def test_a_hideout_rattles_under_a_resting_lamp_and_not_from_afar(page):
    board = board_of("village", 1, {})
    hideout = next(prop for prop in board.props if prop.opens)
    assert run(page, "shoneOn", board.drawing, point=(hideout.x, hideout.y)) > 100
    assert run(page, "shoneOn", board.drawing, point=(WIDTH / 2, 0)) == 0


def test_with_reduced_motion_nothing_moves_and_a_hideout_still_opens(page):
    board = board_of("village", 1, {})
    page.emulate_media(reduced_motion="reduce")
    stirred = run(page, "stirred", board.drawing, stirs=[(board.characters[-1].id, Movement.HOP)])
    opened, _ = run(page, "openedAndShut", board.drawing, ids=hideouts_of(board))
    page.emulate_media(reduced_motion="no-preference")
    assert stirred == [[0, 0]] and len(opened) > 1000


@each_theme
def test_a_touch_means_the_character_or_the_machine_whose_paint_is_on_top(page, theme):
    board = board_of(theme, 1, {})
    owners = [owner for sprite, owner in board.layers if sprite.depth > FLAT]
    named = {owner.id: owner for owner in owners if isinstance(owner, Character) or has_parts(owner)}
    points = [(x, y) for x in range(4, WIDTH - 4, 5) for y in range(4, HEIGHT - 4, 5)]
    seen = run(
        page, "ownersAt", board.drawing, owners=[owner.id for owner in owners], points=points, thinAir=AURAS
    )
    plain = [(point, named[id]) for point, id in zip(points, seen, strict=True) if id in named]
    assert sum(isinstance(owner, Character) for _, owner in plain) > 100
    assert [(point, owner) for point, owner in plain if board.at(*point).id != owner.id] == []

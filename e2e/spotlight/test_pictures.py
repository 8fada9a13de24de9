"""The promises about Spotlight's pictures, checked on what the real painter puts on a canvas."""

import gzip
import json
from pathlib import Path

import pytest

from bivouac.scenes.studio import studio
from bivouac.site.art import ART, noto
from bivouac.site.scene_art import scene_art
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH
from bivouac_engine.spotlight.scenes.cast import CAST
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from tests.spotlight.scenes.boards import board_of, cards_in_turn, counted, lopsided_cards, symbol_at

DIFFERING_PIXELS = """async ([one, other]) => {
    const read = async (drawing) => {
        const canvases = { lit: stamps.canvasOf(1, 1), night: stamps.canvasOf(1, 1) };
        await painter.paint(art, drawing, canvases, { scale: 1 });
        const pixels = (each) => each.getContext("2d").getImageData(0, 0, each.width, each.height).data;
        return Object.values(canvases).map((canvas) => new Uint32Array(pixels(canvas).buffer));
    };
    const [first, second] = [await read(one), await read(other)];
    return first.map((pixels, light) => pixels.filter((pixel, at) => pixel !== second[light][at]).length);
}"""


@pytest.fixture(scope="module")
def files():
    return scene_art(noto(), ART)


@pytest.fixture(scope="module")
def page(browser, files):
    with studio(browser, json.loads(files["art/scenes.json"])) as opened:
        opened.add_script_tag(path=Path(__file__).with_name("copy_pixels.js"))
        yield opened


def copy_pixels(page, drawing, targets):
    faces = {target: CAST[target].face for target in targets}
    return page.evaluate("(job) => copyPixels(job)", {"drawing": drawing, "faces": faces})


def undressed(board):
    """Its drawing without hats, boats and waterlines, which do not count as cover."""
    drawing = json.loads(board.drawing)
    bare = [each | {"cut": 0} for each in drawing["standing"] if each.get("scenery") or each["art"] in CAST]
    return json.dumps(drawing | {"standing": bare})


@pytest.mark.parametrize("theme", LATEST.themes)
def test_every_copy_shows_most_of_itself_and_its_face_within_one_quadrant(page, theme):
    first = 3 * LATEST.themes.index(theme)  # Between them, the themes go through all the targets.
    games = [(seed, cards_in_turn(seed), Eyes.PRINTED) for seed in range(first, first + 3)]
    games += [(first, lopsided_cards(first), Eyes.PRINTED), (first, cards_in_turn(first), Eyes.OWL)]
    for seed, cards, eyes in games:
        board = board_of(theme, seed, cards, eyes)
        copies = copy_pixels(page, board.drawing, cards)
        for copy in copies:
            left, top, right, bottom = copy["box"]
            assert copy["body"] >= 0.55, (seed, copy)
            assert copy["face"] >= 0.9, (seed, copy)
            assert left >= 0 and top >= 0 and right <= WIDTH and bottom <= HEIGHT, (seed, copy)
            assert symbol_at(board, left, top) == symbol_at(board, right, bottom), (seed, copy)
        for target, counts in cards.items():
            assert counted(board, [copy["box"][:2] for copy in copies if copy["target"] == target]) == counts


def test_most_copies_on_owl_eyed_boards_lose_a_tenth_of_their_pixels_behind_something(page):
    shown = []
    for seed, theme in enumerate(LATEST.themes):
        cards = cards_in_turn(seed)
        copies = copy_pixels(page, undressed(board_of(theme, seed, cards, Eyes.OWL)), cards)
        shown += [copy["body"] for copy in copies]
    assert sum(share <= 0.9 for share in shown) >= 0.6 * len(shown)


def test_the_pixel_count_notices_a_copy_behind_a_boulder(page):
    drawing = json.loads(board_of("village", 1, {"owl": {"square": 1}}).drawing)
    x, y, *_ = next(sprite["frame"] for sprite in drawing["standing"] if sprite["art"] == "owl")
    drawing["standing"].append({"art": "boulder", "frame": [x, y - 5, 36, 24], "scenery": True})
    (owl,) = copy_pixels(page, json.dumps(drawing), ["owl"])
    assert owl["body"] < 0.5 and owl["face"] < 0.5


def test_the_night_picture_is_the_same_with_and_without_its_characters(page):
    board = board_of("harbour", 2, cards_in_turn(2))
    deserted = json.loads(board.drawing)
    deserted["standing"] = [sprite for sprite in deserted["standing"] if sprite.get("scenery")]
    lit, night = page.evaluate(DIFFERING_PIXELS, [board.drawing, json.dumps(deserted)])
    assert lit > 20_000
    assert night == 0


def test_art_that_failed_to_load_is_fetched_again(page):
    load = "painter.loadArt('/flaky.json').then((art) => art.ready, (error) => error.message)"
    page.route("**/flaky.json", lambda route: route.fulfill(status=503), times=1)
    assert "503" in page.evaluate(load)
    page.route("**/flaky.json", lambda route: route.fulfill(json={"ready": True}), times=1)
    assert page.evaluate(load) is True


def test_all_the_art_weighs_under_500_kb_gzipped(files):
    assert sum(len(gzip.compress(content)) for content in files.values()) < 500_000

"""A hunt under real fingers, from the home screen to the album."""

import pytest
from playwright.sync_api import expect

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.record_file import read_record
from bivouac_engine.spotlight.kit import picture_of
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from e2e.audit import SMALL_LANDSCAPE, audit
from e2e.spotlight.hands import Fingers, lens, on_board, shine, shown, tap
from tests.spotlight.scenes.boards import face_of

VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "online", lang: "fr-FR", localService: false, default: true },
    { name: "english", lang: "en-GB", localService: true },
    { name: "offline", lang: "fr_CA", localService: true },
  ],
  speak: ({ text, voice }) => text && spoken.push(voice.name),
} });"""
SAME_DEALS = "{ let draws = 0; crypto.getRandomValues = (numbers) => numbers.fill(++draws); }"


def touch(player, x, y):
    """A first touch brings the lamp, unless it is there already."""
    place, (middle, width) = on_board(player, x, y), lens(player)
    if abs(place - middle) > width / 2.08:
        player.page.touchscreen.tap(place.real, place.imag)
        assert abs(lens(player)[0] - place) < 2
    player.page.touchscreen.tap(place.real, place.imag)
    player.idle()


def test_a_child_hunts_offline_by_pictures_alone_and_fills_the_album(phone, server):
    player = phone("fr", route=None, reduced_motion="reduce", newcomer=True)
    player.context.add_init_script(VOICES + SAME_DEALS)
    player.context.clock.install()
    player.open().wait_until_cached()
    server.stop()
    tap(player, ".art-box-spotlight-hunt")
    shown(player, "#place-village").wait_for()
    audit(player, "hunt-places", fits=True)
    tap(player, "#place-village")
    shown(player, "night-board").wait_for()
    hunt = Match.replay(read_record(*player.stored("game/spotlight/village").values())).state
    assert hunt.hidden
    board = finish(compose(*picture_of(hunt)))
    glades = shown(player, "night-board").locator("[part=glade]")

    player.context.clock.fast_forward(16_000)
    (first,) = board.copies(hunt.things[0])
    box = shown(player, ".firefly .art").bounding_box()
    assert (
        abs(complex(box["x"], box["y"]) + box["width"] * (0.5 + 0.5j) - on_board(player, first.x, first.y))
        < 60
    )

    hideouts = [prop for prop in board.props if prop.opens]
    for hideout in hideouts:
        touch(player, hideout.x, hideout.y + 12)
    expect(glades).to_have_count(len(hideouts))
    for count, thing in enumerate(hunt.things, 1):
        (drawn,) = board.copies(thing)
        if drawn.inside is None:
            touch(player, *face_of(board, drawn))
        else:
            # Its open hideout is lit, so the first tap counts, far as the lamp is.
            shine(player, 20 + 350 * (drawn.x < 195), 20 + 620 * (drawn.y < 330))
            player.page.touchscreen.tap((place := on_board(player, drawn.x, drawn.y)).real, place.imag)
        expect(shown(player, f"#thing-{thing} b")).to_have_text(str(count))
        if count == 3:
            expect(glades).to_have_count(len(hideouts) + 3)
            audit(player, "hunt", fits=True, more_sizes=SMALL_LANDSCAPE)
    shown(player, "night-board[light=all]").wait_for()
    assert set(player.page.evaluate("spoken")) == {"offline"}
    audit(player, "hunt-done", fits=True, more_sizes=SMALL_LANDSCAPE)

    tap(player, "#album")
    expect(shown(player, ".sticker")).to_have_count(5)
    audit(player, "hunt-album", fits=True, more_sizes=SMALL_LANDSCAPE)
    assert (
        shown(player, ".sticker .name").first.evaluate(
            "(name) => parseFloat(getComputedStyle(name).fontSize)"
        )
        >= 14
    )
    tap(player, "#tab-surprises")
    audit(player, "hunt-surprises", fits=True)

    tap(player, "#stick-here", ".tray button >> nth=0")
    place = on_board(player, 100, 200)
    player.page.touchscreen.tap(place.real, place.imag)
    box = shown(player, ".stuck button").bounding_box()
    assert abs(complex(box["x"], box["y"]) + box["width"] * (0.5 + 0.5j) - place) < 12
    audit(player, "hunt-free-play", fits=True)


def test_two_fingers_are_two_lamps_on_a_picture_that_fills_a_wide_screen_and_turning_loses_nothing(phone):
    player, record = phone(reduced_motion="reduce"), deal(DealCode.new("spotlight", {"hunt": "village"}, 1))
    page, fingers = player.page, Fingers(player)
    board = finish(compose(*picture_of(Match.replay(record).state)))
    player.resume(record)
    shown(player, "night-board").wait_for()
    (bone,) = board.copies("bone")
    touch(player, bone.x, bone.y)
    fingers.press(80 + 400j)
    fingers.press(80 + 400j, 300 + 600j)
    fingers.move(90 + 450j, 290 + 650j)
    apart = lens(player, 1)[0] - lens(player, 0)[0]
    assert (abs(apart.real), abs(apart.imag)) == pytest.approx((200, 200), abs=1)
    fingers.lift()

    page.set_viewport_size({"width": 1180, "height": 820})
    assert (on_board(player, 390, 0) - on_board(player, 0, 0)).real > 1000
    for level, edge in ((660, 815j), (0, 5j)):
        fingers.press(600 + 400j)
        fingers.move(600 + edge)
        for _ in range(200):
            lens(player)
            if abs(on_board(player, 0, level).imag - 820 * level / 660) < 2:
                break
        else:
            pytest.fail("a lamp at the edge does not slide the picture to its end")
        fingers.lift()
    page.touchscreen.tap(660, 800)
    assert on_board(player, 0, 0).imag < -400

    page.set_viewport_size({"width": 390, "height": 844})
    expect(shown(player, "#carried-bone")).to_be_visible()
    assert 0 < lens(player, 1)[0].imag < 844 and on_board(player, 0, 0).imag > 0

"""Two players at once on a tablet, and the night watch, under real fingers."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from bivouac_engine import Match
from bivouac_engine.record_file import read_record
from bivouac_engine.spotlight.kit import watch_pictures
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from e2e.audit import audit
from e2e.spotlight.hands import Fingers, lens, night_of, on_board, shine, shown, tap
from tests.spotlight.family import dealt


def middle(player, selector):
    box = shown(player, selector).bounding_box()
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_two_search_at_once_and_one_dials_while_the_others_finger_is_down(phone):
    player = phone(route=None, size=(1180, 820), reduced_motion="reduce")
    player.context.clock.set_fixed_time("2026-12-25")
    page, fingers = player.open().page, Fingers(player)
    player.resume(dealt(notes={"names": ["Zoé", "W" * 40]}))
    tap(player, "[data-at=pair-ready] .onward:enabled")
    fingers.press(200 + 500j)
    fingers.press(200 + 500j, 900 + 400j)
    fingers.move(250 + 600j, 850 + 300j)
    left, right = lens(player, 0)[0], lens(player, 1)[0]
    assert right - left == pytest.approx(600 - 300j, abs=1)
    fingers.lift_one(1, 850 + 300j)
    page.keyboard.press("KeyD")
    page.keyboard.press("ArrowLeft")
    assert lens(player, 0)[0].real > left.real and lens(player, 1)[0].real < right.real

    for control in ("#done-1", "#wheel-1 [data-arg='1 4']"):
        fingers.press(250 + 600j, place := middle(player, control))
        fingers.lift_one(1, place)
    expect(shown(player, "#lane-1 .face-down")).to_be_visible()
    fingers.lift()
    page.set_viewport_size({"width": 820, "height": 1180})
    tap(player, "#done-0")
    assert shown(player, "#wheel-0 button").first.bounding_box()["width"] >= 44
    tap(player, "#wheel-0 [data-arg='0 6']", ".pair-turn .onward")
    expect(shown(player, ".turned-dials .dial")).to_have_text(["6", "4"])
    assert night_of(player).solved[0].dials == (6, 4)


def test_a_night_watch_is_played_until_its_sand_is_gone_and_its_board_is_sent_as_a_postcard(phone):
    player = phone("fr", route=None, reduced_motion="reduce")
    player.context.clock.install()
    page = player.open("/spotlight/watch").page
    audit(player, "watch-page", fits=True)
    tap(player, "#onward-start", "#onward-take:enabled")
    watch = Match.replay(read_record(*player.stored("game/spotlight/watch").values())).state
    for copy in finish(compose(*watch_pictures(watch)[0])).copies(watch.cards[0].target):
        shine(player, copy.x, copy.y)
        page.touchscreen.tap((place := on_board(player, copy.x, copy.y)).real, place.imag)
        player.idle()
    expect(shown(player, ".score")).to_have_text(str(watch.copies))
    audit(player, "watch", fits=True)
    player.context.clock.fast_forward(91_000)
    expect(shown(player, ".last-words h2")).to_have_text(f"{watch.copies} trouvailles")
    audit(player, "watch-ending")

    tap(player, "#more-ways")
    page.wait_for_selector(".postcard .snapshot")
    with page.expect_download() as download:
        player.tap("#send-postcard")
    with Image.open(download.value.path()) as postcard:
        picture = postcard.convert("RGB").crop((50, 50, 1150, 780))
    # A missing picture is the card's one pale colour, and the drawn one has far fewer.
    assert len(picture.getcolors(1 << 24)) > 100_000

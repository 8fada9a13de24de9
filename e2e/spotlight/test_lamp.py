"""The lamp, under real fingers, a mouse and keys; and the guided game."""

import json

import pytest
from playwright.sync_api import expect

from bivouac.bench.spotlight import WATCH_CANVASES
from bivouac_engine import Match
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from bivouac_web.spotlight.boards import FULL_LAMP
from e2e.audit import SIZES, SMALL_LANDSCAPE, audit
from e2e.spotlight.hands import Fingers, at, lens, on_board, onward, patch, share_changed, shine, shown, tap
from tests.spotlight.family import dealt
from tests.spotlight.nights import dialled

CORNERS = [(x, y) for x in (0, WIDTH) for y in (0, HEIGHT)]
REPAINT = """async ([key, drawing]) => (await bivouac.script("spotlight/boards")).prepare(key, drawing)"""
WIPE_CANVASES = """for (const canvas of canvases()) {
  canvas.getContext("2d")?.reset();
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
}"""
IN_SIGHT = """(id) => {
  const { left, right, top, bottom } = document.getElementById(id).getBoundingClientRect();
  const { offsetLeft, offsetTop, width, height } = visualViewport;
  const across = left >= offsetLeft && right <= offsetLeft + width;
  return across && top >= offsetTop && bottom <= offsetTop + height;
}"""


def searching(phone, **setup):
    player, record = phone(route=None), dealt(players=1, **setup)
    # The sand stands still, however slow the machine.
    player.context.clock.set_fixed_time("2026-12-25")
    player.open().page.evaluate(WATCH_CANVASES)
    player.resume(record)
    onward(player)
    kit = kit_of(Match.replay(record).state, record.deal)
    return player, finish(compose(*kit.pictures[0])), kit.targets[0]


def test_a_copy_shows_under_the_lamp_but_leaves_no_trace_in_the_dark_or_under_the_cover(phone):
    player, board, target = searching(phone, covered="square")
    free = next(copy for copy in board.copies(target) if copy.symbol != "square")
    covered = next(copy for copy in board.copies(target) if copy.symbol == "square")

    def sights():
        shine(player, free.x + (1 if free.x < WIDTH / 2 else -1) * (FULL_LAMP + 16), free.y)
        beside_the_lamp = patch(player, free)
        shine(player, free.x, free.y)
        under_the_lamp = patch(player, free)
        shine(player, covered.x, covered.y)
        return beside_the_lamp, under_the_lamp, patch(player, covered)

    with_copies = sights()
    drawing = json.loads(board.drawing)
    for layer in ("distant", "flat", "standing"):
        drawing[layer] = [sprite for sprite in drawing[layer] if sprite["art"] != target]
    key = shown(player, "night-board").get_attribute("picture")
    assert player.page.evaluate(REPAINT, [key, json.dumps(drawing)])
    tap(player, "#tool-put-down")
    onward(player)
    dark, lit, hidden = map(share_changed, with_copies, sights())
    assert (dark, hidden) == (0, 0) and lit > 0.3


def test_a_board_that_the_browser_wiped_without_a_word_is_painted_again(phone):
    player, _, _ = searching(phone)
    page, pixels = player.page, "(canvas) => canvas.toDataURL()"
    lens(player)
    painted = [page.locator(f"[part~={part}]").evaluate(pixels) for part in ("picture", "lens")]

    def in_the_background():
        player.set_hidden(True)
        page.evaluate(WIPE_CANVASES)
        player.set_hidden(False)

    def while_paused():
        tap(player, "#tool-put-down")
        page.evaluate(WIPE_CANVASES)
        assert page.locator("[part~=picture]").evaluate(pixels) != painted[0]

    for wipe in (in_the_background, while_paused):
        wipe()
        onward(player)
        for part, picture in zip(("picture", "lens"), painted, strict=True):
            page.wait_for_function(
                "([canvas, painted]) => canvas.toDataURL() === painted",
                arg=[page.locator(f"[part~={part}]").element_handle(), picture],
                polling=200,
            )


def test_a_pinched_page_keeps_the_searchs_controls_in_reach_and_can_be_pinched_back(phone):
    player, _, _ = searching(phone)
    page, session, fingers = player.page, player.context.new_cdp_session(player.page), Fingers(player)
    tap(player, "#tool-put-down")
    session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2.5})
    assert page.evaluate("visualViewport.scale") > 2
    page.evaluate("document.querySelector('.onward').click()")
    page.locator("#done").wait_for()
    for control in ("done", "tool-put-down"):
        assert page.evaluate(IN_SIGHT, control)
    fingers.press(60 + 100j, 60 + 300j)
    for step in range(1, 19):
        fingers.move(60 + 100j + 5j * step, 60 + 300j - 5j * step)
    fingers.lift()
    page.wait_for_function("() => visualViewport.scale < 1.01")
    assert at(player) == "search"


def test_a_five_player_round_fits_every_screen(phone):
    player = phone(reduced_motion="reduce")
    player.resume(
        dialled(Match.replay(dealt(players=5, notes={"names": ["Maximilienne"] * 5})), 1, 2, 3, 4).record
    )
    onward(player)
    tap(player, "#done", ".wheel [value='5']")
    audit(player, "spotlight-five-dial", fits=True, more_sizes=SMALL_LANDSCAPE)
    onward(player)
    audit(player, "spotlight-five-dials", fits=True, more_sizes=SMALL_LANDSCAPE)
    onward(player)
    tap(player, "#board-of-4")
    player.page.locator(".circled").first.wait_for()
    audit(player, "spotlight-five-solution", fits=True, more_sizes=SMALL_LANDSCAPE)


def test_the_lamp_obeys_the_finger_that_moves_or_the_keys_into_every_corner_of_any_screen(phone):
    player, _, _ = searching(phone)
    page, fingers = player.page, Fingers(player)
    until = page.get_attribute("sand-timer", "until")
    for width, height in SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        start = on_board(player, WIDTH / 2, HEIGHT / 2)
        fingers.press(start)
        middle, across = lens(player)
        radius = across / 2 / 1.04
        assert abs(middle - start) > radius + 20, "the finger hides the light"
        for corner in (on_board(player, *corner) for corner in CORNERS):
            finger = corner + start - middle
            fingers.move(
                complex(min(max(finger.real, 12), width - 12), min(max(finger.imag, 12), height - 12))
            )
            assert abs(lens(player)[0] - corner) < radius * 0.75, (width, corner)
        fingers.lift()

    page.set_viewport_size({"width": 390, "height": 844})
    fingers.press(100 + 400j)
    held = lens(player)[0]
    fingers.press(100 + 400j, 200 + 500j)
    fingers.move(100 + 400j, 203 + 504j)
    assert lens(player)[0] == held, "a thumb that comes to rest takes the lamp"
    fingers.move(90 + 300j, 203 + 504j)
    assert lens(player)[0] == pytest.approx(held - (10 + 100j), abs=1)
    fingers.lift()
    fingers.press(5 + 700j)
    fingers.press(5 + 700j, 100 + 300j)
    fingers.move(5 + 700j, 100 + 400j)
    assert lens(player)[0] == pytest.approx(held, abs=1), "a thumb that was resting keeps the lamp"
    fingers.move(7 + 703j, 100 + 400j)
    assert lens(player)[0] == pytest.approx(held, abs=1)
    fingers.lift()
    assert page.evaluate("[scrollY, visualViewport.scale, String(getSelection())]") == [0, 1, ""]

    shine(player, 200, 300)
    page.set_viewport_size({"width": 844, "height": 390})
    assert abs(lens(player)[0] - on_board(player, 200, 300)) < 1
    assert page.get_attribute("sand-timer", "until") == until
    shine(player, WIDTH - 30, HEIGHT - 30)
    for key in ("ArrowRight", "ArrowDown") * 3:
        page.keyboard.press(key)
    assert abs(lens(player)[0] - on_board(player, WIDTH, HEIGHT)) < 1


def test_the_guide_is_finished_by_doing_what_it_says(phone):
    player = phone("fr", route="/spotlight", newcomer=True)
    page, fingers, audited = player.page, Fingers(player), set()
    audit(player, "spotlight-offer")
    player.tap("#accept-guide")
    page.wait_for_selector("night-board")
    while (moment := at(player)) != "farewell":
        page.keyboard.press("Escape")
        shown(player, ":is(.onward:enabled, #done, .wheel)").wait_for()
        advice = shown(player, ".guide-tip").inner_text()
        if moment in {"hand-over", "search", "dial", "moon"} - audited:
            audited.add(moment)
            audit(player, f"spotlight-guide-{moment}", fits=True)
        if "✓" in advice:
            fingers.press(100 + 400j)
            fingers.move(300 + 600j)
            fingers.lift()
            tap(player, "#done")
        else:
            tap(player, *[".wheel [value='3']"] * shown(player, ".wheel").count())
            onward(player)
    tap(player, ".end-actions .primary")
    expect(page.locator("#start")).to_be_visible()
    player.go("/spotlight/rules")
    audit(player, "spotlight-rules")

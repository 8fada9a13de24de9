"""No tap shows a secret: real fingers and keys on the button that shows Landmarks' map."""

import time

from playwright.sync_api import expect

from e2e.landmarks.hands import at_stage, place
from tests.landmarks.islands import under_way

HELD = "[data-held]"
MAP_WAS_DRAWN = """new MutationObserver(() => {
  window.leaked ||= Boolean(document.querySelector("[data-stage=scouting]"));
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""


def after_placing(player):
    match, route = under_way([])
    player.resume(match.play("clue river").record)
    player.tap("#action")
    place(player, route[0])


def middle(player):
    player.page.locator(HELD).first.wait_for()
    box = player.page.locator(HELD).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_no_tap_thumb_drumming_or_drag_shows_the_map_and_a_hold_does(phone):
    player = phone()
    page, screen = player.page, player.context.new_cdp_session(player.page)

    def touch(kind, *fingers):
        points = [{"id": id, "x": x + dx, "y": y} for id, dx in fingers]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    after_placing(player)
    page.evaluate(MAP_WAS_DRAWN)
    # To dismiss the find, where the button is about to be.
    for _ in range(3):
        page.touchscreen.tap(195, 800)
    x, y = middle(player)
    for dx in (55, -55, *[0] * 10):
        page.touchscreen.tap(x + dx, y)
        time.sleep(0.1)
    expect(page.locator("#notice")).to_contain_text("hold")
    # Two fingers drumming, with one always down.
    touch("Start", (0, 0))
    for finger in range(8):
        touch("Start", (finger, finger % 2 * 30), (finger + 1, 30 - finger % 2 * 30))
        touch("End", (finger, finger % 2 * 30))
        time.sleep(0.08)
    touch("End")
    touch("Start", (0, 0))
    touch("Move", (0, 60))
    time.sleep(0.7)
    touch("End")
    assert not page.evaluate("window.leaked") and not page.locator("#sheet").count()

    touch("Start", (0, 0))
    page.wait_for_function(
        "() => document.querySelector('.hold-ring')?.style.getPropertyValue('--filled') > 0"
    )
    at_stage(player, "scouting")
    page.evaluate("document.addEventListener('click', () => (window.clicked = true))")
    touch("End")
    player.idle()
    assert page.evaluate("[window.leaked, window.clicked]") == [True, None]
    expect(page.locator(".hold-ring")).to_have_count(0)


def test_a_keyboard_or_a_screen_reader_is_asked_and_the_default_is_no(phone):
    player = phone(reduced_motion="reduce")
    page = player.page
    after_placing(player)
    page.evaluate(MAP_WAS_DRAWN)
    page.locator(HELD).first.focus()
    for _ in range(2):
        player.press("Enter")
        expect(page.locator("#sheet :focus")).to_have_text("No")
        player.press("Enter")
        expect(page.locator("#sheet")).to_have_count(0)
    # VoiceOver's double tap.
    page.locator(HELD).first.evaluate(
        """(control) => ["pointerdown", "pointerup", "click"].forEach((type) => control.dispatchEvent(
          new PointerEvent(type, { bubbles: true, width: 0, height: 0, detail: 1, pointerType: "touch" })))"""
    )
    expect(page.locator("#sheet :focus")).to_have_text("No")
    assert not page.evaluate("window.leaked")
    player.press("Tab")
    player.press("Enter")
    at_stage(player, "scouting")

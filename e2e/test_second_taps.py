"""Real fingers and keys, against the guard that tests/shell/test_second_taps.py takes over every screen."""

from playwright.sync_api import expect

from e2e.landmarks.hands import at_stage, tap_hex
from e2e.spotlight.hands import at, onward, tap
from tests.landmarks.islands import under_way
from tests.spotlight.family import dealt

GAPS = (100, 300, 600, 1000)


def held_still(phone):
    """A phone whose clock moves only when told to, so that a gap is the same on any machine."""
    player = phone(reduced_motion="reduce")
    player.page.evaluate("window.moment = performance.now(); performance.now = () => moment")
    return player


def wait(player, milliseconds):
    player.page.evaluate("(gap) => (moment += gap)", milliseconds)


def middle(player, target):
    player.page.locator(target).wait_for()
    box = player.page.locator(target).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def again_and_again(player, press):
    """Once, then once more at each gap."""
    wait(player, 2000)
    for last, gap in zip((0, 0, *GAPS), (0, *GAPS), strict=False):
        wait(player, gap - last)
        press()
        player.idle()


def test_neither_a_second_tap_nor_a_second_enter_on_place_shows_the_map(phone):
    player = held_still(phone)
    page = player.page
    match, route = under_way([])
    for keyboard in (False, True):
        player.resume(match.play("clue river").record)
        wait(player, 2000)
        player.tap("#action")
        wait(player, 2000)
        tap_hex(player, route[0])
        page.focus("#action")
        spot = middle(player, "#action")
        press = (
            (lambda: page.keyboard.press("Enter"))
            if keyboard
            else lambda spot=spot: page.touchscreen.tap(*spot)
        )
        again_and_again(player, press)
        assert (
            at_stage(player, "to_scout", "scouting") == "to_scout"
            and len(player.saved("landmarks").moves) == 2
        )
        wait(player, 150)
        press()
        at_stage(player, "scouting")


def test_a_second_tap_neither_leaves_the_guide_nor_starts_the_next_players_sand(phone):
    player = held_still(phone)
    page = player.page
    player.go("/spotlight/guide")
    onward(player)
    tick = middle(player, "#done")
    again_and_again(player, lambda: page.touchscreen.tap(*tick))
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", tick) == "leave-guide"
    assert at(player) == "dial"

    player.resume(dealt())
    onward(player)
    tap(player, "#done", ".wheel [value='3']")
    confirm = middle(player, ".onward")
    wait(player, 2000)
    page.touchscreen.tap(*confirm)
    expect(page.locator("#onward-take")).to_be_enabled()
    for gap in (100, 200, 300, 400):
        wait(player, gap)
        page.touchscreen.tap(*confirm)
        player.idle()
    assert at(player) == "hand-over"
    # A deliberate player, whose finger is elsewhere on the same button, need not wait.
    page.touchscreen.tap(confirm[0] + 100, confirm[1])
    expect(page.locator("sand-timer")).to_be_visible()

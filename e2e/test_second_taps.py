"""Real fingers and keys, against the guard that tests/shell/test_second_taps.py takes over every screen."""

from playwright.sync_api import expect

from e2e.spotlight.hands import at, onward, tap
from tests.spotlight.family import dealt

GAPS = (100, 300, 600, 1000)


def held_still(phone):
    """A phone whose clock moves only when told to, so that a gap is the same on any machine."""
    player = phone(reduced_motion="reduce", route=None)
    player.page.clock.install()
    player.open()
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


def test_a_tap_as_the_sand_runs_out_does_not_land_on_the_dial(phone):
    player = held_still(phone)
    page = player.page
    player.resume(dealt())
    onward(player)
    page.locator("sand-timer").wait_for()
    page.clock.fast_forward(61_000)
    three = middle(player, ".wheel [value='3']")
    for gap, chosen in ((500, 0), (700, 1)):
        wait(player, gap)
        page.touchscreen.tap(*three)
        player.idle()
        assert page.locator(".wheel [value='3']:checked").count() == chosen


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

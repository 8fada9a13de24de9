"""What a player's hands do in Spotlight."""

import io

from PIL import Image, ImageChops

from bivouac_engine import Match

_LEAVE = """(scene) => {
  const app = document.getElementById("app");
  if (app.querySelector("[data-at]").dataset.at !== scene) return true;
  if (!("busy" in document.documentElement.dataset)) (app.querySelector(".onward:enabled") ?? app).click();
}"""


def offline(phone, server, *languages):
    """Phones whose clocks can be moved on, with the server stopped before any of the game is loaded."""
    players = [phone(language, route=None, reduced_motion="reduce") for language in languages]
    for player in players:
        player.context.clock.install()
        player.open().wait_until_cached()
    server.stop()
    return players


def shown(player, selector):
    return player.page.locator(selector)


def at(player):
    return shown(player, "[data-at]").get_attribute("data-at")


def tap(player, *targets):
    for target in targets:
        # Not `wait_for_selector`, whose handle would keep the whole scene alive and pass for a leak.
        shown(player, target).wait_for()
        player.tap(target)


def onward(player):
    """Tap the big button, hurrying whatever is being shown on the track."""
    scene = shown(player, "[data-at]").first.get_attribute("data-at")
    if shown(player, "#onward-race, #onward-moon").count():
        # These may go on by themselves, from under a finger that waits for them.
        player.page.wait_for_function(_LEAVE, arg=scene, polling=100)
        player.idle()
    else:
        player.page.keyboard.press("Escape")
        tap(player, ".onward:enabled")


def dial(player, number):
    tap(player, f".wheel [value='{number}']")
    onward(player)


def search(player, number):
    onward(player)
    tap(player, "#done")
    dial(player, number)


def watch(player):
    while at(player) in ("dials", "turned", "solution", "race", "moon"):
        onward(player)


def night_of(player):
    return Match.replay(player.saved("spotlight")).state


def solution(player):
    night = night_of(player)
    return night.cards[night.round].solution(night.setup.covered)


def lens(player, number=0):
    """The middle and the width of the pool of light, on screen."""
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    box = shown(player, "night-board").locator("[part=lens]").nth(number).bounding_box()
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), box["width"]


def on_board(player, x, y):
    """Where a point of the picture is on screen."""
    box = shown(player, "night-board").locator("[part=board]").bounding_box()
    return complex(box["x"], box["y"]) + complex(x, y) * box["width"] / 390


def shine(player, x, y):
    place = on_board(player, x, y)
    player.page.mouse.move(place.real, place.imag)
    assert abs(lens(player)[0] - place) < 1


def patch(player, copy):
    place = on_board(player, copy.x, copy.y)
    clip = {"x": place.real - 10, "y": place.imag - 10, "width": 20, "height": 20}
    return Image.open(io.BytesIO(player.page.screenshot(clip=clip))).convert("RGB")


def share_changed(one, other):
    levels = ImageChops.difference(one, other).convert("L").histogram()
    return sum(levels[2:]) / sum(levels)


class Fingers:
    def __init__(self, player):
        self._session = player.context.new_cdp_session(player.page)

    def _send(self, kind, places):
        points = [{"x": place.real, "y": place.imag, "id": finger} for finger, place in enumerate(places)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, *places):
        self._send("touchStart", places)

    def move(self, *places):
        self._send("touchMove", places)

    def lift(self):
        self._send("touchEnd", [])

    def lift_one(self, finger, place):
        point = {"x": place.real, "y": place.imag, "id": finger}
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [point]})

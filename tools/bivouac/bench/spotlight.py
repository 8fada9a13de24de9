"""Spotlight: painting a board, dragging the lamp, and the weight of five boards."""

import time
from collections.abc import Iterator
from math import cos, sin

from bivouac_engine import DealCode, deal

from ..player import Player
from .lab import Figure, Lab, memory, p95, throttled
from .release import ON_STAGE

# Painted boards wait outside the page, where a search of the document would miss them.
WATCH_CANVASES = """() => {
  const made = [];
  const create = document.createElement.bind(document);
  document.createElement = (name, options) => {
    const element = create(name, options);
    if (name === "canvas") made.push(new WeakRef(element));
    return element;
  };
  window.canvases = () => made.map((canvas) => canvas.deref()).filter(Boolean);
  window.canvasBytes = (inPage) => canvases()
    .filter((canvas) => inPage || !canvas.isConnected)
    .reduce((sum, { width, height }) => sum + 4 * width * height, 0);
}"""
_WATCH_BOARDS = """() => {
  window.boardTimes = [];
  let asked = null;
  new MutationObserver(() => {
    if (document.getElementById("board-sign")) asked ??= performance.now();
    else if (asked !== null) {
      const since = asked;
      asked = null;
      requestAnimationFrame(() => setTimeout(() => boardTimes.push(performance.now() - since)));
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["id"] });
}"""
_WATCH_FRAMES = """() => {
  window.frameGaps = [];
  let last = null;
  requestAnimationFrame(function next(now) {
    if (last !== null) window.frameGaps?.push(now - last);
    last = now;
    if (window.frameGaps) requestAnimationFrame(next);
  });
}"""
_DRAG_SECONDS = 2


def _drag(player: Player) -> list[float]:
    """The gaps between frames while a finger sweeps the board."""
    session = player.context.new_cdp_session(player.page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 195, "y": 740}]})
    player.page.evaluate(_WATCH_FRAMES)
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < _DRAG_SECONDS:
        point = {"x": 195 + 160 * sin(5 * elapsed), "y": 460 + 280 * cos(2 * elapsed)}
        session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    gaps: list[float] = player.page.evaluate(
        "(() => { const gaps = frameGaps; frameGaps = null; return gaps; })()"
    )
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()
    return gaps


def measure(lab: Lab) -> Iterator[Figure]:
    frames: list[float] = []
    with lab.player() as player:
        page = player.page
        page.evaluate(WATCH_CANVASES)
        page.evaluate(_WATCH_BOARDS)

        def tap(target: str) -> None:
            player.tap(target + ON_STAGE)

        with throttled(player):
            player.resume(deal(DealCode.new("spotlight", {"players": 5}, 1)))
            for round in range(2):
                for _ in range(5):
                    tap(".onward:enabled")
                    frames += [] if round else _drag(player)
                    for target in ("#done", ".wheel [value='3']", ".onward:enabled"):
                        tap(target)
                for _ in ("dials", "solution", "race", "moon"):
                    tap(".onward:enabled")
        first, *later = page.evaluate("boardTimes")
        weight = memory(player) + page.evaluate("canvasBytes(false)") / 1e6
    yield Figure("First board, with its code and art to load, 4× throttle", first, "ms", at_most=2500)
    yield Figure("Slowest of the next four boards, 4× throttle", max(later), "ms", at_most=2500)
    yield Figure("Frame while dragging the lamp, p95, 4× throttle", p95(frames), "ms", at_most=20)
    yield Figure("Memory with five boards, canvases included", weight, "MB", at_most=200)

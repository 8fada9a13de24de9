"""Spotlight: how hard owl-eyed boards are; a board's time and the lamp's, in turns with the last release."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from math import cos, sin
from statistics import mean, median

from bivouac_engine import DealCode, deal
from bivouac_engine.spotlight.eyes import Eyes

from ..player import Player
from ..scenes.hardness import hardness
from .lab import Figure, Lab, memory, p95, throttled
from .living import living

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
_PLAYERS = 5
_BOARDS = 100
_LAUNCHES, _BOARDS_A_LAUNCH = 5, 4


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


def _tap(player: Player, *targets: str) -> None:
    for target in targets:
        player.tap(target)


@dataclass
class _Nights:
    """The times of some five-player games on one site, in milliseconds."""

    lab: Lab
    eyes: Eyes = Eyes.PRINTED
    frames: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)

    def play_a_round(self, seed: int) -> None:
        record = deal(DealCode.new("spotlight", {"players": _PLAYERS}, seed))
        with self.lab.player() as player:
            page = player.page
            page.evaluate(WATCH_CANVASES)
            with throttled(player):
                player.resume(replace(record, notes={"eyes": [self.eyes.value] * _PLAYERS}))
                for _ in range(_PLAYERS):
                    _tap(player, ".onward:enabled")
                    self.frames += _drag(player)
                    _tap(player, "#done", ".wheel [value='3']", ".onward:enabled")
                for _ in ("dials", "solution", "race", "moon"):
                    _tap(player, ".onward:enabled")
            self.megabytes.append(memory(player) + page.evaluate("canvasBytes(false)") / 1e6)


def _ratio(name: str, now: float, then: float, most: float) -> Figure:
    note = f"{now:,.1f} ms against {then:,.1f} ms"
    return Figure(f"{name}, against the last release, 4× throttle", now / then, at_most=most, note=note)


def _times(lab: Lab) -> Iterator[Figure]:
    with lab.last_release() as release:
        then, now, owl = nights = _Nights(release), _Nights(lab), _Nights(lab, Eyes.OWL)
        # Each goes first once, so that a machine that changes speed favours none.
        for turn in range(len(nights)):
            for night in nights[turn:] + nights[:turn]:
                night.play_a_round(seed=turn + 1)
    yield _ratio("Lamp's frame, mean", mean(now.frames), mean(then.frames), 1.1)
    yield _ratio("Lamp's frame, p95", p95(now.frames), p95(then.frames), 1.1)
    yield _ratio("Lamp's frame on an owl-eyed board, mean", mean(owl.frames), mean(then.frames), 1.1)
    yield Figure("Memory with five boards, canvases included", max(now.megabytes), "MB", at_most=200)


def _board_time(player: Player, eyes: Eyes, seed: int) -> float:
    record = deal(DealCode.new("spotlight", {"players": _PLAYERS}, seed))
    with throttled(player):
        player.resume(replace(record, notes={"eyes": [eyes.value] * _PLAYERS}))
        player.page.wait_for_function("() => boardTimes.length", polling=300)
    taken: float = player.page.evaluate("boardTimes.splice(0)[0]")
    player.go("/")
    return taken


def _boards(lab: Lab) -> Iterator[Figure]:
    """The phones take turns board by board: the machine changes speed within a round."""
    then, now, owl = times = [list[float]() for _ in range(3)]
    with lab.last_release() as release:
        for launch in range(_LAUNCHES):
            with ExitStack() as opened:
                players = [opened.enter_context(site.player()) for site in (release, lab, lab)]
                phones = list(zip(players, (Eyes.PRINTED, Eyes.PRINTED, Eyes.OWL), times, strict=True))
                for player in players:
                    player.page.evaluate(_WATCH_BOARDS)
                for seed in range(launch * _BOARDS_A_LAUNCH, (launch + 1) * _BOARDS_A_LAUNCH):
                    for player, eyes, taken in phones[seed % 3 :] + phones[: seed % 3]:
                        taken.append(_board_time(player, eyes, seed))
    first = slice(None, None, _BOARDS_A_LAUNCH)
    yield _ratio("First board, with its code and art, median", median(now[first]), median(then[first]), 1.2)
    for taken in times:
        del taken[first]
    yield _ratio("Later board, median", median(now), median(then), 1.2)
    yield _ratio("Later owl-eyed board, median", median(owl), median(then), 1.2)


def _owl_eyed() -> Iterator[Figure]:
    printed, owl = (hardness(eyes, range(_BOARDS)) for eyes in (Eyes.PRINTED, Eyes.OWL))
    note = f"{printed.covered:.0%} as printed; {_BOARDS} boards each"
    yield Figure("Owl-eyed: copies partly covered", 100 * owl.covered, "%", at_least=60, note=note)
    for name, more, fewer, least in (
        ("look-alikes", owl.look_alikes, printed.look_alikes, 2),
        ("characters", owl.characters, printed.characters, None),
    ):
        note = f"{more:.0f} a board against {fewer:.0f}"
        yield Figure(f"Owl-eyed: {name}, against as printed", more / fewer, at_least=least, note=note)


def measure(lab: Lab) -> Iterator[Figure]:
    yield from _owl_eyed()
    yield from _boards(lab)
    yield from _times(lab)
    yield from living(lab)

"""Spotlight: how hard its boards are; a board's time and the lamps', in turns with the last release."""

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
from ..scenes.watchers import at_random, sweeping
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
_WATCHES = 40
_PAIRED_TURNS = 6
_LAUNCHES, _BOARDS_A_LAUNCH = 5, 4


def _drag(player: Player, *middles: complex, reach: complex = 160 + 280j) -> list[float]:
    """The gaps between frames while a finger sweeps round each of these points."""
    session = player.context.new_cdp_session(player.page)

    def send(kind: str, moment: float) -> None:
        away = complex(reach.real * sin(5 * moment), reach.imag * cos(2 * moment))
        places = enumerate(middle + away for middle in middles)
        points = [{"x": place.real, "y": place.imag, "id": finger} for finger, place in places]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    send("touchStart", 0)
    player.page.evaluate(_WATCH_FRAMES)
    start = time.monotonic()
    while (elapsed := time.monotonic() - start) < _DRAG_SECONDS:
        send("touchMove", elapsed)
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
                    self.frames += _drag(player, 195 + 460j)
                    _tap(player, "#done", ".wheel [value='3']", ".onward:enabled")
                _tap(player, ".onward:enabled")
                page.wait_for_selector(".circled")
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


def _hunt_frames(player: Player, lamps: int, seed: int) -> list[float]:
    player.resume(deal(DealCode.new("spotlight", {"hunt": "village"}, seed)))
    player.page.wait_for_selector("night-board")
    with throttled(player):
        return _drag(player, *(100 + 460j, 290 + 460j)[:lamps], reach=80 + 280j)


def _tablet_frames(player: Player, lamps: int, seed: int) -> list[float]:
    player.page.set_viewport_size({"width": 1180, "height": 820})
    player.resume(deal(DealCode.new("spotlight", {"players": 2}, seed)))
    _tap(player, ".onward:enabled")
    assert player.page.locator("night-board[light=lamp]").count() == lamps
    with throttled(player):
        return _drag(player, *([590 + 460j] if lamps == 1 else [295 + 460j, 885 + 460j]))


def _two_lamps(lab: Lab) -> Iterator[Figure]:
    """The last release has one lamp where this has two."""
    with lab.last_release() as release, release.player() as old, lab.player() as new:
        for where, frames, counts in (
            ("in the hunt", _hunt_frames, (1, 2)),
            ("on a tablet", _tablet_frames, (2,)),
        ):
            turns = [(old, 1), *((new, lamps) for lamps in counts)]
            gaps: dict[tuple[Player, int], list[float]] = {turn: [] for turn in turns}
            for seed in range(_PAIRED_TURNS):
                for player, lamps in turns[seed % len(turns) :] + turns[: seed % len(turns)]:
                    gaps[player, lamps] += frames(player, lamps, seed)
                    player.go("/")
            for lamps in counts:
                name = f"{'One lamp' if lamps == 1 else 'Two lamps'} {where}: frame, mean"
                yield _ratio(name, mean(gaps[new, lamps]), mean(gaps[old, 1]), 1.1 if lamps == 1 else 1.6)


def _night_watch() -> Iterator[Figure]:
    chance, care = (mean(play(seed).score for seed in range(_WATCHES)) for play in (at_random, sweeping))
    note = f"{chance:.2f} points against {care:.1f}; {_WATCHES} watches each"
    yield Figure("Night watch: random taps, against a model player", chance / care, at_most=0.1, note=note)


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
    yield _ratio("First board, with its code and art, median", median(now[first]), median(then[first]), 1.1)
    for taken in times:
        del taken[first]
    yield _ratio("Later board, median", median(now), median(then), 1.1)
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
    yield from _night_watch()
    yield from _boards(lab)
    yield from _times(lab)
    yield from _two_lamps(lab)
    yield from living(lab)

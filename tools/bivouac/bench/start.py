"""Warm starts against the peer, taken in turns. Each is a new browser process on a kept profile."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median

from bivouac_engine import GAMES, DealCode, deal
from bivouac_web.saves.filing import text_of

from ..browsers import chromium
from ..player import Player, phone_options
from ..server import Server
from .lab import Figure, Lab, throttled
from .peer import build_peer

_TURNS = 5
_SETTLE_SECONDS = 1
# Each stage of a warm start, by the mark that the page sets at its end.
_STAGES = {
    "files": "waking the service worker, and loading scripts",
    "wasm": "setting up the WebAssembly",
    "python": "starting Python and Pyodide's own modules",
    "pyscript": "starting PyScript",
    "imported": "importing Bivouac",
    "ready": "reading the saves and drawing",
}
_MARKS = """() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve({
  ...Object.fromEntries(performance.getEntriesByType("mark").map((mark) => [mark.name, mark.startTime])),
  painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
}), 50)))"""


@contextmanager
def launched(lab: Lab, profile: Path, url: str) -> Iterator[Player]:
    options = phone_options("fr")
    with lab.playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium(), **options
    ) as context:
        yield Player(context, url)


def warm_start(lab: Lab, profile: Path, url: str, rate: int = 1, route: str = "/") -> dict[str, float]:
    with launched(lab, profile, url) as player, throttled(player, rate):
        # Let the browser finish its own start first.
        time.sleep(_SETTLE_SECONDS)
        player.page.goto(f"{url}#{route}", wait_until="commit")
        marks: dict[str, float] = player.started().page.evaluate(_MARKS)
        if player.errors or player.page.url != f"{url}#{route}":
            raise RuntimeError(f"{player.page.url}: {player.errors}")
        return marks


def install(lab: Lab, profile: Path) -> float:
    """Return the time of the first visit."""
    with launched(lab, profile, lab.url) as player:
        first: float = player.open().page.evaluate(_MARKS)["ready"]
        player.wait_until_cached()
        player.store({f"game/{game}": text_of(deal(DealCode.new(game, {}, 1))) for game in GAMES})
        return first


def measure(lab: Lab) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        site, ours, theirs = (Path(folder) / name for name in ("peer", "ours", "theirs"))
        build_peer(site)
        peer = Server(site).start()
        yield Figure("First visit to `ready`, on loopback", install(lab, ours), "ms")
        # Browsers keep compiled code only for what they have run more than once.
        for _ in range(3):
            warm_start(lab, theirs, peer.url)
            warm_start(lab, ours, lab.url)
        for rate in (1, 4):
            times = defaultdict(list)
            for _ in range(_TURNS):
                times["peer"].append(warm_start(lab, theirs, peer.url, rate)["ready"])
                for mark, time_taken in warm_start(lab, ours, lab.url, rate).items():
                    times[mark].append(time_taken)
                for game in GAMES:
                    times[game].append(warm_start(lab, ours, lab.url, rate, f"/{game}/play")["ready"])
            typical = {name: median(taken) for name, taken in times.items()}
            yield from _figures(typical, f"{rate}×")
            if rate == 1:
                yield from _stages(typical)
        peer.stop()


def _stages(times: dict[str, float]) -> Iterator[Figure]:
    spans = pairwise([0, *(times[mark] for mark in _STAGES)])
    for name, (start, end) in zip(_STAGES.values(), spans, strict=True):
        yield Figure(f"Of a warm start, 1×: {name}", end - start, "ms")


def _figures(times: dict[str, float], throttle: str) -> Iterator[Figure]:
    yield Figure(f"The peer's warm start, {throttle}", times["peer"], "ms")
    rows = [("Warm start to `ready`", "ready", 0.5), ("Home screen painted", "painted", 0.1)]
    for name, mark, most in [*rows, *((f"Continue {game}", game, 0.6) for game in GAMES)]:
        ratio = times[mark] / times["peer"]
        yield Figure(
            f"{name}, against the peer, {throttle}", ratio, at_most=most, note=f"{times[mark]:,.0f} ms"
        )

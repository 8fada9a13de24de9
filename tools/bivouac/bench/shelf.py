"""Home, and the start of a game or a hunt, on a phone with years of games against one with none."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from ..player import Player
from .autoplay import click
from .lab import Figure, Lab
from .shell import fill

_GAMES = 14_000
_TURNS = 5
_QUIET_MS = 500
# Milliseconds until the screen is up and the page has stopped using the store, whichever is later.
_TIMED = """async (act) => {
  const began = performance.now(), { store } = bivouac, root = document.documentElement;
  let last = began, asking = 0, drawn = false;
  const note = () => (last = performance.now());
  bivouac.store = (...given) => (asking++, store(...given).finally(() => (asking--, setTimeout(note))));
  addEventListener("bivouac:screen", () => setTimeout(() => (drawn = note())), { once: true });
  act();
  while (!drawn || asking || "busy" in root.dataset || performance.now() - last < %d) {
    if (performance.now() - began > 60000) throw new Error("No new screen came");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  bivouac.store = store;
  return last - began;
}"""


def _timed(player: Player, statement: str) -> float:
    return float(player.page.evaluate(f"({_TIMED % _QUIET_MS})(() => {statement})"))


def _turn(player: Player) -> Iterator[tuple[str, float]]:
    """On a fresh launch, so that nothing is still in memory."""
    player.store(dict.fromkeys(player.stored("game/")))
    player.open("/about")
    yield "Home", _timed(player, "(location.hash = '/')")
    for name, route, start in (
        ("Starting a game", "/galerapagos", "#start"),
        ("Starting a hunt", "/spotlight/hunt", "[data-do=hunt]"),
    ):
        _timed(player, f"(location.hash = '{route}')")
        yield name, _timed(player, click(start))


def measure(lab: Lab) -> Iterator[Figure]:
    times: dict[str, dict[Player, list[float]]] = defaultdict(lambda: defaultdict(list))
    with lab.player() as empty, lab.player() as full:
        fill(full, _GAMES)
        for _ in range(_TURNS):
            for player in (empty, full):
                for name, taken in _turn(player):
                    times[name][player].append(taken)
    for name, taken_by in times.items():
        many, none = median(taken_by[full]), median(taken_by[empty])
        note = f"{many:,.0f} ms against {none:,.0f} ms"
        yield Figure(f"{name}, with {_GAMES:,} games against none", many / none, at_most=2, note=note)

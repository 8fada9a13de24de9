"""Galèrapagos: deals, hints and puzzles in the browser; then the odds, and how well the coach plays."""

from collections.abc import Iterator

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.galerapagos.puzzles import GRADES
from bivouac_engine.galerapagos.rounds import Island
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.galerapagos.view import CampView
from bivouac_engine.work import finish

from ..player import Player
from .galerapagos_chief import measure_chief
from .galerapagos_odds import measure_odds
from .lab import Figure, Lab, longest_freeze, memory, p95

_GAME = "galerapagos"
_GAMES_HINTED = 4
_DEALS_TIMED = 60
_PUZZLES_A_GRADE = 4

# From the last touch to the frame that shows `selector`.
_WATCH = """(selector) => {
  let touched;
  addEventListener("pointerup", ({ timeStamp }) => { touched = timeStamp; }, { once: true, capture: true });
  window.shownAfter = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(selector)) resolve(performance.now() - touched);
      else requestAnimationFrame(look);
    };
    look();
  });
}"""


def measure(lab: Lab) -> Iterator[Figure]:
    with lab.player() as player:
        yield from _deals_and_hints(player)
        yield from _puzzles(player)
        yield Figure("Memory after these games", memory(player), "MB", at_most=150)
    yield from measure_odds()
    yield from measure_chief()


def _winnable(seed: int) -> Match[Island, CampView]:
    return Match.replay(deal(DealCode.new(_GAME, {"winnable": True}, seed)))


def _tap_until(player: Player, target: str, shown: str) -> float:
    player.page.evaluate(_WATCH, shown)
    player.tap(target)
    return float(player.page.evaluate("shownAfter"))


def _deals_and_hints(player: Player) -> Iterator[Figure]:
    deals, hints = [], []
    player.page.evaluate(f"localStorage['bivouac/guide-offered/{_GAME}'] = 'yes'")
    longest_freeze(player)
    for _ in range(_DEALS_TIMED):
        player.store({f"game/{_GAME}": None})
        player.go(f"/{_GAME}")
        deals.append(_tap_until(player, "#start", "#beach"))
    for seed in range(_GAMES_HINTED):
        match = _winnable(seed)
        for choice in finish(winning_line(match.state)) or ():
            if len(match.view("player").choices) > 1:
                player.resume(match.record)
                hints.append(_tap_until(player, "#hint", "#advice"))
            match = match.play(write_move(choice))
    yield Figure("A winnable deal by the sheet, from tap to beach, p95", p95(deals), "ms", at_most=500)
    yield Figure(
        "A hint, from tap to advice, p95", p95(hints), "ms", at_most=1000, note=f"{len(hints)} hints"
    )
    yield Figure("Longest freeze while dealing or coaching", longest_freeze(player), "ms", at_most=100)


def _puzzles(player: Player) -> Iterator[Figure]:
    times = []
    player.go(f"/{_GAME}/puzzle")
    longest_freeze(player)
    for grade in [*GRADES] * _PUZZLES_A_GRADE:
        player.tap("#rank")
        player.idle()
        times.append(_tap_until(player, f"#grade-{grade}", "#app:not(:has(#sheet, #working)) #days"))
    yield Figure("A new puzzle, from tap to table, p95", p95(times), "ms", note=f"{len(times)} puzzles")
    yield Figure("Longest freeze while making a puzzle", longest_freeze(player), "ms", at_most=100)

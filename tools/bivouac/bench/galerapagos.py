"""Galèrapagos: deals and hints in the browser; then the odds, and how well the coach plays."""

from collections.abc import Callable, Iterator

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.camp import Camp
from bivouac_engine.galerapagos.choices import Choice, write_move
from bivouac_engine.galerapagos.coach import advise
from bivouac_engine.galerapagos.luck import shuffle
from bivouac_engine.galerapagos.pieces import LEVELS
from bivouac_engine.galerapagos.preview import preview
from bivouac_engine.galerapagos.rounds import Island, land
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.galerapagos.view import CampView
from bivouac_engine.work import finish
from bivouac_web.galerapagos.levels import WINNABLE_PERCENT

from ..player import Player
from .lab import Figure, Lab, longest_freeze, memory, p95

_GAME = "galerapagos"
_GAMES_HINTED = 4
_DEALS_TIMED = 60
_DEALS_COACHED = 500
_SHUFFLES = 3000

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
        yield Figure("Memory after these games", memory(player), "MB", at_most=150)
    yield from _odds()
    yield from _players()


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


def _odds() -> Iterator[Figure]:
    chance = Chance(0)
    for level, stores in LEVELS.items():
        islands = (land(shuffle(chance), Camp(stores.water, stores.food)) for _ in range(_SHUFFLES))
        share = 100 * sum(finish(winning_line(island)) is not None for island in islands) / _SHUFFLES
        stated = WINNABLE_PERCENT[level]
        name = f"Shuffles that can be won from {stores.water} water and {stores.food} food"
        yield Figure(name, share, "%", at_least=stated - 3, at_most=stated + 3, note=f"of {_SHUFFLES:,}")


def _greedy(view: CampView) -> Choice:
    """Takes the most water, food and wood at once, counting a card that is held as three."""

    def worth(choice: Choice) -> float:
        evenings = preview(view, choice).evenings
        camps = [events[len(choice) - 1].after for events in evenings]
        return sum(camp.water + camp.food + camp.wood + 3 * len(camp.held) for camp in camps) / len(evenings)

    return max(view.choices, key=worth)


def _players() -> Iterator[Figure]:
    chance = Chance(0)
    players: dict[str, Callable[[CampView], Choice]] = {
        "the coach": lambda view: finish(advise(view))[0].choice if view.choices[1:] else view.choices[0],
        "a greedy player": _greedy,
        "a random player": lambda view: chance.pick(view.choices),
    }
    deals = [_winnable(seed) for seed in range(_DEALS_COACHED)]
    for name, choose in players.items():
        won = 0
        for match in deals:
            while not match.over:
                match = match.play(write_move(choose(match.view("player"))))
            won += match.summary["outcome"] == "won"
        target = 70 if name == "the coach" else None
        share = 100 * won / len(deals)
        yield Figure(f"Winnable deals won by {name}", share, "%", at_least=target, note=f"of {len(deals)}")

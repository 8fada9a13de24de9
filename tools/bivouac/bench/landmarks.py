"""How fast Landmarks deals a map and draws a move."""

from collections.abc import Iterator

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.landmarks.routes import winning_route

from ..player import Player
from .lab import Figure, Lab, memory, p95, tap_to_paint, throttled

_DEAL_MAPS = """
import json, time
from bivouac_engine import DealCode, deal

def milliseconds(mode, seed):
    start = time.perf_counter()
    deal(DealCode.new("landmarks", {"mode": mode}, seed))
    return 1000 * (time.perf_counter() - start)

json.dumps([milliseconds(mode, seed) for mode in ("normal", "hard", "versus") for seed in range(50)])
"""
# Real words, which the root warning looks at as it would at a table.
_CLUES = """
    sleigh anticonstitutionnellement Titanic watermelon harbour crown meringue lighthouse volcano penguin
    orchestra blizzard treasure jungle compass whisper
""".split()  # noqa: SIM905


def measure(lab: Lab) -> Iterator[Figure]:
    with lab.player() as player:
        yield Figure("New map, p95", p95(player.python(_DEAL_MAPS)), "ms", at_most=200)
        moves: list[float] = []
        others: list[float] = []
        with throttled(player):
            for seed in range(3):
                _win(player, seed, moves, others)
        yield Figure("Move drawn at 4× throttle, p95", p95(moves), "ms", at_most=100)
        yield Figure("Other taps at 4× throttle, p95", p95(others), "ms", at_most=100)
        yield Figure("Memory after three games", memory(player), "MB", at_most=150)


def _win(player: Player, seed: int, moves: list[float], others: list[float]) -> None:
    match = Match.replay(deal(DealCode.new("landmarks", {}, seed)))
    player.resume(match.record)
    for turn, hex in enumerate(winning_route(match.state.words, match.state.map) or ()):
        others.append(tap_to_paint(player, "#action"))
        player.page.fill("#desk input", _CLUES[turn])
        player.idle()
        moves.append(tap_to_paint(player, "#give"))
        others.append(tap_to_paint(player, "#action"))
        others.append(tap_to_paint(player, f'.lm-hex[data-arg="{hex}"]'))
        moves.append(tap_to_paint(player, "#action"))

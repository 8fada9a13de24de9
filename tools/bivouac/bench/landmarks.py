"""How fast Landmarks deals a map, and what its games leave in memory."""

from collections.abc import Iterator

from .autoplay import play_to_the_end
from .lab import Figure, Lab, memory, p95

_DEAL_MAPS = """
import json, time
from bivouac_engine import DealCode, deal

def milliseconds(mode, seed):
    start = time.perf_counter()
    deal(DealCode.new("landmarks", {"mode": mode}, seed))
    return 1000 * (time.perf_counter() - start)

json.dumps([milliseconds(mode, seed) for mode in ("normal", "hard", "versus") for seed in range(50)])
"""


def measure(lab: Lab) -> Iterator[Figure]:
    with lab.player() as player:
        yield Figure("New map, p95", p95(player.python(_DEAL_MAPS)), "ms", at_most=200)
        for _ in range(3):
            player.go("/landmarks")
            play_to_the_end(player, "landmarks")
        yield Figure("Memory after three games", memory(player), "MB", at_most=150)

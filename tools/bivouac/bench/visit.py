"""A first visit on a slow network and a slow phone, in turns with the last release."""

from collections.abc import Iterator
from statistics import median

from ..player import Player, phone_options
from .lab import Figure, Lab, throttled

_TURNS = 2
_SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}


def _visit(lab: Lab) -> float:
    """Seconds until a game's set-up takes input, as for a friend who follows a link."""
    with lab.browser.new_context(**phone_options()) as context:
        player = Player(context, lab.url)
        network = context.new_cdp_session(player.page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", _SLOW_NETWORK)
        with throttled(player):
            player.page.goto(f"{lab.url}#/landmarks", wait_until="commit")
            ready: float = player.started().page.evaluate(
                "performance.getEntriesByName('ready')[0].startTime"
            )
    return ready / 1000


def measure(lab: Lab) -> Iterator[Figure]:
    with lab.last_release() as release:
        turns = [(_visit(lab), _visit(release)) for _ in range(_TURNS)]
    now, then = map(median, zip(*turns, strict=True))
    note = f"{now:.1f} s against {then:.1f} s"
    yield Figure("A first visit, at 1.6 Mbit/s and 4× throttle", now / then, at_most=0.85, note=note)

"""What a screen costs while nobody touches it."""

import time
from collections.abc import Iterator

from .autoplay import click
from .lab import Figure, Lab

_SETTLE_SECONDS, _WATCH_SECONDS = 20, 10
_SCREENS = {
    "Home": ("/", None),
    "The voyages": ("/voyages", None),
    "A hunt": ("/spotlight/hunt", "[data-do=hunt]"),
}


def measure(lab: Lab) -> Iterator[Figure]:
    browser = lab.browser.new_browser_cdp_session()

    def seconds_used() -> float:
        return float(
            sum(each["cpuTime"] for each in browser.send("SystemInfo.getProcessInfo")["processInfo"])
        )

    with lab.player() as player:
        for name, (route, start) in _SCREENS.items():
            player.go(route)
            if start:
                player.page.evaluate(click(start))
            time.sleep(_SETTLE_SECONDS)
            before = seconds_used()
            time.sleep(_WATCH_SECONDS)
            share = (seconds_used() - before) / _WATCH_SECONDS
            yield Figure(f"{name}, untouched: share of a core", 100 * share, "%", at_most=2)

"""What a screen costs while nobody touches it."""

import time
from collections.abc import Iterator

from .autoplay import click
from .lab import Figure, Lab

_WATCH_SECONDS = 10
# Each with its address, its way in, and the seconds that it gets to settle. A hunt first gives two hints.
_SCREENS = {
    "Home": ("/", None, 20),
    "The voyages": ("/voyages", None, 20),
    "A hunt": ("/spotlight/hunt", "[data-do=hunt]", 65),
}


def measure(lab: Lab) -> Iterator[Figure]:
    browser = lab.browser.new_browser_cdp_session()

    def seconds_used() -> float:
        return float(
            sum(each["cpuTime"] for each in browser.send("SystemInfo.getProcessInfo")["processInfo"])
        )

    with lab.player() as player:
        for name, (route, start, settling) in _SCREENS.items():
            player.go(route)
            if start:
                player.page.evaluate(click(start))
            time.sleep(settling)
            before = seconds_used()
            time.sleep(_WATCH_SECONDS)
            share = (seconds_used() - before) / _WATCH_SECONDS
            yield Figure(f"{name}, untouched: share of a core", 100 * share, "%", at_most=2)

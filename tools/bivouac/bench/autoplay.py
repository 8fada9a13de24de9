"""Playing any title to its end, from its screens alone, in any browser.

A game's `NEXT_TOUCH` is a JavaScript function of no arguments. From the game's set-up screen to its end,
in either language and wherever a reload lands, it returns one of:

- `{tap: selector}`;
- `{fill: selector, text: …}`;
- `null`, when there is nothing to do but wait.

It need not win, but must get to the end quickly, with the default set-up. `.end-actions` marks the end.
"""

import json
import time
from collections.abc import Iterator
from importlib import import_module

from ..player import Player

_PATIENCE_SECONDS = 60


def next_touch(game: str) -> str:
    """An expression that gives the next touch, `null`, or `"over"`."""
    choose = import_module(f"{__package__}.{game}_touches").NEXT_TOUCH
    over, waiting = 'document.querySelector(".end-actions")', 'document.getElementById("working")'
    return f'{over} ? "over" : {waiting} ? null : ({choose})()'


def taps(player: Player, game: str) -> Iterator[str]:
    """The selectors to tap, in turn, until the game is over. Fields are filled on the way."""
    expression, last = next_touch(game), time.monotonic()
    while (touch := player.page.evaluate(expression)) != "over":
        if touch is None:
            if time.monotonic() - last > _PATIENCE_SECONDS:
                raise TimeoutError(f"Nothing to do in {game}: {player.page.inner_text('#app')}")
            time.sleep(0.02)
            continue
        if "fill" in touch:
            player.page.fill(touch["fill"], touch["text"])
        else:
            yield touch["tap"]
        player.idle()
        last = time.monotonic()


def click(selector: str) -> str:
    """A statement that clicks a control, or holds it: at once, and never taken for a double tap."""
    event = (
        "new MouseEvent('held' in control.dataset ? 'held' : 'click', { bubbles: true, cancelable: true })"
    )
    return f"((control) => control?.dispatchEvent({event}))(document.querySelector({json.dumps(selector)}))"


def play_to_the_end(player: Player, game: str) -> None:
    """As fast as it can be done, for what needs a finished game rather than a test of touch."""
    for target in taps(player, game):
        player.page.evaluate(click(target))

"""Killing the page at random moments of play."""

import json
import os
import signal
from contextlib import suppress

from bivouac.bench.autoplay import next_touch
from bivouac_engine import Match
from bivouac_engine.record_file import read_record

# Tells the test of each drawing at once, with the moves that it shows, whether or not they were saved.
_WITNESS = """
import js, json
from bivouac_web.app import App
_draw = App._draw
def draw(app):
    _draw(app)
    if sitting := getattr(app.screen, "sitting", None):
        js.console.info("shown " + json.dumps([sitting.notes.id, sitting._table.match.record.moves]))
App._draw = draw
json.dumps(None)
"""
_HASTY_PLAYER = """(game) => {
  setInterval(() => {
    if ("busy" in document.documentElement.dataset) return;
    const touch = %s;
    if (touch === "over") location.hash = "/" + game;
    const element = document.querySelector(touch?.tap ?? touch?.fill ?? "none");
    if (touch?.fill) element.value = touch.text;
    const options = { bubbles: true, cancelable: true };
    element?.dispatchEvent(new MouseEvent(touch.fill ? "input" : "click", options));
  }, 5);
}"""


def kill_and_check(player, game, chance):
    """Play fast, kill the page's process a moment after some move, and see what the next launch finds."""
    page, shown = player.page, []
    page.on(
        "console", lambda line: shown.append(json.loads(line.text[6:])) if line.text[:6] == "shown " else None
    )
    player.python(_WITNESS)
    player.go(f"/{game}/play")
    processes = player.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")[
        "processInfo"
    ]
    page.evaluate(_HASTY_PLAYER % next_touch(game), game)
    wanted = chance.between(2, 4)
    for _ in range(6000):
        if len({json.dumps(state) for state in shown}) >= wanted:
            break
        page.wait_for_timeout(10)
    else:
        raise TimeoutError(page.inner_text("#app"))
    page.wait_for_timeout(chance.below(120))
    with page.expect_event("crash"):
        # This browser is the test's own, and has no other page open.
        for process in processes:
            if process["type"] == "renderer":
                with suppress(ProcessLookupError):
                    os.kill(process["id"], signal.SIGKILL)
    page.close()

    player.page = player.new_page()
    stored = player.open().stored()
    assert not [key for key in stored if key.startswith("damaged/")]
    records = [read_record(text) for key, text in stored.items() if key.startswith(("game/", "log/"))]
    kept = {record.notes["id"]: Match.replay(record).record.moves for record in records}
    for name, moves in shown:
        assert list(kept[name][: len(moves)]) == moves

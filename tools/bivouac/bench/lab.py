"""What the parts of the bench measure with."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path

from playwright.sync_api import Browser, Locator, Playwright

from bivouac_web.screens.guard import WARY_MS

from ..player import SKIP_GUIDE_OFFERS, Player, phone_options
from ..server import Server
from .release import release_site

# Calls back at the end of the frame after the page has changed. It reports on the console, since
# asking the page for a figure would run in the very time that it measures.
AFTER_A_CHANGE = """(report) => {
  new MutationObserver((records, changes) => {
    changes.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => console.debug(`painted ${report()}`);
      port2.postMessage(null);
    });
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}"""
_TIME_A_TAP = f"""(ending) => addEventListener(ending, ({{ timeStamp }}) => {{
  window.liftedAt = Date.now() - (performance.now() - timeStamp);
  ({AFTER_A_CHANGE})(() => performance.now() - timeStamp);
}}, {{ capture: true, once: true }})"""
_WATCH_FREEZES = """
window.longestTask = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
}).observe({ type: "longtask" });
"""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float | None
    """`None` if it could not be measured; `note` then says why."""
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""


def p95(values: Sequence[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]


@dataclass(frozen=True)
class Lab:
    playwright: Playwright
    browser: Browser
    site: Path
    url: str
    word_data: Path | None

    @contextmanager
    def last_release(self) -> Iterator["Lab"]:
        """The same lab, on the last release's site."""
        server = Server(release_site()).start()
        yield replace(self, site=release_site(), url=server.url)
        server.stop()

    @contextmanager
    def player(self, language: str = "en", route: str = "/") -> Iterator[Player]:
        """A phone with the app installed, on its second launch."""
        with self.browser.new_context(**phone_options(language), device_scale_factor=2) as context:
            context.add_init_script(_WATCH_FREEZES + SKIP_GUIDE_OFFERS)
            player = Player(context, self.url).open()
            player.wait_until_cached()
            yield player.open(route)
            if player.errors:
                raise RuntimeError(player.errors)


@contextmanager
def throttled(player: Player, rate: int = 4) -> Iterator[None]:
    session = player.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def tap_to_paint(player: Player, target: str | Locator) -> float:
    """Tap, and return the milliseconds until the page's next change is painted.

    The touch is a bare one, since Playwright's checks would be timed with it. It comes after any
    doubt that it was meant for the screen before. A hold is timed from its ring being full.
    """
    page = player.page
    element = page.locator(target) if isinstance(target, str) else target
    element.wait_for()
    time.sleep(WARY_MS / 1000 + 0.05)
    box = element.bounding_box()
    assert box
    held = element.get_attribute("data-held") is not None
    page.evaluate(_TIME_A_TAP, "held" if held else "pointerup")
    with page.expect_console_message(lambda line: line.text.startswith("painted ")) as report:
        if held:
            player.hold(element)
        else:
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.idle()
    return float(report.value.text.removeprefix("painted "))


def longest_freeze(player: Player) -> float:
    """The longest task since the last call, in milliseconds. Those under 50 are not reported, and give 0."""
    return float(player.page.evaluate("(() => { const ms = longestTask; longestTask = 0; return ms; })()"))


def memory(player: Player) -> float:
    """Megabytes of JavaScript heap and buffers, WebAssembly memory and the canvases in the page."""
    session = player.context.new_cdp_session(player.page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    session.detach()
    rest = player.page.evaluate(
        """() => {
          const within = (root) => [...root.querySelectorAll("*")]
            .flatMap((element) => [element, ...(element.shadowRoot ? within(element.shadowRoot) : [])]);
          const canvases = within(document).filter((element) => element instanceof HTMLCanvasElement);
          const pixels = canvases.reduce((sum, { width, height }) => sum + width * height, 0);
          return bivouac.pyodide._module.HEAPU8.length + 4 * pixels;
        }"""
    )
    return float(heap["usedSize"] + heap.get("backingStorageSize", 0) + rest) / 1e6

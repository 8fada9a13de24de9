"""What the parts of the bench measure with."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from playwright.sync_api import Browser, Locator, Playwright

from ..player import SKIP_GUIDE_OFFERS, Player, phone_options

# From the touch to the frame after the page has changed; and the longest that the page went without a breath.
PROBES = """
addEventListener("pointerup", ({ timeStamp }) => {
  window.tapToPaint = new Promise((resolve) => {
    const changes = new MutationObserver(() => {
      changes.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    });
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    setTimeout(() => resolve(null), 20000);
  });
}, true);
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
    def player(self, language: str = "en", route: str = "/") -> Iterator[Player]:
        """A phone with the app installed, on its second launch."""
        with self.browser.new_context(**phone_options(language), device_scale_factor=2) as context:
            context.add_init_script(PROBES + SKIP_GUIDE_OFFERS)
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
    """Tap, and return the milliseconds until the page's next change is painted."""
    player.tap(target, bare=True)
    taken = player.page.evaluate("window.tapToPaint")
    if taken is None:
        raise RuntimeError(f"Tapping {target} changed nothing.")
    return float(taken)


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

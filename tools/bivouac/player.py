"""A phone in Playwright's hands, for the browser tests and the bench."""

import json
import time
from itertools import cycle
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, Page, Playwright

from bivouac_engine import GAMES, Record
from bivouac_engine.record_file import read_record
from bivouac_web.saves.filing import text_of

from .browsers import chromium

PHONE = (390, 844)
SKIP_GUIDE_OFFERS = "".join(
    f'try {{ localStorage["bivouac/guide-offered/{game}"] = "yes"; }} catch {{}}' for game in GAMES
)
_SHELF = """([mode, changes, prefix]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("bivouac", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
  opening.onsuccess = () => {
    const table = opening.result.transaction("shelf", mode).objectStore("shelf");
    for (const [key, value] of Object.entries(changes)) {
      value === null ? table.delete(key) : table.put(value, key);
    }
    const range = IDBKeyRange.bound(prefix, prefix + "\\uffff");
    const [keys, values] = [table.getAllKeys(range), table.getAll(range)];
    table.transaction.onabort = reject;
    table.transaction.oncomplete = () => {
      opening.result.close();
      resolve(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
    };
  };
})"""
_IDLE = """() => new Promise((resolve) => {
  const root = document.documentElement;
  const check = () => "busy" in root.dataset || resolve((changes.disconnect(), root.dataset.turnedAway));
  const changes = new MutationObserver(check);
  changes.observe(root, { attributeFilter: ["data-busy"] });
  check();
})"""
_WATCH_FOR_A_HOLD = """() => {
  window.wasHeld = false;
  addEventListener("held", () => (window.wasHeld = true), { capture: true, once: true });
}"""
_ALONG = (0.25, 0.5, 0.75)
_WIDE = 200
_MOST_TRIES = 20


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=chromium(), args=flags)


def phone_options(language: str = "en", size: tuple[int, int] = PHONE) -> dict[str, Any]:
    return {
        "viewport": {"width": size[0], "height": size[1]},
        "locale": {"en": "en-GB", "fr": "fr-FR"}.get(language, language),
        "has_touch": True,
        "is_mobile": True,
    }


class Player:
    def __init__(self, context: BrowserContext, url: str) -> None:
        self.context = context
        self.url = url
        self.errors: list[str] = []
        """Console errors and uncaught exceptions."""
        self._along = cycle(_ALONG)
        self.page = self.new_page()

    def new_page(self) -> Page:
        page = self.context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        return page

    def open(self, route: str = "/") -> "Player":
        """Launch the app at a route."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}#{route}")
        return self.started()

    def reload(self) -> "Player":
        self.page.reload()
        return self.started()

    def started(self) -> "Player":
        root = self.page.wait_for_selector(
            "html[data-ready], html[data-failed]", state="attached", timeout=180_000
        )
        if root is None or root.get_attribute("data-ready") is None:
            raise RuntimeError(f"The app did not start: {self.page.inner_text('#app')}")
        return self

    def go(self, route: str) -> None:
        """Follow a link within the running app, and wait for its screen."""
        self.page.evaluate(
            """(route) => location.hash === route || new Promise((resolve) => {
              addEventListener("bivouac:screen", () => resolve(), { once: true });
              location.hash = route;
            })""",
            f"#{route}",
        )

    def wait_until_cached(self) -> None:
        self.page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=180_000)

    def tap(self, target: str | Locator) -> None:
        """Touch an element, and again if the app took that for a tap meant for the screen before.

        A wide one is touched in a new place each time, as a deliberate player would, to spare that wait.
        One that must be held is held.
        """
        element = self.page.locator(target) if isinstance(target, str) else target
        if element.get_attribute("data-held") is not None:
            return self.hold(element)
        for _ in range(_MOST_TRIES):
            box, turned_away = element.bounding_box(), self.idle()
            along = next(self._along) if box and box["width"] > _WIDE else None
            element.tap(
                position={"x": along * box["width"], "y": box["height"] / 2} if box and along else None
            )
            if self.idle() in (turned_away, None):
                return None
            time.sleep(0.1)
        raise TimeoutError(f"The app keeps turning away a tap on {target}")

    def hold(self, target: str | Locator) -> None:
        """Keep a finger on an element until its ring is full."""
        element = self.page.locator(target) if isinstance(target, str) else target
        element.tap(trial=True)
        box = element.bounding_box()
        assert box
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen = self.context.new_cdp_session(self.page)
        self.page.evaluate(_WATCH_FOR_A_HOLD)
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        self.page.wait_for_function("() => window.wasHeld")
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()
        self.idle()

    def press(self, key: str) -> None:
        """As `tap`, for a key."""
        for _ in range(_MOST_TRIES):
            turned_away = self.idle()
            self.page.keyboard.press(key)
            if self.idle() == turned_away:
                return
            time.sleep(0.1)
        raise TimeoutError(f"The app keeps turning away {key}")

    def idle(self) -> str | None:
        """Wait for the last action to be saved and drawn. It gives the moment of the last tap turned away."""
        turned_away: str | None = self.page.evaluate(_IDLE)
        return turned_away

    def stored(self, prefix: str = "") -> dict[str, str]:
        found: dict[str, str] = self.page.evaluate(_SHELF, ["readonly", {}, prefix])
        return found

    def store(self, changes: dict[str, str | None]) -> None:
        self.page.evaluate(_SHELF, ["readwrite", changes, "\uffff"])

    def saved(self, game: str) -> Record:
        return read_record(self.stored(f"game/{game}")[f"game/{game}"])

    def resume(self, record: Record) -> None:
        """Put a record on the table of the running app, as if it had been saved there."""
        self.go("/")
        self.store({f"game/{record.game}": text_of(record)})
        self.go(f"/{record.game}/play")

    def set_hidden(self, hidden: bool) -> None:
        """Send the app to the background, or bring it back."""
        self.page.evaluate(
            """(hidden) => {
              const value = hidden ? "hidden" : "visible";
              Object.defineProperty(document, "visibilityState", { value, configurable: true });
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def python(self, source: str) -> Any:
        """Run Python in the page. Its last expression must be JSON text, which is parsed."""
        return json.loads(self.page.evaluate("(source) => bivouac.pyodide.runPythonAsync(source)", source))

    def screenshot(self, path: str | Path) -> None:
        self.page.screenshot(path=path, animations="disabled")

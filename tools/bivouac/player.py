"""A phone in Playwright's hands, for the browser tests and the bench."""

import json
import time
from collections import deque
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, Page, Playwright

from bivouac_engine import GAMES, Record
from bivouac_engine.record_file import read_record
from bivouac_web.saves.keys import text_of

from .browsers import chromium

PHONE = (390, 844)
SKIP_GUIDE_OFFERS = "".join(
    f'try {{ localStorage["bivouac/guide-offered/{game}"] = "yes"; }} catch {{}}' for game in GAMES
)
DOUBLE_TAP_SECONDS = 0.33
ON_STAGE = ":not([data-offstage], [data-offstage] *)"
"""Ends a selector that a scene waiting unseen might match too. Such a scene has no ids."""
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
  const entering = () => document.querySelector("[inert]:not([data-offstage])");
  const check = () => "busy" in root.dataset || entering() || resolve(changes.disconnect());
  const changes = new MutationObserver(check);
  changes.observe(root, { subtree: true, attributeFilter: ["data-busy", "inert"] });
  check();
})"""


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
        self._taps: deque[tuple[float, complex]] = deque(maxlen=2)
        """The app overlooks a tap on nothing in particular, so the one before it counts too."""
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
        """Touch an element, waiting first if the app would take it for the second half of a double tap."""
        element = self.page.locator(target) if isinstance(target, str) else target
        if box := element.bounding_box():
            where = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            for then, there in self._taps:
                if abs(where - there) < 40:
                    time.sleep(max(0, then + DOUBLE_TAP_SECONDS - time.monotonic()))
            element.tap()
            self._taps.append((time.monotonic(), where))
        else:
            element.tap()
        self.idle()

    def idle(self) -> None:
        """Wait for the last action to be saved and drawn. Jobs that it spawned may go on."""
        self.page.evaluate(_IDLE)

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

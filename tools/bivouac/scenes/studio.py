"""A browser page with the real painter in it, and no app around it."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, Route, sync_playwright

from ..places import SOURCES
from ..player import launch

_SCRIPTS = SOURCES / "web/scripts/spotlight"
_ORIGIN = "http://localhost"  # Never reached: every request is answered here.


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@contextmanager
def studio(browser: Browser, art: object) -> Iterator[Page]:
    """The page has the globals `painter`, `stamps` (two modules), `Life` and `art`."""

    def answer(route: Route) -> None:
        name = route.request.url.removeprefix(f"{_ORIGIN}/")
        if name.endswith(".js"):
            route.fulfill(path=_SCRIPTS / name, content_type="text/javascript")
        elif name == "art.json":
            route.fulfill(json=art)
        else:
            route.fulfill(body="<!doctype html><title>Studio</title>", content_type="text/html")

    with browser.new_page() as page:
        page.route("**/*", answer)
        page.goto(f"{_ORIGIN}/")
        page.evaluate(
            """async () => {
                window.painter = await import("/painter.js");
                window.stamps = await import("/stamps.js");
                window.Life = (await import("/life.js")).Life;
                window.art = await painter.loadArt("/art.json");
            }"""
        )
        yield page

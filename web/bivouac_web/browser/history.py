"""The page's address, and what Back does."""

from typing import Any

import js

from .bridge import js_object


class BrowserHistory:
    """The real `History`. Each entry holds its depth in the app, so that Back knows whether it would leave.

    A sheet adds a spare entry at the same depth, for Back to use up. The spare stays when the sheet is closed
    in another way, since a browser takes its time to drop one, and Back then passes over it.
    """

    def __init__(self) -> None:
        self._depth, self._on_spare, self._route = -1, False, ""
        self._undone = False
        """The change of address that is about to be reported has been undone."""
        self.arrived()

    def arrived(self) -> bool:
        """The address changed. False if that needs no new screen."""
        if self._undone:
            self._undone = False
            return False
        depth, self._on_spare = _entry()
        self._depth = self._depth + 1 if depth is None else depth
        self._write(self.route, replace=True)
        return True

    def _write(self, route: str, *, replace: bool) -> None:
        address = None if route == self.route else f"#{route}"
        change = js.history.replaceState if replace else js.history.pushState
        change(js_object(depth=self._depth, spare=self._on_spare), "", address)
        self._route = self.route

    def add_spare(self) -> None:
        if not self._on_spare:
            self._on_spare = True
            self._write(self.route, replace=False)

    def used_spare(self) -> bool:
        """The browser moved to another entry. True if that was Back, from a spare."""
        depth, spare = _entry()
        if depth != self._depth:
            return False
        used, self._on_spare = self._on_spare and not spare, spare
        if used:
            self._undone = self.route != self._route
            self._write(self._route, replace=True)
        return used

    @property
    def route(self) -> str:
        return str(js.location.hash).removeprefix("#") or "/"

    def go(self, route: str, *, replace: bool) -> None:
        self._depth += not replace
        self._on_spare &= replace
        self._write(route, replace=replace)

    def back(self) -> bool:
        if self._depth > 0:
            js.history.go(-2 if self._on_spare else -1)
        return self._depth > 0

    def link(self, route: str) -> str:
        return f"{js.URL.new('.', js.location.href).href}#{route}"

    def reload(self) -> None:
        js.location.reload()


def _entry() -> tuple[int | None, bool]:
    """The current entry's depth, if it has been given one, and whether it is a spare."""
    state: Any = js.history.state
    return getattr(state, "depth", None), bool(getattr(state, "spare", False))

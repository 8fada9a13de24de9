"""The few listeners that turn what a player does into the app's actions."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Protocol

import js
from markupsafe import escape
from pyscript import document, window

from ..kit.actions import Tap
from ..screens.guard import Guard, Touch
from .bridge import listen, task_of
from .history import BrowserHistory


class Listener(Protocol):
    guard: Guard

    def allows(self, touch: Touch) -> bool: ...

    async def act(self, action: str, tap: Tap, *, ask_first: bool = False) -> None: ...

    async def arrive(self) -> None: ...

    def visibility_changed(self, *, hidden: bool) -> None: ...

    def installation_changed(self) -> None: ...


class Gestures:
    def __init__(self, app: Listener, history: BrowserHistory) -> None:
        self._app = app
        self._history = history
        self._tasks: set[asyncio.Task[None]] = set()
        self._flag = document.documentElement.toggleAttribute

    def attach(self) -> None:
        listen(document, "click", self._click)
        listen(document, "held", self._held)
        listen(document, "too-short", lambda _: self._run(self._app.act("too-short", Tap())))
        listen(document, "mousedown", _keep_keyboard_open)
        listen(document, "keydown", self._key)
        listen(document, "submit", self._submit)
        listen(document, "input", lambda event: self._field(event.target, "data-input"))
        listen(document, "change", lambda event: self._field(event.target, "data-change"))
        listen(document, "act", self._from_script)
        listen(document, "cancel", self._cancel, capture=True)
        listen(document, "visibilitychange", self._visibility)
        listen(window, "pagehide", lambda _: self._app.visibility_changed(hidden=True))
        listen(window, "pageshow", lambda event: self._visibility(event) if event.persisted else None)
        listen(window, "hashchange", self._arrive)
        listen(window, "popstate", self._back)
        listen(window, "bivouac:sheet", lambda _: self._history.add_spare())
        listen(window, "bivouac:day", self._visibility)
        listen(window, "bivouac:offline", lambda _: self._app.installation_changed())

    def _run(self, job: Coroutine[Any, Any, None], *, at_once: bool = False) -> None:
        """`at_once` saves a frame. It is for events that drawing itself can never set off."""
        task = task_of(self._see_through(job), at_once=at_once)
        if not task.done():
            self._tasks.add(task)
            self._flag("data-busy", True)

    async def _see_through(self, job: Coroutine[Any, Any, None]) -> None:
        try:
            await job
        finally:
            if (task := asyncio.current_task()) in self._tasks:
                self._tasks.remove(task)
                self._flag("data-busy", bool(self._tasks))

    def _arrive(self, _: Any) -> None:
        if self._history.arrived():
            self._run(self._app.arrive())

    def _back(self, _: Any) -> None:
        if not self._history.used_spare():
            return
        if document.getElementById("sheet"):
            self._run(self._app.act("close-sheet", Tap()))
        else:
            js.history.back()

    def _held(self, event: Any) -> None:
        self._run(self._app.act(event.target.getAttribute("data-do"), _tap(event.target)), at_once=True)

    def _visibility(self, _: Any) -> None:
        self._app.visibility_changed(hidden=document.visibilityState == "hidden")

    def _click(self, event: Any) -> None:
        target = event.target.closest("[data-do], a[href], label, input, button, summary")
        if target and target.matches("[data-held]:not([aria-disabled=true])"):
            # A finger's click never comes this far: hold.js takes it.
            event.preventDefault()
            self._run(self._app.act(target.getAttribute("data-do"), _tap(target), ask_first=True))
        # Only a script's click is not trusted, and that one is always meant.
        elif event.isTrusted and not self._app.allows(_touch(target, event)):
            event.preventDefault()
            document.documentElement.dataset.turnedAway = event.timeStamp
        elif not target:
            self._run(
                self._app.act("close-sheet" if event.target.id == "sheet" else "skip", Tap()), at_once=True
            )
        elif action := target.getAttribute("data-do"):
            event.preventDefault()
            if target.getAttribute("aria-disabled") != "true":
                self._run(self._app.act(action, _tap(target)), at_once=True)
        elif target.hasAttribute("data-replace"):
            event.preventDefault()
            self._history.go(target.getAttribute("href").removeprefix("#"), replace=True)
            self._run(self._app.arrive())

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")
        if key not in ("Enter", " "):
            self._app.guard.moved_on()
            if key == "Escape":
                self._run(self._app.act("skip", Tap()))
        elif event.repeat and not event.target.matches("input"):
            event.preventDefault()
        elif event.target.matches("[data-do]:not(button, a, input)"):
            event.preventDefault()
            self._click(event)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        if action := event.target.getAttribute("data-submit"):
            self._run(self._app.act(action, _tap(event.target)), at_once=True)

    def _field(self, field: Any, attribute: str) -> None:
        if action := field.getAttribute(attribute):
            kind = field.type
            value = ("on" if field.checked else "off") if kind == "checkbox" else _whole(field.value)
            tap = Tap(field.getAttribute("data-arg") or value, {"value": value})
            self._run(self._app.act(action, tap), at_once=kind in ("checkbox", "radio"))

    def _from_script(self, event: Any) -> None:
        self._run(self._app.act(event.detail.action, Tap(str(getattr(event.detail, "arg", "")))))

    def _cancel(self, event: Any) -> None:
        if event.target.id == "sheet":
            self._run(self._app.act("close-sheet", Tap()))


def _touch(target: Any, event: Any) -> Touch:
    if target and target.matches("label"):
        target = target.control
    names = (
        ("data-change",) if target and target.hasAttribute("data-change") else ("data-do", "data-arg", "href")
    )
    values = {name: target.getAttribute(name) for name in names} if target else {}
    control = " ".join(f'{name}="{escape(value)}"' for name, value in values.items() if value)
    spot = complex(event.clientX, event.clientY) if event.detail else None
    return Touch(control, spot, harmless=not control or target.hasAttribute("data-harmless"))


def _keep_keyboard_open(event: Any) -> None:
    if event.target.closest("[data-keep-focus]") and document.activeElement.matches("input"):
        event.preventDefault()


def _tap(target: Any) -> Tap:
    form = target.closest("form")
    entries = js.FormData.new(form).entries() if form else ()
    fields = {name: _whole(value) for name, value in entries if isinstance(value, str)}
    return Tap(target.getAttribute("data-arg") or "", fields)


def _whole(text: str) -> str:
    """A field's `maxlength` can cut an emoji in two, and half a character can't be saved."""
    return text.encode(errors="ignore").decode()

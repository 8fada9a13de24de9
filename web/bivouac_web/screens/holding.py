"""What a control that must be held answers to anything but a hold. web/scripts/hold.js times the press."""

import inspect
from typing import Protocol

from ..kit.actions import Tap
from .screen import Screen
from .window import Window


class _Showing(Protocol):
    window: Window
    screen: Screen


class Holding:
    def __init__(self, app: _Showing) -> None:
        self._app = app

    async def say_to_hold(self) -> None:
        self._app.window.notify(self._app.screen.say("hold-to-show"))
        self._app.window.refresh()

    async def ask_instead(self, action: str, tap: Tap) -> None:
        """A keyboard or a screen reader can't hold, so it gets a question, whose default is No."""
        window, screen = self._app.window, self._app.screen
        say, handler, scene = screen.say, screen.handler(action), screen.scene

        async def show() -> None:
            if handler and screen.scene == scene and inspect.isawaitable(outcome := handler(tap)):
                await outcome

        window.ask(
            say("secret-title"), say("secret-text"), yes=say("secret-yes"), no=say("secret-no"), then=show
        )
        window.refresh()

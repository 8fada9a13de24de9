"""Which screen is at which address. Routes are public: docs/formats.md lists them."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from bivouac_engine.games import GAMES

if TYPE_CHECKING:
    from .app import App
    from .screen import Screen

_HOME_SCREENS = {"": "Home", "settings": "SettingsScreen", "about": "About", "logbook": "Logbook"}


class Redirect(Exception):
    def __init__(self, route: str) -> None:
        self.route = route


async def screen_at(app: App, route: str) -> Screen:
    first, *path = route.strip("/").split("/")
    screen: Screen | None = None
    if first in _HOME_SCREENS and not path:
        screen = getattr(import_module(f"{__package__}.home.{first or 'home'}"), _HOME_SCREENS[first])(app)
    elif first == "code" and path:
        from .home.invitation import invited

        screen = await invited(app, "/".join(path))
    elif first in GAMES:
        from .game_routes import game_screen

        screen = await game_screen(app, first, path)
    if screen is None:
        from .home.trouble import Nowhere

        return Nowhere(app)
    return screen

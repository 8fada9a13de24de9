"""Choosing a level, and whether the deal must be winnable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bivouac_engine.galerapagos.pieces import LEVELS

from ..parts import options, sprite, switch
from ..screen import Tap
from ..setup_screen import SetupScreen
from ..tags import Node, div, small, span, strong
from .levels import WINNABLE_PERCENT
from .tokens import amount

if TYPE_CHECKING:
    from ..app import App

_PICTURES = {"stocked": "basket", "provisioned": "coconut", "sheet": "hurricane"}


class Setup(SetupScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "galerapagos")
        last = app.device.recall("galerapagos/level")
        self.level = last if last and last in LEVELS else "sheet"
        self.winnable = True

    def choices(self) -> Node:
        say, percent = self.say, WINNABLE_PERCENT[self.level]
        odds = say("winnable-on", percent=percent) if self.winnable else say("winnable-off", percent=percent)
        levels = ((name, self._level(name)) for name in LEVELS)
        return [
            options(say("setup-level"), "level", levels, self.level, look="cards"),
            div(".card")[switch([say("winnable-only"), small("#odds")[odds]], "winnable", self.winnable)],
        ]

    def _level(self, name: str) -> Node:
        say = self.say
        stores = [amount(good, str(count), say) for good, count in LEVELS[name]._asdict().items()]
        return [
            sprite(_PICTURES[name]),
            span(".level-name")[strong[say(f"level-{name}")], small[say(f"about-{name}"), " ", stores]],
        ]

    def on_level(self, tap: Tap) -> None:
        self.level = tap.arg
        self.app.device.remember("galerapagos/level", tap.arg)

    def on_winnable(self, tap: Tap) -> None:
        self.winnable = tap.arg == "on"

    async def on_start(self, tap: Tap) -> None:
        await self.app.dealer.new(self.game, {**LEVELS[self.level]._asdict(), "winnable": self.winnable})

"""Choosing a level, and whether the deal must be winnable."""

from dataclasses import dataclass
from typing import Annotated

from bivouac_engine.galerapagos.pieces import LEVELS

from ..device import Device
from ..kit.actions import Tap
from ..kit.icons import icon
from ..kit.parts import options, sprite, switch
from ..kit.tags import Node, a, div, small, span, strong
from ..saves.drafts import Draft
from ..screens.setup import Choices, SetupScreen
from .levels import WINNABLE_PERCENT
from .tokens import amount

_PICTURES = {"stocked": "basket", "provisioned": "coconut", "sheet": "hurricane"}


@dataclass(frozen=True)
class CampChoices(Choices):
    level: Annotated[str, LEVELS] = "sheet"
    winnable: bool = True
    forecast: bool = True


def remembered(device: Device) -> CampChoices:
    return Draft(device, "setup/galerapagos", CampChoices).now


class Setup(SetupScreen[CampChoices]):
    kind = CampChoices

    def choices(self) -> Node:
        say, chosen, percent = self.say, self.chosen, WINNABLE_PERCENT[self.chosen.level]
        odds = (
            say("winnable-on", percent=percent) if chosen.winnable else say("winnable-off", percent=percent)
        )
        levels = ((name, self._level(name)) for name in LEVELS)
        return [
            a("#puzzles.btn.to-puzzles", href="#/galerapagos/puzzle")[
                sprite("box-galerapagos-puzzle"),
                span[strong[say("box-puzzle")], small[say("puzzle-pitch")]],
                icon("next"),
            ],
            options(say("setup-level"), "level", levels, chosen.level, look="cards"),
            div(".card")[
                switch([say("winnable-only"), small("#odds")[odds]], "winnable", chosen.winnable),
                switch([say("forecast"), small[say("forecast-pitch")]], "forecast", chosen.forecast),
            ],
        ]

    def _level(self, name: str) -> Node:
        say = self.say
        stores = [amount(good, str(count), say) for good, count in LEVELS[name]._asdict().items()]
        return [
            sprite(_PICTURES[name]),
            span(".level-name")[strong[say(f"level-{name}")], small[say(f"about-{name}"), " ", stores]],
        ]

    async def on_start(self, tap: Tap) -> None:
        await self.dealer.new({**LEVELS[self.chosen.level]._asdict(), "winnable": self.chosen.winnable})

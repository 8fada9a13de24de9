"""Choosing a level, and whether the deal must be winnable."""

from dataclasses import dataclass
from typing import Annotated, Any

from bivouac_engine.galerapagos.pieces import LEVELS

from ..kit.actions import Tap
from ..kit.parts import options, sprite, switch
from ..kit.tags import Node, div, small, span, strong
from ..screens.setup import Choices, SetupScreen
from .levels import WINNABLE_PERCENT
from .tokens import amount

_PICTURES = {"stocked": "basket", "provisioned": "coconut", "sheet": "hurricane"}


@dataclass(frozen=True)
class CampChoices(Choices):
    level: Annotated[str, LEVELS] = "sheet"
    winnable: bool = True


class Setup(SetupScreen[CampChoices]):
    kind = CampChoices

    def defaults(self) -> dict[str, Any]:
        """Where the first release kept the level."""
        return {"level": self.window.device.recall("galerapagos/level")}

    def choices(self) -> Node:
        say, chosen, percent = self.say, self.chosen, WINNABLE_PERCENT[self.chosen.level]
        odds = (
            say("winnable-on", percent=percent) if chosen.winnable else say("winnable-off", percent=percent)
        )
        levels = ((name, self._level(name)) for name in LEVELS)
        return [
            options(say("setup-level"), "level", levels, chosen.level, look="cards"),
            div(".card")[switch([say("winnable-only"), small("#odds")[odds]], "winnable", chosen.winnable)],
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

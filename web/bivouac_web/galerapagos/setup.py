"""Choosing the printed challenge or the camp chief, a level, and the aids."""

from dataclasses import dataclass
from typing import Annotated

from bivouac_engine.galerapagos.pieces import LEVELS

from ..device import Device
from ..kit.actions import Tap
from ..kit.parts import options, sprite, switch
from ..kit.tags import Node, div, p, small, span, strong
from ..saves.drafts import Draft
from ..screens.setup import Choices, SetupScreen
from .levels import WINNABLE_PERCENT
from .rules import guide_link
from .tokens import amount

_GAMES = ("printed", "chief")
_PICTURES = {"stocked": "basket", "provisioned": "coconut", "sheet": "hurricane"}


@dataclass(frozen=True)
class CampChoices(Choices):
    game: Annotated[str, _GAMES] = "printed"
    level: Annotated[str, LEVELS] = "sheet"
    winnable: bool = True
    forecast: bool = True


def remembered(device: Device) -> CampChoices:
    return Draft(device, "setup/galerapagos", CampChoices).now


class Setup(SetupScreen[CampChoices]):
    kind = CampChoices

    @property
    def _chief(self) -> bool:
        return self.chosen.game == "chief"

    def choices(self) -> Node:
        say, chosen = self.say, self.chosen
        games = [
            (name, span[say(f"game-{name}"), " ", small(".option-note")[say(f"note-{name}")]])
            for name in _GAMES
        ]
        return [
            options(say("setup-game"), "game", games, chosen.game),
            self._chief and div("#chief-pitch.chief-pitch")[p(".soft")[say("chief-pitch")], guide_link(say)],
            self.folded(self._level_name(chosen.level), self._details()),
        ]

    def _details(self) -> Node:
        say, chosen, percent = self.say, self.chosen, WINNABLE_PERCENT[self.chosen.level]
        odds = (
            say("winnable-on", percent=percent) if chosen.winnable else say("winnable-off", percent=percent)
        )
        levels = ((name, self._level(name)) for name in LEVELS)
        return [
            options(say("setup-level"), "level", levels, chosen.level, look="cards"),
            div(".card")[
                not self._chief
                and switch([say("winnable-only"), small("#odds")[odds]], "winnable", chosen.winnable),
                switch([say("forecast"), small[say("forecast-pitch")]], "forecast", chosen.forecast),
            ],
        ]

    def _level_name(self, name: str) -> str:
        """A camp chief borrows the sheet's stores, but does not play by it."""
        return self.say("stores-sheet") if self._chief and name == "sheet" else self.say(f"level-{name}")

    def _level(self, name: str) -> Node:
        say = self.say
        stores = [amount(good, str(count), say) for good, count in LEVELS[name]._asdict().items()]
        about = say("about-chief-sheet") if self._chief and name == "sheet" else say(f"about-{name}")
        return [
            sprite(_PICTURES[name]),
            span(".level-name")[strong[self._level_name(name)], small[about, " ", stores]],
        ]

    async def on_start(self, tap: Tap) -> None:
        kind = {"chief": True} if self._chief else {"winnable": self.chosen.winnable}
        await self.dealer.new(LEVELS[self.chosen.level]._asdict() | kind)

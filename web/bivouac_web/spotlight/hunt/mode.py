"""The hunt as a mode. Each theme has a slot of its own, so that a child is never asked to give one up."""

from dataclasses import dataclass
from typing import Any, Self

from bivouac_engine import DealCode, Match, Record
from bivouac_engine.deals import code_of
from bivouac_engine.spotlight.hunt.record import is_hunt
from bivouac_engine.spotlight.kit import picture_of

from ...saves.keepsakes import Keepsakes
from ...saves.lines import Result
from ...saves.notes import ModeNotes
from ...screens.dealer import Dealer
from ...screens.mode import Mode, TableContext
from ...screens.screen import Screen
from ...screens.sharing import Boast
from ...screens.window import Window
from ...table.adapter import GameAdapter
from ...table.table import Table


@dataclass(frozen=True)
class Hunt(Mode):
    theme: str

    name, needs_the_rules = "hunt", False

    @classmethod
    def of(cls, record: Record, notes: ModeNotes) -> Self | None:
        return cls(record.setup["hunt"]) if is_hunt(record) else None

    @property
    def notes(self) -> ModeNotes:
        return ModeNotes(slot=self.theme)

    def about(self, match: Match[Any, Any], adapter: GameAdapter) -> str:
        return f"scene-{self.theme}"

    def result(self, match: Match[Any, Any], adapter: GameAdapter) -> Result:
        return Result(self.theme, True, mode=self.name, feats=dict.fromkeys(self.keepsakes(match), 1))

    def keepsakes(self, match: Match[Any, Any]) -> Keepsakes:
        return {f"stickers/{thing}": "" for thing in match.state.found}

    async def play_again(
        self, dealer: Dealer, match: Match[Any, Any], moves: int = 0, /, **notes: object
    ) -> None:
        await dealer.again(match, moves, mode=self.notes, **notes)

    def boast(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Boast:
        from .play import hunt_boast

        return hunt_boast(code_of(match.record), self.theme, dealer.box.translator(window.language))

    def screen(self, context: TableContext[Any, Any], table: Table) -> Screen:
        from .play import Hunting

        return Hunting(context, picture_of(table.match.state))

    def review(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Screen:
        from .review import HuntReview

        return HuntReview(window, dealer, match, self)

    @classmethod
    def invitation(cls, window: Window, dealer: Dealer, code: DealCode) -> Screen | None:
        from .pages import HuntInvitation

        return HuntInvitation(window, dealer, code) if code.setup.get("hunt") else None

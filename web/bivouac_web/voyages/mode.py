"""A voyage as a mode: a fixed deal in a slot of its own, whose score is its stars."""

from dataclasses import dataclass
from typing import Any, Self

from bivouac_engine import Match, Record, voyages

from ..saves.connections import ByCode, Guest, Host, OnePhone
from ..saves.lines import Result
from ..saves.notes import ModeNotes
from ..screens.dealer import Dealer
from ..screens.mode import Extras, Mode
from ..screens.sharing import Boast
from ..screens.window import Window
from ..table.adapter import GameAdapter
from ..table.table import Table
from .aboard import Aboard
from .stars import goals_met, voyage_boast


@dataclass(frozen=True)
class Voyage(Mode):
    voyage: voyages.Voyage

    name = "voyage"
    connections = (OnePhone, Host, Guest, ByCode)

    @classmethod
    def of(cls, record: Record, notes: ModeNotes) -> Self | None:
        voyage = voyages.voyage_of(record) if notes.slot == cls.name else None
        return cls(voyage) if voyage else None

    def about(self, match: Match[Any, Any], adapter: GameAdapter) -> str:
        return f"name-{self.voyage.name}"

    def result(self, match: Match[Any, Any], adapter: GameAdapter) -> Result:
        result = super().result(match, adapter)
        stars = sum(goals_met(self.voyage, match, result) or ())
        feats = {f"stars/{self.voyage.name}": stars} if stars else {}
        return result._replace(score=stars or None, feats={**result.feats, **feats}, lead=())

    async def play_again(
        self, dealer: Dealer, match: Match[Any, Any], moves: int = 0, /, **notes: object
    ) -> None:
        await dealer.again(match, moves, **self.voyage.opening_notes | notes)

    def boast(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Boast:
        stars = self.result(match, dealer.adapter).score or 0
        return voyage_boast(self.voyage, stars, dealer.box, window.language)

    async def load(self, window: Window) -> None:
        await window.device.page.load_styles(f"voyages/{self.voyage.game}")

    def extras(self, window: Window, dealer: Dealer, table: Table) -> Extras:
        return Aboard(window, dealer, table, self, self.voyage)

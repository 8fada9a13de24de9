"""The way into puzzles: the one that was left, or a new one."""

from bivouac_engine.galerapagos.puzzles import grade_reached, make_puzzle

from ...kit.slices import in_slices
from ...screens.dealer import Dealer
from ...screens.screen import Screen
from ...screens.window import Window
from ..notes import PUZZLE
from .ladder import pearls_in


async def deal_puzzle(window: Window, dealer: Dealer, chosen: int | None = None) -> None:
    """In place of the last one, at the grade that is chosen or else at the one reached."""
    window.wait(dealer.box.translator(window.language)("puzzle-dealing"))
    reached = grade_reached(pearls_in(await dealer.history.overview()))
    record = await in_slices(make_puzzle(window.device.seed(), chosen or reached))
    await dealer.put_away(PUZZLE)
    await dealer.start(record, **record.notes, grade_chosen=chosen not in (None, reached))


class Entrance(Screen):
    """It only leads to the table."""

    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer.box)
        self._dealer = dealer

    async def open(self) -> None:
        if any(saved.slot == PUZZLE for saved in (await self._dealer.history.progress()).saved):
            await self.window.go(f"/galerapagos/play/{PUZZLE}", replace=True)
        else:
            await deal_puzzle(self.window, self._dealer)

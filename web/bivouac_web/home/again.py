"""A new game with the choices of the last, straight from the home screen."""

from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.window import Window


class Again(Screen):
    """It only leads to the table, or to the set-up if there is anything to ask."""

    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer.box)
        self._dealer = dealer

    async def open(self) -> None:
        await self.window.go(f"/{self._dealer.game}", replace=True)
        if not (await self._dealer.history.progress()).playing:
            await self._dealer.as_last_time()

"""The way into the camp chief's guided game. A title has one slot for a guide, so it is laid there."""

from contextlib import suppress
from dataclasses import replace

from bivouac_engine import BadRecord

from ...device import StorageError
from ...saves.slots import Slot
from ...screens.dealer import Dealer
from ...screens.screen import Screen
from ...screens.window import Window
from .guide import guided_record


class GuideEntrance(Screen):
    """It only leads to the table."""

    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer.box)
        self._slot = Slot(dealer.history.shelf, f"guide/{dealer.game}")

    async def open(self) -> None:
        with suppress(BadRecord, StorageError):
            await self._slot.load()
        await self._slot.replace(replace(guided_record(), notes={"language": self.window.language}))
        await self.window.go("/galerapagos/guide", replace=True)

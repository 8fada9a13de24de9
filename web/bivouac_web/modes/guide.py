"""The guided first game. It has a slot outside the shelf's games, so it is never logged or exported."""

from dataclasses import dataclass

from ..kit.actions import Tap, do
from ..kit.tags import Node, button, div
from ..screens.dealer import Dealer
from ..screens.mode import Extras, Mode
from ..screens.window import Window
from ..table.table import Table


@dataclass(frozen=True)
class Guide(Mode):
    guided, fixed_seats = True, True

    def extras(self, window: Window, dealer: Dealer, table: Table) -> Extras:
        return _WayOut(window, dealer, table)


class _WayOut(Extras):
    def __init__(self, window: Window, dealer: Dealer, table: Table) -> None:
        self._dealer, self._table, self._say = dealer, table, dealer.box.translator(window.language)
        self._device = window.device

    def tool(self) -> Node:
        skip = button("#leave-guide.btn.small.quiet", do("leave-guide"))[self._say("guide-skip")]
        return None if self._table.match.over else skip

    def ending(self) -> Node:
        return div(".end-actions")[button(".btn.primary.wide", do("leave-guide"))[self._say("guide-done")]]

    async def on_leave_guide(self, tap: Tap) -> None:
        """On to where the player was going when the guide was offered."""
        onward = self._device.recall(key := f"after-guide/{self._dealer.game}")
        self._device.remember(key, None)
        await self._dealer.leave(self._table.slot.key, onward or f"/{self._dealer.game}")

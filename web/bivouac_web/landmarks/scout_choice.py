"""Which scout Pico is on this phone: gentle until a first win, then bold, unless the players choose."""

from bivouac_engine.landmarks.aids import Aids

from ..device import Device
from ..screens.dealer import Dealer

_KEY = "landmarks/scout"


class ScoutChoice:
    def __init__(self, dealer: Dealer, device: Device) -> None:
        self._dealer, self._device = dealer, device
        self.bold = False

    async def read(self) -> bool:
        """Whether it is bold."""
        chosen = self._device.recall(_KEY)
        self.bold = chosen == "bold" if chosen else await self._has_won()
        return self.bold

    def choose(self, scout: str) -> None:
        self._device.remember(_KEY, scout)
        self.bold = scout == "bold"

    def aids(self, switched: Aids, *, scouts: bool) -> Aids:
        """With the players' switches. Strict footing comes only with a computer that `scouts`."""
        return switched._replace(bold=scouts and self.bold and switched.sure_footing)

    async def _has_won(self) -> bool:
        games = (await self._dealer.history.overview()).games
        ours = (levels for heading, levels in games.items() if heading.partition("/")[0] == self._dealer.game)
        return any(standing.won for levels in ours for standing in levels.values())

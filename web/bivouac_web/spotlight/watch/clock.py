"""The time since a night watch's last move. It is marked each second, so closing the page gains none."""

from dataclasses import dataclass
from typing import Annotated

from bivouac_engine.spotlight.watch.rules import MOST_SAND

from ...device import Device
from ...saves.drafts import Draft


@dataclass(frozen=True)
class _Mark:
    milliseconds: Annotated[int, range(1000 * MOST_SAND + 1)] = 0


class Clock:
    def __init__(self, device: Device, moment: str) -> None:
        """`moment` names the game and its last move."""
        self._device = device
        self._draft = Draft(device, "watch", _Mark, moment)
        self._before = self._draft.now.milliseconds
        self._since: int | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def owed(self) -> int:
        """Milliseconds that the rules have yet to hear of."""
        return self._before + (0 if self._since is None else self._device.ticks() - self._since)

    def start(self) -> None:
        self._before, self._since = self.owed, self._device.ticks()

    def stop(self) -> None:
        self._before, self._since = self.owed, None
        self.mark()

    def mark(self) -> None:
        self._draft.change(milliseconds=min(self.owed, 1000 * MOST_SAND))

    def moved(self, moment: str, seconds: int) -> None:
        """A move has been made, which accounts for so many seconds."""
        self._before, self._draft = self._before - 1000 * seconds, Draft(self._device, "watch", _Mark, moment)
        self.mark()

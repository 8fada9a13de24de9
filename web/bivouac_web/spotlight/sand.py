"""The sand timer. It is saved as it starts to run, so that closing the page can only cost time."""

from dataclasses import dataclass, replace
from typing import Annotated

from bivouac_engine.spotlight.pieces import SAND_SECONDS

FULL = SAND_SECONDS * 1000


@dataclass(frozen=True)
class Sand:
    left: Annotated[int, range(FULL + 1)] = FULL
    """Milliseconds, at the moment `since`."""
    since: int | None = None
    """When it began to run. `None` while it lies on its side."""
    turned: bool = False
    """The extra minute has been taken."""

    def left_at(self, now: int) -> int:
        return self.left if self.since is None else max(self.left - max(now - self.since, 0), 0)

    def started(self, now: int) -> "Sand":
        return replace(self, since=now)

    def stopped(self, now: int) -> "Sand":
        return replace(self, left=self.left_at(now), since=None)

    @property
    def running(self) -> bool:
        return self.since is not None

    @property
    def until(self) -> int | None:
        return None if self.since is None else self.since + self.left

    @property
    def untouched(self) -> bool:
        return self == Sand()

    @property
    def seconds(self) -> int:
        return -(-self.left // 1000)

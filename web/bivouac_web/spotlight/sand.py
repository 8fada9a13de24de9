"""The sand timer. It is saved as it starts to run, so that closing the page can only cost time."""

from dataclasses import dataclass, replace
from typing import Annotated

from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.pieces import SAND_SECONDS

_MINUTE = SAND_SECONDS * 1000
_MOST = max(eyes.sand_seconds for eyes in Eyes) * 1000


@dataclass(frozen=True)
class Sand:
    left: Annotated[int, range(_MOST + 1)] = _MINUTE
    """Milliseconds, at the moment `since`."""
    since: int | None = None
    """When it began to run. `None` while it lies on its side."""
    turned: bool = False
    """The extra minute has been taken."""
    full: Annotated[int, range(_MINUTE, _MOST + 1)] = _MINUTE

    @classmethod
    def of(cls, eyes: Eyes) -> "Sand":
        return cls(left=eyes.sand_seconds * 1000, full=eyes.sand_seconds * 1000)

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
        return self == Sand(left=self.full, full=self.full)

    @property
    def seconds(self) -> int:
        return -(-self.left // 1000)

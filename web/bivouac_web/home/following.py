"""The app may be closed on a game. What the home screen remembers of it is kept up to date meanwhile."""

from collections.abc import Callable
from typing import NamedTuple

from bivouac_engine.game import Seat

from ..table.table import Table


class _Follower(NamedTuple):
    table: Table
    note: Callable[[], object]

    def changed(self, author: Seat | None) -> None:
        self.noted()

    def noted(self) -> None:
        if self.table.match.over or self.table.notes.afar:
            self.note()

    async def caught_up(self) -> None:
        pass


def follow(table: Table, note: Callable[[], object]) -> Callable[[], None]:
    """Call `note` now, at the end, and at each step of a game by message. It gives how to stop."""
    follower = _Follower(table, note)
    note()
    table.watchers.append(follower)
    return lambda: table.watchers.remove(follower)

"""A finished game, judged with every card face up."""

from collections.abc import Sequence
from typing import NamedTuple

from ..work import Work
from .choices import Choice
from .rounds import Island
from .solver import winning_line


class Slip(NamedTuple):
    """The choice after which the game could no longer be won."""

    round: int
    better: Choice


class Hindsight(NamedTuple):
    winnable: bool
    slip: Slip | None = None


def look_back(islands: Sequence[Island]) -> Work[Hindsight]:
    """`islands` holds the game at each choice, then at its end."""
    if (ending := islands[-1].ending) and ending.won:
        return Hindsight(winnable=True)
    for island in reversed(islands[:-1]):
        if line := (yield from winning_line(island)):
            return Hindsight(True, Slip(island.round, line[0]))
    return Hindsight(winnable=False)

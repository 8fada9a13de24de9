"""A finished game, judged with every card face up."""

from collections.abc import Sequence
from typing import NamedTuple

from ..work import Work
from .choices import Choice
from .rounds import Island
from .solver import LEAST_ABOARD, best_win, winning_line


class Slip(NamedTuple):
    """The choice after which the game could no longer be won, or no longer at par."""

    round: int
    better: Choice


class Hindsight(NamedTuple):
    winnable: bool
    slip: Slip | None = None


class Par(NamedTuple):
    saved: int
    """The water and food that were taken aboard."""
    most: int
    """The most that any choices could have taken."""
    slip: Slip | None


def look_back(islands: Sequence[Island]) -> Work[Hindsight]:
    """`islands` holds the game at each choice, then at its end."""
    if (ending := islands[-1].ending) and ending.won:
        return Hindsight(winnable=True)
    slip = yield from _last_chance(islands, LEAST_ABOARD)
    return Hindsight(slip is not None, slip)


def par(islands: Sequence[Island]) -> Work[Par | None]:
    """A win beside the best that could be had from the first of `islands`. `None` unless the game is won."""
    end = islands[-1]
    if not (end.ending and end.ending.won and (best := (yield from best_win(islands[0])))):
        return None
    saved = end.camp.rations
    slip = (yield from _last_chance(islands, best.rations)) if saved < best.rations else None
    return Par(saved, best.rations, slip)


def _last_chance(islands: Sequence[Island], rations: int) -> Work[Slip | None]:
    for island in reversed(islands[:-1]):
        if line := (yield from winning_line(island, rations)):
            return Slip(island.round, line[0])
    return None

"""Whether each store will last, and the raft be ready. It is given a view, so it cannot peek."""

from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from ..work import Work
from .camp import Need
from .futures import dealer_of, futures
from .habits import play_out, sensible_choices
from .lookahead import Shortfall
from .reasons import typical
from .solver import Search
from .view import CampView

_GAMES = 40
_MOST_FUTURES = 250
_ENOUGH = 0.9
_TIGHT = 0.5


class Verdict(StrEnum):
    ENOUGH = "enough"
    TIGHT = "tight"
    SHORT = "short"


class Prospect(NamedTuple):
    need: Need
    chance: float
    """That it never falls short, at rations or at sailing, if play goes on by rule of thumb."""
    trouble: Shortfall | None
    """When it first falls short, if it does, and by how much. `None` if it always held."""

    @property
    def verdict(self) -> Verdict:
        if self.chance >= _ENOUGH:
            return Verdict.ENOUGH
        return Verdict.TIGHT if self.chance >= _TIGHT else Verdict.SHORT


def forecast(view: CampView) -> Work[tuple[Prospect, ...]]:
    """The prospects of water, food and the raft, in this order; none once the game is over."""
    if view.ending:
        return ()
    dealer = yield from dealer_of(view)
    games: list[list[Shortfall]] = []
    for future in islice(futures(view), _MOST_FUTURES):
        if (yield from dealer.allows(Search(future, sensible_choices))):
            games.append(list(play_out(future, view.camp)))
            if len(games) == _GAMES:
                break
        yield
    # A deal can be won by luck too rare to be imagined. Ordinary luck is then all there is to go by.
    games = games or [list(play_out(future, view.camp)) for future in islice(futures(view), _GAMES)]
    return tuple(_prospect(need, games) for need in Need)


def _prospect(need: Need, games: list[list[Shortfall]]) -> Prospect:
    firsts: list[Shortfall] = []
    for game in games:
        firsts += [short for short in game if short.need is need][:1]
    return Prospect(need, 1 - len(firsts) / len(games), typical(firsts))

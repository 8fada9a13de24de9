"""Whether each store will last, and the raft be ready. It is given a view, so it cannot peek."""

from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from ..work import Work
from .camp import Need
from .chief.trials import share_won, try_out, with_foresight
from .chief.view import ChiefView
from .choices import Choice
from .futures import dealer_of, futures
from .habits import play_out, sensible_choices
from .lookahead import Shortfall
from .reasons import typical
from .solver import Search
from .trials import KNACK, nearness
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
    """That it never falls short, at rations or at sailing, if the player chooses well."""
    trouble: Shortfall | None
    """When it first falls short, if it does, and by how much. `None` if it always held."""

    @property
    def verdict(self) -> Verdict:
        if self.chance >= _ENOUGH:
            return Verdict.ENOUGH
        return Verdict.TIGHT if self.chance >= _TIGHT else Verdict.SHORT

    @property
    def tenths(self) -> int:
        """The chance as it is told. It is never rounded up into the figures of a better verdict."""
        ceiling = next((round(10 * bar) - 1 for bar in (_TIGHT, _ENOUGH) if self.chance < bar), 10)
        return min(round(10 * self.chance), ceiling)


class _Game(NamedTuple):
    shortfalls: list[Shortfall]
    """By rule of thumb."""
    weight: float
    """How likely they are to come about: a thoughtful player often finds a win that the rule misses."""


def forecast(view: CampView) -> Work[tuple[Prospect, ...]]:
    """The prospects of water, food and the raft, in this order; none once the game is over."""
    if view.ending:
        return ()
    if isinstance(view, ChiefView):
        games = yield from _chiefs_games(view)
        by_habit = (_prospect(need, games) for need in Need)
        return tuple(prospect._replace(chance=with_foresight(prospect.chance)) for prospect in by_habit)
    games = yield from _printed_games(view)
    return tuple(_prospect(need, games) for need in Need)


def _chiefs_games(view: ChiefView) -> Work[list[_Game]]:
    """Those of today's best move, found with half of a hint's work."""
    moves = sensible_choices(view.wreck) if view.choices else view.options
    [best] = yield from try_out(view, moves, seed=0, finalists=1, share=0.5)
    return [_Game(lacks, 1 - share_won(view, lacks)) for lacks in best.games]


def _printed_games(view: CampView) -> Work[list[_Game]]:
    searches = yield from _imagined(view)
    plays: dict[Choice, list[list[Shortfall]]] = {}
    for choice in sensible_choices(view.wreck):
        plays[choice] = [list(play_out(search.stages, view.camp, (choice,))) for search in searches]
        yield
    best = max(plays, key=lambda choice: nearness(plays[choice]))
    games = []
    for search, lacks in zip(searches, plays[best], strict=True):
        saved = lacks and (yield from search.win_after(view.camp, best))
        games.append(_Game(lacks, 1 - KNACK if saved else 1))
        yield
    return games


def _imagined(view: CampView) -> Work[list[Search]]:
    """Futures that could have been dealt."""
    dealer = yield from dealer_of(view)
    searches = []
    for future in islice(futures(view), _MOST_FUTURES):
        if (yield from dealer.allows(search := Search(future, sensible_choices))):
            searches.append(search)
            if len(searches) == _GAMES:
                break
        yield
    # A deal can be won by luck too rare to be imagined. Ordinary luck is then all there is to go by.
    return searches or [Search(future, sensible_choices) for future in islice(futures(view), _GAMES)]


def _prospect(need: Need, games: list[_Game]) -> Prospect:
    firsts: list[Shortfall] = []
    risk = 0.0
    for shortfalls, weight in games:
        if first := next((short for short in shortfalls if short.need is need), None):
            firsts.append(first)
            risk += weight
    return Prospect(need, 1 - risk / len(games), typical(firsts))

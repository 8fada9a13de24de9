"""Moves put to the test, all in the same imagined futures."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Self

from ..work import Work
from .camp import Camp
from .choices import Choice, Move
from .futures import dealer_of, futures
from .habits import play_out, sensible_choices
from .lookahead import Line, Shortfall, Stages
from .solver import Search
from .view import CampView

_EFFORT = 40_000
"""The work for one hint. A count rather than a time, so that every phone gives the same advice."""
_EFFORT_A_ROUND = 5
"""What it costs to imagine a round, or to play it out, in the solver's units."""
_MOST_FUTURES = 1000
KNACK = 0.65
"""How often the coach, who can't see ahead, finds a win that the rule of thumb misses."""
_SAMPLE = 30
_GAMES_REPLAYED = 30
_NEAR_MISS = 0.6
"""A game is worth this much of a win for each unit of water, food or wood that was lacking."""


@dataclass(kw_only=True)
class Trial(ABC):
    """How a move fared."""

    choice: Move
    troubles: list[Shortfall] = field(default_factory=list)
    """What failed first, in each lost game of a sample played by rule of thumb."""
    odds: float = 0

    @property
    @abstractmethod
    def can_win(self) -> bool: ...

    @abstractmethod
    def costs(self, best: Self) -> list[Shortfall]:
        """What fails first in the games that the best move wins and this one doesn't."""


@dataclass(kw_only=True)
class SolvedTrial(Trial):
    """A choice of the printed game, where the solver finds the wins that the rule of thumb misses."""

    choice: Choice
    camp: Camp
    wins: dict[Stages, Line] = field(default_factory=dict)
    """The futures in which it leaves a way to win, and that way, as far as the rule of thumb needs help."""
    sailed: float = 0
    """How many of those the coach would go on to win."""

    @property
    def can_win(self) -> bool:
        return bool(self.wins)

    def costs(self, best: Self) -> list[Shortfall]:
        """The best choice's wins are replayed, changing nothing but this choice."""
        lost = (future for future in best.wins if future not in self.wins)
        troubles: list[Shortfall] = []
        for future in islice(lost, _GAMES_REPLAYED):
            troubles += islice(play_out(future, self.camp, (self.choice, *best.wins[future][1:])), 1)
        return troubles


def try_out(view: CampView, moves: Sequence[Move], seed: int) -> Work[Sequence[Trial]]:
    trials = [SolvedTrial(choice=move, camp=view.camp) for move in moves if isinstance(move, tuple)]
    dealer = yield from dealer_of(view)
    imagined: list[Stages] = []
    dealt: list[Stages] = []
    effort = 0
    for future in futures(view, seed):
        search = Search(future, sensible_choices)
        imagined.append(future)
        if (yield from _try_all(view, trials, search)) or (yield from dealer.allows(search)):
            dealt.append(future)
        effort += search.effort + _EFFORT_A_ROUND * len(future)
        if effort >= _EFFORT or len(imagined) == _MOST_FUTURES:
            break
        yield
    for trial in trials:
        hunch = _play_sample(view, trial, (dealt or imagined)[:_SAMPLE])
        # The hunch counts as one more future, which ranks the choices when few futures or none are won.
        trial.odds = (trial.sailed + hunch) / (len(dealt) + 1)
        yield
    return trials


def _try_all(view: CampView, trials: list[SolvedTrial], search: Search) -> Work[bool]:
    """Try each choice in one future, and say whether any can win it."""
    if not search.has_hope(view.camp):
        return False
    future, won = search.stages, False
    for trial in trials:
        line: Line = (trial.choice,)
        search.effort += _EFFORT_A_ROUND * len(future)
        if not any(play_out(future, view.camp, line)):
            trial.sailed += 1
        elif win := (yield from search.win_after(view.camp, trial.choice)):
            trial.sailed += KNACK
            line = win.line
        else:
            continue
        trial.wins[future], won = line, True
    return won


def _play_sample(view: CampView, trial: SolvedTrial, sample: list[Stages]) -> float:
    """Note the choice's troubles, and return its `nearness`."""
    games = [list(play_out(future, view.camp, (trial.choice,))) for future in sample]
    trial.troubles = [shortfalls[0] for shortfalls in games if shortfalls]
    return nearness(games)


def nearness(games: list[list[Shortfall]]) -> float:
    """How near these games come to being won, from 0 to 1."""
    return sum(_NEAR_MISS ** sum(short.amount for short in shortfalls) for shortfalls in games) / len(games)

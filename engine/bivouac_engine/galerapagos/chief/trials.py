"""A camp chief's moves put to the test. The field is halved as it goes, to spend the work on the best."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Self

from ...work import Work
from ..choices import Move, Orders
from ..lookahead import Shortfall
from ..pieces import ROUNDS, SAILING
from ..trials import Trial, nearness
from .futures import futures
from .habits import by_habit, play_out
from .view import ChiefView

_EFFORT = 4000
"""The rounds that one hint imagines or plays. A count, so that every phone gives the same advice."""
_MOST_FUTURES = 180
_KNACK = 0.5
"""How often the coach makes up for one unit of water, food or wood that the rule of thumb lacks."""
_ROUNDS_TO_MEND = 4
_FORESIGHT = 1.5
"""Fitted to the coach's own games: it does as well as this many tries by rule of thumb."""
_DOUBT = 0.03
"""A smaller lead than this is noise, and does not overrule the habit."""


@dataclass(kw_only=True)
class PlayedTrial(Trial):
    games: list[list[Shortfall]] = field(default_factory=list)
    """Each future's shortages."""

    @property
    def can_win(self) -> bool:
        return not all(self.games)

    def costs(self, best: Self) -> list[Shortfall]:
        return [mine[0] for mine, theirs in zip(self.games, best.games, strict=True) if mine and not theirs]


def share_won(view: ChiefView, lacks: list[Shortfall]) -> float:
    """How much of a win a game is worth: a near miss counts for something while there is time to mend it."""
    if not lacks:
        return 1
    time = min(lacks[0].round, ROUNDS) - view.round
    return (_KNACK * min(time / _ROUNDS_TO_MEND, 1)) ** sum(lack.amount for lack in lacks)


def with_foresight(chance: float) -> float:
    """A chance by rule of thumb, as it is for a chief who looks ahead at every move. It keeps the order."""
    return float(1 - max(1 - chance, 0) ** _FORESIGHT)


def try_out(
    view: ChiefView, moves: Sequence[Move], seed: int, finalists: int, share: float = 1
) -> Work[Sequence[PlayedTrial]]:
    """The trials of the best moves, best first, for this `share` of a hint's work."""
    useful = [move for move in moves if not (isinstance(move, Orders) and move.water and not view.weather)]
    trials = [PlayedTrial(choice=move) for move in (useful if len(moves) > finalists else moves)]
    imagined, habit = futures(view, seed), by_habit(view, next(futures(view))[0])
    heats = [len(trials)]
    while heats[-1] > finalists:
        heats.append(max(heats[-1] // 2, finalists))
    for size in heats:
        trials = trials[:size]
        affordable = int(share * _EFFORT) // (SAILING - view.round) // (size + 1)
        for future in islice(imagined, max(min(affordable, _MOST_FUTURES) // len(heats), 1)):
            for trial in trials:
                trial.games.append(list(play_out(view, future, trial.choice)))
            yield
        _rank(view, trials, habit)
    for trial in trials:
        trial.odds = with_foresight(trial.odds)
    return trials


def _rank(view: ChiefView, trials: list[PlayedTrial], habit: Move | None) -> None:
    for trial in trials:
        trial.troubles = [lacks[0] for lacks in trial.games if lacks]
        # Nearness counts as one more future, which ranks the moves when few futures or none are won.
        won = sum(share_won(view, lacks) for lacks in trial.games) + nearness(trial.games)
        trial.odds = won / (len(trial.games) + 1)
    best = max(trial.odds for trial in trials)
    for trial in trials:
        if trial.choice == habit and trial.odds >= (1 - _DOUBT) * best:
            trial.odds = best
    trials.sort(key=lambda trial: (-trial.odds, trial.choice != habit))

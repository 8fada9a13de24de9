"""Rates each choice by playing it into the same imagined futures. It is given a view, so it cannot peek."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from ..chance import Chance
from ..work import Work
from .camp import Camp, Need
from .choices import Choice, Pick
from .forecast import Shortfall, imagine, play_out
from .pieces import ROUNDS
from .preview import preview
from .view import CampView

_ROUNDS_PLAYED = 6000
"""The work for one hint. A count rather than a time, so that every phone gives the same advice."""
_MOST_FUTURES = 200
_NEAR_MISS = 0.7
"""A future counts as a win, times this for each unit of water, food or wood that was lacking."""
_GOOD = 0.9
_FAIR = 0.6
_BEARS_ON = {
    Need.WATER: ("flask", "coconut", "coffee:water", "plate", "basket", "mill", "bottle", "stagnant"),
    Need.FOOD: ("rod", "sardines", "coffee:fish", "plate", "basket", "mill", "sandwich", "rotten"),
    Need.SEATS: ("axe", "plank", "coffee:wood", "plate"),
}
"""The cards that a shortage can be put down to, weightiest first."""

Outcomes = list[list[Shortfall]]


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    RISKY = "risky"
    POOR = "poor"
    FATAL = "fatal"
    """Loses this very round, whatever is drawn."""


class Trouble(NamedTuple):
    need: Need
    round: int
    """When it most often runs short, or `SAILING`."""
    without: Pick | None = None
    """What a better choice keeps and this one does not."""
    because_of: Pick | None = None
    """What this choice keeps and a better one does not."""


class Rating(NamedTuple):
    choice: Choice
    grade: Grade
    trouble: Trouble | None
    """What goes worse than with the best choice. For the best, what it spares the castaways."""


class _Trial(NamedTuple):
    choices: list[Choice]
    """Those that come to the same thing, such as two provisions in either order."""
    loses: bool
    outcomes: Outcomes

    @property
    def score(self) -> float:
        return sum(_NEAR_MISS ** sum(lack.amount for lack in lacks) for lacks in self.outcomes)


def advise(view: CampView) -> Work[tuple[Rating, ...]]:
    """A rating for every choice on offer, best first."""
    if view.ending:
        return ()
    trials = _distinct_trials(view)
    chance = Chance(0)
    for _ in range(min(_ROUNDS_PLAYED // (len(trials) * (ROUNDS + 1 - view.round)), _MOST_FUTURES)):
        future = imagine(view, chance)
        for trial in trials:
            trial.outcomes.append(play_out(view, trial.choices[0], future))
        yield
    trials.sort(key=lambda trial: (trial.loses, -trial.score, -_wealth(view, trial.choices[0])))
    best = trials[0]
    ratings = []
    for trial in trials:
        grade = _grade(trial, best)
        trouble = _spared(best, trials) if trial is best else _trouble(trial, best)
        ratings += [Rating(choice, grade, trouble) for choice in trial.choices]
        yield
    return tuple(ratings)


def _distinct_trials(view: CampView) -> list[_Trial]:
    trials: dict[tuple[Camp, ...], _Trial] = {}
    for choice in view.choices:
        seen = preview(view, choice)
        camps = tuple(events[-1].after for events in seen.evenings)
        trials.setdefault(camps, _Trial([], seen.loses, [])).choices.append(choice)
    return list(trials.values())


def _wealth(view: CampView, choice: Choice) -> int:
    """Breaks ties, so that a sure win is still played sensibly."""
    return sum(preview(view, choice).evenings[0][-1].after)


def _grade(trial: _Trial, best: _Trial) -> Grade:
    if trial.loses:
        return Grade.FATAL
    if trial is best:
        return Grade.BEST
    share = trial.score / best.score
    return Grade.GOOD if share >= _GOOD else Grade.RISKY if share >= _FAIR else Grade.POOR


def _spared(best: _Trial, trials: list[_Trial]) -> Trouble | None:
    """The trouble that comes from leaving out the card that matters most."""
    rivals = []
    for pick in best.choices[0]:
        rivals += [trial for trial in trials if all(pick not in choice for choice in trial.choices)][:1]
    return _trouble(min(rivals, key=lambda trial: trial.score), best) if rivals else None


def _trouble(trial: _Trial, best: _Trial) -> Trouble | None:
    worse = _lacking(trial.outcomes) - _lacking(best.outcomes)
    if not worse:
        return None
    need = worse.most_common(1)[0][0]
    firsts = (next((lack.round for lack in lacks if lack.need is need), None) for lacks in trial.outcomes)
    rounds = sorted(first for first in firsts if first)
    mine, better = trial.choices[0], best.choices[0]
    missing, extra = _not_in(better, mine), _not_in(mine, better)
    without = _most_to_do_with(need, missing)
    return Trouble(
        need, rounds[len(rounds) // 2], without, None if without else _most_to_do_with(need, extra)
    )


def _lacking(outcomes: Outcomes) -> Counter[Need]:
    totals: Counter[Need] = Counter()
    for lacks in outcomes:
        for lack in lacks:
            totals[lack.need] += lack.amount
    return totals


def _not_in(choice: Choice, other: Choice) -> list[Pick]:
    return list(Counter(choice) - Counter(other))


def _most_to_do_with(need: Need, picks: list[Pick]) -> Pick | None:
    return next((pick for name in _BEARS_ON[need] for pick in picks if str(pick) == name), None)

"""The best moves, with their odds and reasons. The coach is given a view, so it cannot peek."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

from ..work import Work
from . import trials as printed
from .chief import trials as chief
from .chief.view import ChiefView
from .choices import Choice, Move
from .habits import in_order, worth
from .lookahead import first_lack
from .preview import Takings, outdoes, preview, takings
from .reasons import Reason, Why, good_for, not_in, typical
from .trials import Trial
from .view import CampView

SHOWN = 3
ODDS_STEP = 5
"""In percent. The odds come from a sample, so a finer figure would claim too much."""
_GOOD = 0.9
_FAIR = 0.6


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    WASTEFUL = "wasteful"
    """Its odds are good, but the best choice leaves more of something and less of nothing."""
    RISKY = "risky"
    POOR = "poor"
    FATAL = "fatal"
    """Loses this very round, whatever is drawn."""


class Rating(NamedTuple):
    choice: Move
    grade: Grade
    odds: float
    """The chance of sailing, from 0 to 1, for a player who makes this choice and then follows the coach."""
    reason: Reason


def stated(odds: float) -> int:
    """Odds as they are told, in percent."""
    return ODDS_STEP * round(100 * odds / ODDS_STEP)


def advise(view: CampView) -> Work[tuple[Rating, ...]]:
    """The best three distinct moves, or as many as there are, best first."""
    if view.ending:
        return ()
    return (yield from rate(view, _shortlist(view) if view.choices else view.options))[:SHOWN]


def rate(view: CampView, moves: Sequence[Move], seed: int = 0) -> Work[tuple[Rating, ...]]:
    """Ratings for these moves, best first; of a camp chief's, only the best three.

    Another `seed` imagines other futures.
    """
    trials: Sequence[Trial]
    if isinstance(view, ChiefView):
        trials = yield from chief.try_out(view, moves, seed, SHOWN)
    else:
        trials = yield from printed.try_out(view, moves, seed)
    left = {move: takings(view, move) for move in moves if isinstance(move, tuple)}
    outdone = {(theirs, mine) for mine, theirs in permutations(left, 2) if outdoes(left[mine], left[theirs])}
    tonight: dict[Move, Reason | None] = {choice: _tonight(view, choice) for choice in left}
    for trial in trials:
        if (decided := tonight.get(trial.choice)) and decided.why is Why.LOSES:
            trial.odds = 0
    for trial, other in permutations(trials, 2):
        # The rule of thumb can stumble with more in hand, but more is never the worse choice.
        if (other.choice, trial.choice) in outdone:
            trial.odds = max(trial.odds, other.odds)
    yield
    # Worth breaks ties, so that a sure win is still played sensibly.
    worths: dict[Move, float] = {choice: worth(view, choice) for choice in left}
    best, *others = sorted(trials, key=lambda trial: (-trial.odds, -worths.get(trial.choice, 0)))
    rivals = []
    for trial in others:
        reason = tonight.get(trial.choice) or _against(trial, best)
        takes, leaves = not_in(trial.choice, best.choice), not_in(best.choice, trial.choice)
        rating = _rating(trial, best, reason._replace(takes=takes, leaves=leaves))
        wasteful = rating.grade is Grade.GOOD and (trial.choice, best.choice) in outdone
        rivals.append(rating._replace(grade=Grade.WASTEFUL) if wasteful else rating)
        yield
    return (_rating(best, best, tonight.get(best.choice) or _merit(best, rivals)), *rivals)


def _shortlist(view: CampView) -> list[Choice]:
    """The choices that no other outdoes, and the richest of the rest to make up three. No two are alike."""
    distinct: dict[Takings, Choice] = {}
    for choice in dict.fromkeys(map(in_order, view.choices)):
        distinct.setdefault(takings(view, choice), choice)
    outdone = [distinct[mine] for mine in distinct if any(outdoes(theirs, mine) for theirs in distinct)]
    listed = [choice for choice in distinct.values() if choice not in outdone]
    outdone.sort(key=lambda choice: -worth(view, choice))
    return listed + outdone[: max(SHOWN - len(listed), 0)]


def _rating(trial: Trial, best: Trial, reason: Reason) -> Rating:
    if reason.why is Why.LOSES:
        grade = Grade.FATAL
    elif trial is best:
        grade = Grade.BEST
    elif reason.why is Why.LONG_SHOT:
        grade = Grade.POOR
    elif trial.odds >= _GOOD * best.odds or stated(trial.odds) == stated(best.odds) > 0:
        grade = Grade.GOOD
    else:
        grade = Grade.RISKY if trial.odds >= _FAIR * best.odds else Grade.POOR
    return Rating(trial.choice, grade, trial.odds, reason)


def _tonight(view: CampView, choice: Choice) -> Reason | None:
    """What this very round decides comes before anything else."""
    tonight = preview(view, choice)
    if tonight.wins:
        return Reason(Why.SAILS)
    losses = tonight.losses
    if not losses:
        return None
    starved = [end for end in losses if end.at_rations]
    troubles = [first_lack(end) for end in starved or losses]
    return Reason(Why.LOSES if tonight.loses else Why.GAMBLE, typical(troubles))


def _against(trial: Trial, best: Trial) -> Reason:
    if troubles := trial.costs(best):
        return Reason(Why.COSTS, typical(troubles))
    return Reason(Why.ALIKE if trial.can_win else Why.LONG_SHOT, typical(trial.troubles))


def _merit(best: Trial, rivals: list[Rating]) -> Reason:
    """The best choice's reason: the cards that the worst of the rivals shown does without."""
    risk = typical(best.troubles)
    if not best.can_win:
        return Reason(Why.LONG_SHOT, risk)
    for *_, reason in reversed(rivals[: SHOWN - 1]):
        if reason.trouble and reason.why is not Why.ALIKE:
            need = reason.trouble.need
            if guardians := good_for(need, reason.leaves):
                return Reason(Why.GUARDS, risk, takes=guardians, guards=need)
    return Reason(Why.SAFEST, risk)

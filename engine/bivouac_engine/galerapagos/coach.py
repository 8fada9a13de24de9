"""The best choices of a round, with their odds and reasons. It is given a view, so it cannot peek."""

from enum import StrEnum
from itertools import islice, permutations
from typing import NamedTuple

from ..work import Work
from .choices import Choice
from .habits import in_order, play_out, worth
from .lookahead import Shortfall, first_lack
from .preview import Takings, outdoes, takings
from .reasons import Reason, Why, good_for, not_in, typical
from .trials import Trial, try_out
from .view import CampView

SHOWN = 3
_GOOD = 0.9
_FAIR = 0.6
_GAMES_REPLAYED = 30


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
    choice: Choice
    grade: Grade
    odds: float
    """The chance of sailing, from 0 to 1, for a player who makes this choice and then follows the coach."""
    reason: Reason


def advise(view: CampView) -> Work[tuple[Rating, ...]]:
    """The best three distinct choices, or as many as there are, best first."""
    if view.ending:
        return ()
    return (yield from rate(view, _shortlist(view)))[:SHOWN]


def rate(view: CampView, choices: list[Choice]) -> Work[tuple[Rating, ...]]:
    """A rating for each of these choices, best first."""
    trials = yield from try_out(view, choices)
    left = {choice: takings(view, choice) for choice in choices}
    for trial, other in permutations(trials, 2):
        # The rule of thumb can stumble with more in hand, but more is never the worse choice.
        if outdoes(left[trial.choice], left[other.choice]):
            trial.odds = max(trial.odds, other.odds)
    yield
    # Worth breaks ties, so that a sure win is still played sensibly.
    trials.sort(key=lambda trial: (-trial.odds, -worth(view, trial.choice)))
    best, *others = trials
    rivals = []
    for trial in others:
        reason = _tonight(trial) or _against(view, trial, best)
        takes, leaves = not_in(trial.choice, best.choice), not_in(best.choice, trial.choice)
        rating = _rating(trial, best, reason._replace(takes=takes, leaves=leaves))
        wasteful = rating.grade is Grade.GOOD and outdoes(left[best.choice], left[trial.choice])
        rivals.append(rating._replace(grade=Grade.WASTEFUL) if wasteful else rating)
        yield
    return (_rating(best, best, _tonight(best) or _merit(best, rivals)), *rivals)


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
    if trial.tonight.loses:
        grade = Grade.FATAL
    elif trial is best:
        grade = Grade.BEST
    elif reason.why is Why.LONG_SHOT:
        grade = Grade.POOR
    else:
        share = trial.odds / best.odds
        grade = Grade.GOOD if share >= _GOOD else Grade.RISKY if share >= _FAIR else Grade.POOR
    return Rating(trial.choice, grade, trial.odds, reason)


def _tonight(trial: Trial) -> Reason | None:
    """What this very round decides comes before anything else."""
    if trial.tonight.wins:
        return Reason(Why.SAILS)
    losses = trial.tonight.losses
    if not losses:
        return None
    starved = [end for end in losses if end.at_rations]
    troubles = [first_lack(end) for end in starved or losses]
    return Reason(Why.LOSES if trial.tonight.loses else Why.GAMBLE, typical(troubles))


def _against(view: CampView, trial: Trial, best: Trial) -> Reason:
    """Replay the games that the best choice wins and this one can't, changing nothing but this choice."""
    lost = (future for future in best.wins if future not in trial.wins)
    troubles: list[Shortfall] = []
    for future in islice(lost, _GAMES_REPLAYED):
        troubles += islice(play_out(future, view.camp, (trial.choice, *best.wins[future][1:])), 1)
    if troubles:
        return Reason(Why.COSTS, typical(troubles))
    return Reason(Why.ALIKE if trial.wins else Why.LONG_SHOT, typical(trial.troubles))


def _merit(best: Trial, rivals: list[Rating]) -> Reason:
    """The best choice's reason: the cards that the worst of the rivals shown does without."""
    risk = typical(best.troubles)
    if not best.wins:
        return Reason(Why.LONG_SHOT, risk)
    for *_, reason in reversed(rivals[: SHOWN - 1]):
        if reason.trouble and reason.why is not Why.ALIKE:
            need = reason.trouble.need
            if guardians := good_for(need, reason.leaves):
                return Reason(Why.GUARDS, risk, takes=guardians, guards=need)
    return Reason(Why.SAFEST, risk)

"""A game judged fairly: each move by the chance of winning that it gave up, on what the player knew."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..work import Work
from .choices import Move
from .coach import advise, rate
from .preview import takings
from .view import CampView

BAD_LUCK = 0.2
"""The least fall between two moves that is worth telling. The odds themselves are a few points out."""
_LONG_ODDS = 0.25


class Fault(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_GIVES_UP = {Fault.BLUNDER: 0.2, Fault.MISTAKE: 0.1, Fault.INACCURACY: 0.05}


class Judged(NamedTuple):
    round: int
    played: Move
    best: Move
    before: float
    """The chance of sailing with the best move, from 0 to 1."""
    after: float
    """The same with the move that was played, before anything more was drawn."""

    @property
    def given_up(self) -> float:
        return self.before - self.after

    @property
    def fault(self) -> Fault | None:
        return next((fault for fault, least in _GIVES_UP.items() if self.given_up >= least), None)


class Cause(StrEnum):
    """What a result comes down to."""

    FLAWLESS = "flawless"
    """Won, with no mistake."""
    RECOVERED = "recovered"
    """Won, in spite of one."""
    MISTAKE = "mistake"
    INACCURACIES = "inaccuracies"
    """Lost with no mistake, but with small faults that add up to one."""
    LONG_ODDS = "long-odds"
    """Lost with no mistake, and never likely to be won."""
    BAD_LUCK = "bad-luck"


def judge(view: CampView, played: Move) -> Work[Judged]:
    """A move that looks worse than the coach's is tried against it again, in other futures.

    The best of several samples is partly just the luckiest, so the first would blame the player for noise.
    """
    best, *others = yield from advise(view)
    if _alike(view, played, best.choice):
        return Judged(view.round, played, played, best.odds, best.odds)
    odds = {rating.choice: rating.odds for rating in (best, *others)}
    if played not in odds or best.odds - odds[played] >= _GIVES_UP[Fault.INACCURACY]:
        odds = {
            rating.choice: rating.odds for rating in (yield from rate(view, [best.choice, played], seed=1))
        }
    better = best.choice if odds[best.choice] > odds[played] else played
    return Judged(view.round, played, better, odds[better], odds[played])


def _alike(view: CampView, move: Move, other: Move) -> bool:
    if isinstance(move, tuple) and isinstance(other, tuple):
        return takings(view, move) == takings(view, other)
    return move == other


def luck_after(moves: Sequence[Judged], won: bool) -> list[float]:
    """What the draws that followed each move of a finished game added to the chance, or took from it."""
    later = [*(move.before for move in moves[1:]), float(won)]
    return [then - move.after for move, then in zip(moves, later, strict=True)]


def cause_of(moves: Sequence[Judged], won: bool) -> Cause:
    faults = [move.given_up for move in moves if move.fault]
    mistaken = max(faults, default=0) >= _GIVES_UP[Fault.MISTAKE]
    if won:
        return Cause.RECOVERED if mistaken else Cause.FLAWLESS
    if mistaken:
        return Cause.MISTAKE
    if sum(faults) >= _GIVES_UP[Fault.MISTAKE]:
        return Cause.INACCURACIES
    return Cause.LONG_ODDS if max(move.before for move in moves) < _LONG_ODDS else Cause.BAD_LUCK

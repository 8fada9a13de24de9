"""The camp chief without a browser: how well its coach plays, how true its odds are, and a fair review."""

import time
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, median
from typing import Any

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.chief.futures import futures
from bivouac_engine.galerapagos.chief.habits import by_habit
from bivouac_engine.galerapagos.chief.view import ChiefView
from bivouac_engine.galerapagos.choices import Move, write_move
from bivouac_engine.galerapagos.coach import advise, rate
from bivouac_engine.galerapagos.forecast import Verdict, forecast
from bivouac_engine.galerapagos.habits import greedy, plain_choice
from bivouac_engine.galerapagos.judgement import Fault, Judged, judge
from bivouac_engine.galerapagos.view import PLAYER, CampView
from bivouac_engine.work import finish

from .galerapagos_odds import BANDS, FIRST_SEED, Claim, checked
from .lab import Figure

_GAMES = 500
_GAMES_TIMED = 5
_GAMES_CHECKED = 100
_RETRIALS = range(2, 8)
"""Seeds that the review itself does not use."""
_WHIM = 5

Game = Match[Any, Any]


def measure_chief() -> Iterator[Figure]:
    yield _hint_times()
    yield _wins()
    yield from _claims()
    yield _fairness("printed game", 30, winnable=True)
    yield _fairness("camp chief", 10, chief=True)


def _dealt(number: int, **setup: bool) -> Game:
    return Match.replay(deal(DealCode.new("galerapagos", setup, FIRST_SEED + number)))


def _coached(match: Game) -> tuple[Game, list[tuple[CampView, float]]]:
    """The game's end, and each view in which the coach was asked, with its odds."""
    asked = []
    while not match.over:
        view = match.view(PLAYER)
        move: Move | None = plain_choice(view)
        if move is None:
            move, _, odds, _ = finish(advise(view))[0]
            asked.append((view, odds))
        match = match.play(write_move(move))
    return match, asked


def _wins() -> Figure:
    share = fmean(_coached(_dealt(number, chief=True))[0].state.ending.won for number in range(_GAMES))
    name = "Camp chief: shuffles won by the coach from 12 water and 10 food"
    return Figure(name, 100 * share, "%", at_least=75, note=f"of {_GAMES}")


def _claims() -> Iterator[Figure]:
    """The odds and the forecast, at one moment of each game. The odds were fitted on those of `_wins`."""
    chance, claims = Chance(0), []
    forecasts: dict[Verdict, list[Claim]] = {verdict: [] for verdict in Verdict}
    for number in range(_GAMES, _GAMES + _GAMES_CHECKED):
        match, asked = _coached(_dealt(number, chief=True))
        ending, (view, odds) = match.state.ending, chance.pick(asked)
        claims.append(Claim(100 * odds, ending.won))
        for prospect in finish(forecast(view)):
            # A game that ends early does not tell what would have become of the other needs.
            if not ending.at_rations or prospect.need in ending.short:
                forecasts[prospect.verdict].append(
                    Claim(100 * prospect.chance, prospect.need not in ending.short)
                )
    for low, high in pairwise(BANDS):
        name = f"Camp chief: won where the coach said {low} to {min(high, 100)}%"
        yield checked(name, [claim for claim in claims if low <= claim.percent < high])
    for verdict, made in forecasts.items():
        yield checked(f"Camp chief: held out where the forecast said “{verdict}”", made)


def _hint_times() -> Figure:
    times: dict[str, list[float]] = {"winnable": [], "chief": []}
    for number in range(_GAMES_TIMED):
        for kind, taken in times.items():
            for view, _ in _coached(_dealt(number, **{kind: True}))[1]:
                start = time.process_time()
                finish(advise(view))
                taken.append(1000 * (time.process_time() - start))
    printed, chief = map(median, times.values())
    name = "A camp chief's hint against the printed game's, in CPython, median"
    return Figure(name, chief / printed, "×", at_most=2, note=f"{chief:.0f} ms against {printed:.0f} ms")


def _casual(view: CampView, chance: Chance) -> Move:
    """Greedy with the cards and by habit with the rest; one move in five, at random."""
    if not chance.below(_WHIM):
        return chance.pick(view.options)
    habit = by_habit(view, next(futures(view))[0]) if isinstance(view, ChiefView) else None
    return habit or greedy(view)


def _given_up(view: CampView, judged: Judged) -> float:
    gaps = []
    for seed in _RETRIALS:
        odds = {r.choice: r.odds for r in finish(rate(view, [judged.best, judged.played], seed))}
        gaps.append(odds[judged.best] - odds[judged.played])
    return fmean(gaps)


def _fairness(kind: str, games: int, **setup: bool) -> Figure:
    """Each move that the review calls a mistake is tried again in six times as many futures."""
    chance, gaps = Chance(0), []
    for number in range(games):
        match = _dealt(number, **setup)
        while not match.over:
            move = _casual(view := match.view(PLAYER), chance)
            if (judged := finish(judge(view, move))).fault in (Fault.MISTAKE, Fault.BLUNDER):
                gaps.append(_given_up(view, judged))
            match = match.play(write_move(move))
    name = f"The review's mistakes that gave up under 5 points on a longer look, {kind}"
    return Figure(name, 100 * fmean(gap < 0.05 for gap in gaps), "%", note=f"of {len(gaps)}")

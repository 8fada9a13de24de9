"""Galèrapagos without a browser: the odds of a deal, the coach, the forecast, puzzles and par."""

import time
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import pairwise
from math import sqrt
from statistics import fmean, median
from typing import NamedTuple, cast

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.camp import Camp, Need
from bivouac_engine.galerapagos.choices import Choice
from bivouac_engine.galerapagos.coach import advise
from bivouac_engine.galerapagos.endgames import random_odds
from bivouac_engine.galerapagos.events import Kept
from bivouac_engine.galerapagos.forecast import Verdict, forecast
from bivouac_engine.galerapagos.habits import greedy, play_out, sensible_choices
from bivouac_engine.galerapagos.hindsight import par
from bivouac_engine.galerapagos.lookahead import stages_left
from bivouac_engine.galerapagos.luck import shuffle
from bivouac_engine.galerapagos.pieces import LEVELS, Stores
from bivouac_engine.galerapagos.puzzles import GRADES, make_puzzle
from bivouac_engine.galerapagos.reasons import Why
from bivouac_engine.galerapagos.rounds import Island, land, play_round
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.galerapagos.view import CampView, view_of
from bivouac_engine.work import Work, finish
from bivouac_web.galerapagos.levels import WINNABLE_PERCENT

from .lab import Figure, p95

_SHUFFLES = 3000
FIRST_SEED = 1_000_000
"""The coach and the forecast were tuned on other deals."""
_DEALS_PLAYED = 1000
_CLAIMS_CHECKED = 500
_PUZZLES_A_GRADE = 20
_RANDOM_TRIES = 200
_TIMED = 100
BANDS = (0, 5, 25, 50, 75, 95, 101)
_KINDS = {True: "winnable deals", False: "any shuffle"}

Chooser = Callable[[CampView], Choice]


class Claim(NamedTuple):
    percent: float
    came_true: bool


def measure_odds() -> Iterator[Figure]:
    yield from _shuffles()
    yield from _players()
    yield from _reasons()
    for winnable in _KINDS:
        yield from _coachs_odds(winnable)
        yield from _forecasts(winnable)
    yield from _puzzles()
    yield from _times()


def _dealt(number: int, stores: Stores, winnable: bool) -> Island:
    code = DealCode.new("galerapagos", {**stores._asdict(), "winnable": winnable}, FIRST_SEED + number)
    island: Island = Match.replay(deal(code)).state
    return island


def _played(island: Island, choose: Chooser) -> list[Island]:
    """The game at each choice, then at its end."""
    islands = [island]
    while not island.ending:
        islands.append(island := play_round(island, choose(view_of(island))))
    return islands


def _wins(island: Island, choose: Chooser) -> bool:
    ending = _played(island, choose)[-1].ending
    return bool(ending and ending.won)


def _coach(view: CampView) -> Choice:
    """A choice that alone is sensible is always the coach's first, so it is not asked."""
    sensible = sensible_choices(view.wreck)
    return cast(Choice, finish(advise(view))[0].choice) if sensible[1:] else sensible[0]


def _shuffles() -> Iterator[Figure]:
    chance = Chance(0)
    for level, stores in LEVELS.items():
        islands = (land(shuffle(chance), Camp(stores.water, stores.food)) for _ in range(_SHUFFLES))
        share = 100 * sum(finish(winning_line(island)) is not None for island in islands) / _SHUFFLES
        stated = WINNABLE_PERCENT[level]
        name = f"Shuffles that can be won from {stores.water} water and {stores.food} food"
        yield Figure(name, share, "%", at_least=stated - 3, at_most=stated + 3, note=f"of {_SHUFFLES:,}")


def _players() -> Iterator[Figure]:
    chance = Chance(0)
    players: dict[str, Chooser] = {
        "the coach": _coach,
        "a greedy player": greedy,
        "a random player": lambda view: chance.pick(view.choices),
    }
    islands = [_dealt(number, LEVELS["sheet"], winnable=True) for number in range(_DEALS_PLAYED)]
    for name, choose in players.items():
        share = 100 * fmean(_wins(island, choose) for island in islands)
        target = 88 if choose is _coach else None
        yield Figure(
            f"Winnable deals won by {name}", share, "%", at_least=target, note=f"of {len(islands):,}"
        )


def _positions(winnable: bool) -> Iterator[Island]:
    """One round from each of a greedy player's games, at the three levels in turn."""
    chance, levels = Chance(0), list(LEVELS.values())
    for number in range(_CLAIMS_CHECKED):
        yield chance.pick(_played(_dealt(number, levels[number % len(levels)], winnable), greedy)[:-1])


def _coachs_odds(winnable: bool) -> Iterator[Figure]:
    """Take any of the choices shown, and follow the coach to the end of the real deal."""
    chance, claims, blames = Chance(1), [], []
    for island in _positions(winnable):
        rating = chance.pick(finish(advise(view_of(island))))
        ending = _played(play_round(island, cast(Choice, rating.choice)), _coach)[-1].ending
        assert ending
        claims.append(Claim(100 * rating.odds, ending.won))
        if not ending.won and ending.round > island.round and (trouble := rating.reason.trouble):
            blames.append(trouble.need not in ending.short)
    for low, high in pairwise(BANDS):
        name = f"Won where the coach said {low} to {min(high, 100)}%, {_KINDS[winnable]}"
        yield checked(name, [claim for claim in claims if low <= claim.percent < high])
    name = f"Later losses that came of another need than the coach feared, {_KINDS[winnable]}"
    yield Figure(name, 100 * fmean(blames), "%", note=f"of {len(blames):,}")


def _reasons() -> Iterator[Figure]:
    """Each choice shown that then loses at once, at the last choice of a greedy player's games."""
    levels, wrong = list(LEVELS.values()), []
    for number in range(_CLAIMS_CHECKED):
        island = _played(_dealt(number, levels[number % len(levels)], winnable=False), greedy)[-2]
        for rating in finish(advise(view_of(island))):
            ending, (why, trouble, *_) = play_round(island, cast(Choice, rating.choice)).ending, rating.reason
            if ending and not ending.won:
                wrong.append(
                    not (why in (Why.LOSES, Why.GAMBLE) and trouble and trouble.need in ending.short)
                )
    name = "Wrong reasons for a choice that loses at once"
    yield Figure(name, 100 * fmean(wrong), "%", at_most=0, note=f"of {len(wrong):,}")


def _forecasts(winnable: bool) -> Iterator[Figure]:
    """The coach plays the real deal. Past a shortage, a rule of thumb tells the other stores' fate."""
    claims: dict[Verdict, list[Claim]] = {verdict: [] for verdict in Verdict}
    errors = []
    for island in _positions(winnable):
        story = _played(island, _coach)[-1].story
        rounds = range(island.round, story[-1].round + 1)
        line = tuple(tuple(e.pick for e in story if isinstance(e, Kept) and e.round == n) for n in rounds)
        lacks = list(play_out(stages_left(island), island.camp, line))
        for prospect in finish(forecast(view_of(island))):
            first = next((lack for lack in lacks if lack.need is prospect.need), None)
            claims[prospect.verdict].append(Claim(100 * prospect.chance, first is None))
            if first and prospect.trouble and prospect.need is not Need.SEATS:
                errors.append(abs(first.round - prospect.trouble.round))
    for verdict, made in claims.items():
        yield checked(f"Held out where the forecast said “{verdict}”, {_KINDS[winnable]}", made)
    near = 100 * fmean(error <= 1 for error in errors)
    name = f"Stores that ran out within a round of the forecast, {_KINDS[winnable]}"
    yield Figure(name, near, "%", note=f"of {len(errors):,}")


def checked(name: str, claims: list[Claim]) -> Figure:
    """How often claims came true. It should be what they said, within three points and the sample's noise."""
    if not claims:
        return Figure(name, None, note="never said")
    said = fmean(claim.percent for claim in claims)
    slack = 3 + 2 * sqrt(said * (100 - said) / len(claims))
    return Figure(
        name,
        100 * fmean(claim.came_true for claim in claims),
        "%",
        at_least=max(said - slack, 0),
        at_most=min(said + slack, 100),
        note=f"of {len(claims):,}; said {said:.1f}%",
    )


def _puzzles() -> Iterator[Figure]:
    """Their promises, checked by playing their records and not by the sums that made them."""
    chance = Chance(0)
    records = [finish(make_puzzle(seed, grade)) for grade in GRADES for seed in range(_PUZZLES_A_GRADE)]
    islands: list[Island] = [Match.replay(record).state for record in records]
    note = f"of {len(islands)}"
    lines = [finish(winning_line(island)) for island in islands]
    solved = [reduce(play_round, line or (), i).ending for line, i in zip(lines, islands, strict=True)]
    yield Figure(
        "Puzzles that can be won",
        100 * fmean(bool(end and end.won) for end in solved),
        "%",
        at_least=100,
        note=note,
    )
    yield Figure(
        "Puzzles won by a greedy player",
        100 * fmean(_wins(i, greedy) for i in islands),
        "%",
        at_most=0,
        note=note,
    )
    easiest = max(finish(random_odds(stages_left(i), i.camp)) for i in islands)
    yield Figure("Exact odds of random play in the easiest puzzle", 100 * easiest, "%", at_most=10, note=note)
    lucky = (_wins(i, lambda view: chance.pick(view.choices)) for i in islands for _ in range(_RANDOM_TRIES))
    note += f", {_RANDOM_TRIES} tries each"
    yield Figure("Random tries that win a puzzle", 100 * fmean(lucky), "%", at_most=10, note=note)


def _timed(name: str, works: list[Work[object]], at_most: float | None = None) -> Figure:
    times = []
    for work in works:
        start = time.process_time()
        finish(work)
        times.append(1000 * (time.process_time() - start))
    note = f"p95 {p95(times):.0f} ms, of {len(times)}"
    return Figure(f"{name} in CPython, median", median(times), "ms", at_most=at_most, note=note)


def _times() -> Iterator[Figure]:
    for grade in GRADES:
        yield _timed(f"A puzzle of grade {grade}", [make_puzzle(seed, grade) for seed in range(_TIMED)], 500)
    for level, stores in LEVELS.items():
        wins = [_solved(_dealt(number, stores, winnable=True)) for number in range(_TIMED)]
        yield _timed(f"Par, {level},", [par(islands) for islands in wins])
        yield _timed(f"A forecast, {level},", [forecast(view_of(i)) for game in wins[:10] for i in game[:-1]])


def _solved(island: Island) -> list[Island]:
    line = finish(winning_line(island))
    assert line
    return _played(island, lambda view: line[view.round - 1])

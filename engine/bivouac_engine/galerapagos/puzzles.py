"""Puzzles: the last rounds of a real game, which take thought to win."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf, prod
from typing import NamedTuple

from ..chance import Chance
from ..codes import SEEDS, DealCode
from ..deals import dealing
from ..record import Record
from ..work import Work
from .camp import Camp, Need
from .choices import write_move
from .endgames import guessing_odds, random_odds
from .game import GAME
from .habits import greedy, play_out, sensible_choices
from .lookahead import Line, stages_left
from .luck import Days, shuffle
from .pieces import FULL_STORE, ROUNDS
from .rounds import Island, land, play_round
from .view import view_of

MOST_RANDOM_ODDS = 0.1
PEARLS_TO_CLIMB = 4


class Hardness(NamedTuple):
    """What a grade asks. Tries are those that a guesser would need on average: see `guessing_odds`."""

    rounds: int
    more_tries_than: float
    most_tries: float


GRADES = {
    1: Hardness(2, 1, 3),
    2: Hardness(3, 3, 6),
    3: Hardness(3, 6, 11),
    4: Hardness(4, 11, 17),
    5: Hardness(4, 17, inf),
}


def grade_reached(pearls: Mapping[int, int]) -> int:
    """The one above the hardest grade at which enough pearls have been earned."""
    passed = max((grade for grade in GRADES if pearls.get(grade, 0) >= PEARLS_TO_CLIMB), default=0)
    return min(passed + 1, max(GRADES))


def make_puzzle(seed: int, grade: int) -> Work[Record]:
    """A record that stops where the puzzle begins. Raises `KeyError` unless the grade is one of `GRADES`.

    It plays a shuffle sensibly but at random, from the least stores that let this line win. With nothing to
    spare, few other endings do.
    """
    hardness, chance = GRADES[grade], Chance(seed)
    played = ROUNDS - hardness.rounds
    while True:
        yield
        deal_seed = chance.below(SEEDS)
        days = shuffle(Chance(deal_seed))
        options = [sensible_choices(day.wreck) for day in days]
        if prod(map(len, options[played:])) <= hardness.more_tries_than:
            continue
        line = tuple(map(chance.pick, options))
        if not (start := _leanest_start(days, line)):
            continue
        island = land(days, start)
        for choice in line[:played]:
            island = play_round(island, choice)
        if (yield from _is_puzzle(island, hardness)):
            setup = {"water": start.water, "food": start.food}
            record = yield from dealing(DealCode.new(GAME.name, setup, deal_seed))
            notes = {"corner": "puzzle", "given": played, "grade": grade}
            return replace(record, moves=tuple(map(write_move, line[:played])), notes=notes)


def _leanest_start(days: Days, line: Line) -> Camp | None:
    """Stores that are just enough for this line to win, if any are."""
    start = Camp(0, 0)
    while max(start) <= FULL_STORE:
        island = land(days, start)
        lacks = list(play_out(stages_left(island), island.camp, line))
        water, food, wood = (sum(lack.amount for lack in lacks if lack.need is need) for need in Need)
        if wood:
            return None
        if not lacks:
            return start
        start = Camp(start.water + water, start.food + food)
    return None


def _is_puzzle(island: Island, hardness: Hardness) -> Work[bool]:
    stages = stages_left(island)
    tries = round(1 / (yield from guessing_odds(stages, island.camp)), 6)
    if not hardness.more_tries_than < tries <= hardness.most_tries or _greed_wins(island):
        return False
    return (yield from random_odds(stages, island.camp)) <= MOST_RANDOM_ODDS


def _greed_wins(island: Island) -> bool:
    while not (ending := island.ending):
        island = play_round(island, greedy(view_of(island)))
    return ending.won

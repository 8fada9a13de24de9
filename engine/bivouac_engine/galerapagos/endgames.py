"""The last rounds of a game, face up: the odds of playing them blindly, and how a wrong line fails."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..work import Work
from .camp import Camp, Need, fish_caught, nightly_cost, raid, water_collected, wood_cut
from .habits import sensible_choices
from .hindsight import Slip, look_back
from .lookahead import (
    Line,
    Shortfall,
    Stages,
    dusk,
    first_lack,
    morning,
    night,
    shortfalls,
    stages_left,
    survives,
)
from .luck import Balls
from .pieces import FULL_STORE, SAILING, SPIRIT_ROUNDS, WOOD_A_SEAT, Ball, Card, Stores
from .rounds import Island
from .solver import Options, every_choice, winning_line

_CAMPS_A_SLICE = 20


class OpenDay(NamedTuple):
    """A round, face up. Today's morning and raids are already past."""

    round: int
    weather: int
    wreck: tuple[Card, ...]
    fish: Balls
    """Two if the rod is held or can be by then. The second counts only with the rod."""
    wood: Ball
    coffee: Balls
    """Empty unless coffee is among the cards. The second, if given, counts only for fishing with the rod."""
    raids: tuple[int, ...]
    """Their numbers, from 1 to 6. A plate still stops one."""
    spirits: bool


class Promise(NamedTuple):
    """What a round to come gives and takes, before any card is kept."""

    day: OpenDay
    water: int
    food: int
    wood: int
    raids: tuple[dict[str, int], ...]
    """What each takes, by need: nothing, if a plate stops it."""
    night: Stores
    """The rations, and the spirits' share."""


class Refutation(NamedTuple):
    slip: Slip
    line: Line
    """The choices that hold out best from where the player stands. Empty once the game is over."""
    trouble: Shortfall
    """The first thing that fails, even so."""


def face_up(island: Island) -> tuple[OpenDay, ...]:
    """Today and each round to come, with only the balls that can matter."""
    days, rod = [], island.camp.rod
    for number, day, raids in stages_left(island):
        fish = day.fish[: 1 + rod]
        rod = rod or Card.ROD in day.wreck
        coffee = day.coffee[: 1 + rod] if Card.COFFEE in day.wreck else ()
        spirits = number in SPIRIT_ROUNDS
        days.append(OpenDay(number, day.weather, day.wreck, fish, day.wood, coffee, tuple(raids), spirits))
    return tuple(days)


def promises(days: Sequence[OpenDay], gear: Camp) -> Iterator[Promise]:
    """With the gear of this camp, and stores that can bear every loss."""
    for day in days:
        raids = []
        for number in day.raids:
            full = gear._replace(water=FULL_STORE, food=FULL_STORE, wood=FULL_STORE)
            gear = raid(full, number)
            raids.append(
                {need.value: lost for need in Need if (lost := full.amount(need) - gear.amount(need))}
            )
        yield Promise(
            day,
            water_collected(day.weather, gear.flask),
            fish_caught(day.fish, gear.rod),
            wood_cut(day.wood, gear.axe),
            tuple(raids),
            nightly_cost(day.round),
        )


def running_totals(days: Sequence[OpenDay], camp: Camp) -> Iterator[Camp]:
    """The camp after each of these rounds if no more cards are kept, from today's before its rations.

    A store goes below zero by what the cards will have to make up.
    """
    today, *ahead = days
    tonight = nightly_cost(today.round)
    water, food, wood = camp.water - tonight.water, camp.food - tonight.food, camp.wood
    yield Camp(water, food, wood)
    for promise in promises(ahead, camp):
        stolen = sum(map(Counter, promise.raids), Counter[str]())
        water = min(water + promise.water, FULL_STORE) - stolen[Need.WATER] - promise.night.water
        food = min(food + promise.food, FULL_STORE) - stolen[Need.FOOD] - promise.night.food
        wood = max(wood + promise.wood - stolen[Need.SEATS] * WOOD_A_SEAT, 0)
        yield Camp(water, food, wood)


def random_odds(stages: Stages, camp: Camp) -> Work[float]:
    """The exact chance of winning by legal moves drawn at random."""
    return _odds(stages, camp, every_choice, wary=False)


def guessing_odds(stages: Stages, camp: Camp) -> Work[float]:
    """The same for a guesser who wastes no card and heeds the warning on a choice that loses at once."""
    return _odds(stages, camp, sensible_choices, wary=True)


def _odds(stages: Stages, start: Camp, options: Options, wary: bool) -> Work[float]:
    chances: dict[Camp, float] = {start: 1}
    for place, stage in enumerate(stages):
        before, chances = chances, defaultdict(float)
        for count, (camp, chance) in enumerate(before.items(), 1):
            ready = morning(stage, camp) if place else camp
            choices = options(stage.day.wreck)
            alive = [rested for choice in choices if (rested := survives(stage, ready, choice))]
            for rested in alive:
                chances[rested] += chance / len(alive if wary else choices)
            if count % _CAMPS_A_SLICE == 0:
                yield
    return sum(chances.values())


def refute(islands: Sequence[Island]) -> Work[Refutation | None]:
    """Where a line went wrong and how it fails. `None` while it can be won, and if it never could be.

    `islands` holds the game at each choice from the first of the endgame, then as it now stands.
    """
    now = islands[-1]
    if (yield from winning_line(now)) is not None or not (slip := (yield from look_back(islands)).slip):
        return None
    if now.ending:
        return Refutation(slip, (), first_lack(now.ending))
    return Refutation(slip, *(yield from _last_stand(stages_left(now), now.camp)))


def _last_stand(stages: Stages, start: Camp) -> Work[tuple[Line, Shortfall]]:
    """In a lost game, the line that lasts longest and then lacks least, with what it lacks."""
    lines: dict[Camp, Line] = {start: ()}
    ends: list[tuple[Line, list[Shortfall]]] = []
    for place, stage in enumerate(stages):
        before, lines, ends = lines, {}, []
        for count, (camp, line) in enumerate(before.items(), 1):
            ready = morning(stage, camp) if place else camp
            for choice in every_choice(stage.day.wreck):
                if rested := night(stage, ready, choice):
                    lines.setdefault(rested, (*line, choice))
                else:
                    ends.append(((*line, choice), shortfalls(stage.round, dusk(stage.day, ready, choice))))
            if count % _CAMPS_A_SLICE == 0:
                yield
        if not lines:
            break
    ends = [(line, shortfalls(SAILING, camp)) for camp, line in lines.items()] or ends
    line, lacks = min(ends, key=lambda end: sum(lack.amount for lack in end[1]))
    return line, lacks[0]

"""Rounds without their story, for those who play thousands: telling it costs more than the rules do."""

from collections.abc import Iterable
from typing import NamedTuple

from . import camp as rules
from .camp import Camp, Loner, Need
from .choices import Choice
from .events import Ended
from .luck import Day
from .pieces import CASTAWAYS, RATIONS, ROUNDS, SAILING, SPIRIT_ROUNDS, WOOD_A_SEAT
from .rounds import Island

Line = tuple[Choice, ...]


class Stage(NamedTuple):
    """A round, with all its luck known."""

    round: int
    day: Day
    raids: range
    """The numbers of the raids that it brings. No choice changes them."""


Stages = tuple[Stage, ...]
"""Rounds in a row. The first stands at its choice, with its morning and its raids behind it."""


class Shortfall(NamedTuple):
    need: Need
    amount: int
    """What is lacking, in water, food or wood."""
    round: int
    """The round whose rations can't be paid, or `SAILING`."""


def stages_from(number: int, today: Day, loner: Loner, ahead: Iterable[Day]) -> Stages:
    """`loner` already holds today's weapons."""
    stages, made = [Stage(number, today, range(0))], loner.raids
    for day in ahead:
        loner = loner.armed_with(day.wreck)
        before, made = made, loner.raids
        stages.append(Stage(number + len(stages), day, range(before + 1, made + 1)))
    return tuple(stages)


def stages_left(island: Island) -> Stages:
    return stages_from(island.round, island.today, island.loner, island.days[island.round :])


def morning(stage: Stage, camp: Camp) -> Camp:
    """The camp at a round's choice."""
    day = stage.day
    camp = camp.gain(
        rules.water_collected(day.weather, camp.flask),
        rules.fish_caught(day.fish, camp.rod),
        rules.wood_cut(day.wood, camp.axe),
    )
    for raid in stage.raids:
        camp = rules.raid(camp, raid)
    return camp


def dusk(day: Day, camp: Camp, choice: Choice) -> Camp:
    """The camp before rations."""
    for pick in choice:
        camp = rules.keep(camp, pick, day)
    return camp


def night(stage: Stage, camp: Camp, choice: Choice) -> Camp | None:
    """The camp at the end of a round, or `None` if rations can't be paid."""
    fed = rules.eat(dusk(stage.day, camp, choice))
    return rules.haunt(fed) if fed and stage.round in SPIRIT_ROUNDS else fed


def survives(stage: Stage, camp: Camp, choice: Choice) -> Camp | None:
    """The same, but `None` too if the round is the last and the castaways can't sail."""
    rested = night(stage, camp, choice)
    return None if rested and stage.round == ROUNDS and rules.short_of_sailing(rested) else rested


def shortfalls(number: int, camp: Camp) -> list[Shortfall]:
    """What a camp lacks for a round's rations, or for `SAILING`."""
    due = (CASTAWAYS, CASTAWAYS, CASTAWAYS * WOOD_A_SEAT) if number == SAILING else (*RATIONS, 0)
    return [
        Shortfall(need, wanted - held, number)
        for need, wanted, held in zip(Need, due, camp, strict=False)
        if held < wanted
    ]


def first_lack(loss: Ended) -> Shortfall:
    return shortfalls(loss.round if loss.at_rations else SAILING, loss.after)[0]

"""The order of a camp chief's round: the orders, the jungle, then the printed game's wreck and evening."""

from enum import StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from ..camp import Camp, Loner
from ..choices import Choice, Orders
from ..events import Dawned, Ended, Ventured
from ..luck import Balls, Days
from ..pieces import BAG, HANDS, ROUNDS, Ball, Chore
from ..rounds import Island, do_chore, end_round, search_wreck
from .draws import Draws

WHITE_BALLS = len(BAG) - 1


class Task(StrEnum):
    """What the chief has to decide."""

    ORDERS = "orders"
    JUNGLE = "jungle"
    WRECK = "wreck"


class ChiefIsland(NamedTuple):
    """The whole state of a camp chief's game."""

    island: Island
    draws: tuple[Draws, ...]
    dawn: Dawned
    task: Task = Task.ORDERS
    drawn: Balls = ()
    """In the jungle, today."""

    @property
    def today(self) -> Draws:
        return self.draws[self.island.round - 1]

    @property
    def ending(self) -> Ended | None:
        return self.island.ending


@cache
def orders_for(hands: int) -> tuple[Orders, ...]:
    return tuple(Orders(*sent) for sent in product(range(hands + 1), repeat=len(Chore)) if sum(sent) == hands)


def hands_after(drawn: Balls) -> int:
    """Tomorrow's. Whoever met the snake rests for a day."""
    return HANDS - (Ball.BLACK in drawn)


def after_venture(camp: Camp, ball: Ball, wood_at_dawn: int) -> Camp:
    return camp.gain(wood=wood_at_dawn - camp.wood if ball is Ball.BLACK else ball.number)


def can_go_deeper(drawn: Balls) -> bool:
    return Ball.BLACK not in drawn and len(drawn) < WHITE_BALLS


def land(days: Days, draws: tuple[Draws, ...], camp: Camp) -> ChiefIsland:
    return _next_morning(Island(days, 0, camp, Loner()), draws, HANDS)


def _next_morning(island: Island, draws: tuple[Draws, ...], hands: int) -> ChiefIsland:
    island = island._replace(round=island.round + 1)
    tomorrow = island.days[island.round].weather if island.round < ROUNDS else None
    dawn = Dawned(island.round, island.camp, island.camp, island.today.weather, tomorrow, hands)
    return ChiefIsland(island.after(dawn), draws, dawn)


def send(state: ChiefIsland, orders: Orders) -> ChiefIsland:
    island = state.island
    for _ in range(orders.water):
        island = do_chore(island, Chore.WATER, ())
    for pair in state.today.fish[: orders.fish]:
        island = do_chore(island, Chore.FISH, pair)
    for ball in state.today.wood[: orders.wood]:
        island = do_chore(island, Chore.WOOD, (ball,))
    state = state._replace(island=island, task=Task.JUNGLE)
    return state if orders.wood else come_back(state)


def go_deeper(state: ChiefIsland) -> ChiefIsland:
    island, ball = state.island, state.today.deeper[len(state.drawn)]
    after = after_venture(island.camp, ball, state.dawn.before.wood)
    island = island.after(Ventured(island.round, island.camp, after, ball))
    state = state._replace(island=island, drawn=(*state.drawn, ball))
    return state if can_go_deeper(state.drawn) else come_back(state)


def come_back(state: ChiefIsland) -> ChiefIsland:
    return state._replace(island=search_wreck(state.island), task=Task.WRECK)


def keep(state: ChiefIsland, choice: Choice) -> ChiefIsland:
    island = end_round(state.island, choice)
    if island.ending:
        return state._replace(island=island)
    return _next_morning(island, state.draws, hands_after(state.drawn))

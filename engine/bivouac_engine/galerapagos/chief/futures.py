"""The ways in which a camp chief's game may go on, imagined from the player's view alone."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from ...chance import Chance
from ..camp import nightly_cost
from ..futures import reshuffles
from ..lookahead import Stage, Stages, stages_from
from ..luck import PAIRS, Balls, Day
from ..pieces import BAG, CASTAWAYS, HANDS, LOOT, PROVISIONS, RAIDS, WOOD_A_SEAT, Ball, Card
from .draws import Draws
from .view import ChiefView

_POOL = 360
_KEPT = 0.8
"""The share of the wreck's good cards that a player can count on."""
_GEAR = frozenset((Card.AXE, Card.ROD, Card.FLASK))
_WET = 2


class Ahead(NamedTuple):
    """What a chief can tell in the morning of the rest of the game. It owes nothing to the cards' order."""

    water: float
    """Still to be paid, the voyage included, less what the wreck will give. Food and wood are alike."""
    food: float
    wood: float
    rain: int
    """The weather of the wet days after this one, added up."""
    gear: frozenset[Card]
    """Still in the wreck."""


class Shift(NamedTuple):
    """A camp chief's round, with all its luck known."""

    stage: Stage
    draws: Draws
    ahead: Ahead


Future = tuple[Shift, ...]


def futures(view: ChiefView, seed: int = 0) -> Iterator[Future]:
    """Endless ends to a game, each as likely as the real one. One view always gives the same ones."""
    chance, pool = Chance(seed), _pool()
    known = [view.weather] if view.dawn.tomorrow is None else [view.weather, view.dawn.tomorrow]
    whites: list[Ball] = [ball for ball in view.bag if ball is not Ball.BLACK]
    for count, (skies, hands) in enumerate(reshuffles(view, chance)):
        wrecks = [view.wreck, *hands] if view.wreck else hands
        lucks = [chance.pick(pool) for _ in wrecks]
        days = [
            Day(sky, wreck, draws.fish[0], draws.wood[0], coffee)
            for sky, wreck, (draws, coffee) in zip(known + skies, wrecks, lucks, strict=False)
        ]
        loner = view.loner if view.wreck else view.loner.armed_with(wrecks[0])
        today, *later = stages_from(view.round, days[0], loner, days[1:])
        stages = (today._replace(raids=range(view.loner.raids + 1, loner.raids + 1)), *later)
        # The snake takes each place in turn, so that today's risk is exact in a small sample.
        bag = chance.shuffled(whites)
        bag.insert(count % (len(bag) + 1), Ball.BLACK)
        draws = [lucks[0][0]._replace(deeper=(*view.drawn, *bag)), *(draws for draws, _ in lucks[1:])]
        yield tuple(map(Shift, stages, draws, _looking_ahead(stages)))


@cache
def _pool() -> list[tuple[Draws, Balls]]:
    """Rounds' balls, with coffee's. Each draw comes as often as it should, and one pick does for a dozen."""
    chance = Chance(0)

    def evenly(draws: tuple[Balls, ...]) -> list[Balls]:
        return chance.shuffled(draws * (_POOL // len(draws)))

    fish = zip(*(evenly(PAIRS) for _ in range(HANDS)), strict=True)
    wood = zip(*(chance.shuffled(BAG * (_POOL // len(BAG))) for _ in range(HANDS)), strict=True)
    deeper = evenly(tuple(dict.fromkeys(permutations(BAG))))
    return list(zip(map(Draws, fish, wood, deeper), evenly(PAIRS), strict=True))


def _looking_ahead(stages: Stages) -> list[Ahead]:
    """For each morning, counted back from the voyage."""
    water = food = float(CASTAWAYS)
    wood = float(CASTAWAYS * WOOD_A_SEAT)
    rain, gear = 0, frozenset[Card]()
    mornings = []
    for number, day, raids in reversed(stages):
        more_water, more_food, more_wood, tools = _costs(number, day.wreck, raids)
        water, food, wood, gear = water + more_water, food + more_food, wood + more_wood, gear | tools
        mornings.append(Ahead(water, food, wood, rain, gear))
        rain += day.weather * (day.weather >= _WET)
    return mornings[::-1]


@cache
def _costs(number: int, wreck: tuple[Card, ...], raids: range) -> tuple[float, float, float, frozenset[Card]]:
    """A round's water, food and wood, less its cards; and the gear among them."""
    night, lootings = nightly_cost(number), len(raids) - (RAIDS in raids) - _KEPT * wreck.count(Card.PLATE)
    gifts = [PROVISIONS[card] for card in wreck if card in PROVISIONS and min(PROVISIONS[card]) == 0]
    return (
        night.water + lootings * LOOT.water - _KEPT * sum(gift.water for gift in gifts),
        night.food + lootings * LOOT.food - _KEPT * sum(gift.food for gift in gifts),
        WOOD_A_SEAT * ((RAIDS in raids) - wreck.count(Card.PLANK)),
        _GEAR.intersection(wreck),
    )

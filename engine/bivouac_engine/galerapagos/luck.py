"""All the chance of one game, round by round: drawn, written in a record, and read back."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple, TypeVar

from ..chance import Chance
from ..game import JsonObject
from ..refusals import BadRecord
from .pieces import BAG, CARDS_A_ROUND, HURRICANE, ROUNDS, WEATHER, WRECK, Ball, Card

T = TypeVar("T")
Balls = tuple[Ball, ...]

PAIRS: tuple[Balls, ...] = tuple(permutations(BAG, 2))
"""Every way to draw two balls without putting the first back, all equally likely."""


class Day(NamedTuple):
    """One round's luck. The second ball of a pair counts only when fishing with the rod."""

    weather: int
    wreck: tuple[Card, ...]
    fish: Balls
    wood: Ball
    coffee: Balls


Days = tuple[Day, ...]


def shuffle(chance: Chance, weather: Sequence[int] = WEATHER, wreck: Sequence[Card] = WRECK) -> Days:
    """Days made of these cards, with the hurricane last. Codes depend on the order of the draws."""
    skies = [*chance.shuffled(weather), HURRICANE]
    cards = chance.shuffled(wreck)
    return tuple(
        Day(sky, _hand(cards, index), chance.pick(PAIRS), chance.pick(BAG), chance.pick(PAIRS))
        for index, sky in enumerate(skies)
    )


def write_deal(days: Days) -> JsonObject:
    return {
        "weather": [day.weather for day in days],
        "wreck": [card.value for day in days for card in day.wreck],
        "balls": [
            {
                "fish": [ball.value for ball in day.fish],
                "wood": day.wood.value,
                "coffee": [ball.value for ball in day.coffee],
            }
            for day in days
        ],
    }


def read_deal(deal: JsonObject) -> Days:
    """Raises `BadRecord` unless the deal holds exactly the pieces in the box."""
    weather, wreck, balls = pile(deal, "weather", int), pile(deal, "wreck", str), pile(deal, "balls", dict)
    if sorted(weather[:-1]) != list(WEATHER) or weather[-1] != HURRICANE:
        raise BadRecord("deal-weather")
    if sorted(wreck) != sorted(WRECK):
        raise BadRecord("deal-wreck")
    if len(balls) != ROUNDS:
        raise BadRecord("deal-balls")
    cards = [Card(name) for name in wreck]
    return tuple(
        Day(
            sky,
            _hand(cards, index),
            read_pair(drawn.get("fish")),
            read_ball(drawn.get("wood")),
            read_pair(drawn.get("coffee")),
        )
        for index, (sky, drawn) in enumerate(zip(weather, balls, strict=True))
    )


def _hand(cards: list[Card], index: int) -> tuple[Card, ...]:
    return tuple(cards[index * CARDS_A_ROUND : (index + 1) * CARDS_A_ROUND])


def pile(deal: JsonObject, key: str, kind: type[T]) -> list[T]:
    """The list under `key`, or an empty one if it holds anything but `kind`."""
    values = deal.get(key)
    return values if isinstance(values, list) and all(type(value) is kind for value in values) else []


def read_ball(name: object) -> Ball:
    if not isinstance(name, str) or name not in BAG:
        raise BadRecord("deal-balls")
    return Ball(name)


def read_pair(names: object) -> Balls:
    if not isinstance(names, list) or (pair := tuple(map(read_ball, names))) not in PAIRS:
        raise BadRecord("deal-balls")
    return pair

"""The balls of a camp chief's deal: three hands' for each chore, and the jungle's."""

from typing import NamedTuple

from ...chance import Chance
from ...game import JsonObject
from ...refusals import BadRecord
from ..luck import PAIRS, Balls, Days, pile, read_ball, read_deal, read_pair, shuffle, write_deal
from ..pieces import BAG, HANDS


class Draws(NamedTuple):
    """One round's. The first hand at a chore takes the first entry, which is also the printed day's."""

    fish: tuple[Balls, ...]
    wood: Balls
    deeper: Balls
    """The whole bag, in the order in which it would be drawn."""


def draw_deal(chance: Chance) -> JsonObject:
    """A printed shuffle, with more balls. Codes depend on the order of the draws."""
    days = shuffle(chance)
    deal = write_deal(days)
    for day, balls in zip(days, deal["balls"], strict=True):
        others = range(HANDS - 1)
        balls["fish"] = [_names(day.fish), *(_names(chance.pick(PAIRS)) for _ in others)]
        balls["wood"] = _names((day.wood, *(chance.pick(BAG) for _ in others)))
        balls["deeper"] = _names(tuple(chance.shuffled(BAG)))
    return deal


def lay_out(deal: JsonObject) -> tuple[Days, tuple[Draws, ...]]:
    """Raises `BadRecord` unless the deal holds exactly the pieces in the box."""
    written = pile(deal, "balls", dict)
    draws = tuple(map(_read_draws, written))
    printed = [balls | {"fish": balls["fish"][0], "wood": balls["wood"][0]} for balls in written]
    return read_deal(deal | {"balls": printed}), draws


def _read_draws(balls: JsonObject) -> Draws:
    fish = tuple(map(read_pair, pile(balls, "fish", list)))
    wood, deeper = (tuple(map(read_ball, pile(balls, key, str))) for key in ("wood", "deeper"))
    if len(fish) != HANDS or len(wood) != HANDS or sorted(deeper) != sorted(BAG):
        raise BadRecord("deal-balls")
    return Draws(fish, wood, deeper)


def _names(balls: Balls) -> list[str]:
    return [ball.value for ball in balls]

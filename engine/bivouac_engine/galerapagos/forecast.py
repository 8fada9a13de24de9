"""Imagined ends to a game, played out by rule of thumb from the player's view alone."""

from functools import cache
from typing import NamedTuple

from ..chance import Chance
from . import camp as rules
from .camp import Camp, Need
from .choices import MOST_KEPT, Choice, Pick, offer_in
from .lookahead import morning, raids_by_day
from .luck import PAIRS, Day, Days, shuffle
from .pieces import CASTAWAYS, RATIONS, ROUNDS, SPIRIT_ROUNDS, WOOD_A_SEAT, Ball, Card, Chore
from .view import CampView

SAILING = ROUNDS + 1
"""Stands for the hurricane where a round is expected."""

_LIKED = (
    Card.FLASK,
    Card.AXE,
    Card.PLANK,
    Card.PLATE,
    Card.ROD,
    Card.COCONUT,
    Card.COFFEE,
    Card.BASKET,
    Card.SARDINES,
    Card.BOTTLE,
    Card.MILL,
    Card.SANDWICH,
)
_SPARE_FOOD = 8


class Future(NamedTuple):
    days: Days
    """Today, then the days to come."""
    raids: list[range]


class Shortfall(NamedTuple):
    need: Need
    amount: int
    """In water, food or wood."""
    round: int


def imagine(view: CampView, chance: Chance) -> Future:
    today = Day(view.weather, view.wreck, (), Ball.ONE, chance.pick(PAIRS))
    ahead = shuffle(chance, view.weather_deck, view.deck) if view.deck else ()
    return Future((today, *ahead), [range(0), *raids_by_day(view.loner, ahead)])


def play_out(view: CampView, choice: Choice, future: Future) -> list[Shortfall]:
    """Every shortage on the way; none is a win. Play goes on after one, to tell a near miss from a rout."""
    camp, shortfalls = view.camp, []
    for number, (day, raids) in enumerate(zip(*future, strict=True), view.round):
        if number > view.round:
            camp = morning(camp, day, raids)
            choice = rule_of_thumb(number, camp, day)
        for pick in choice:
            camp = rules.keep(camp, pick, day)
        fed = rules.eat(camp)
        if fed is None:
            if camp.water < RATIONS.water:
                shortfalls.append(Shortfall(Need.WATER, RATIONS.water - camp.water, number))
            if camp.food < RATIONS.food:
                shortfalls.append(Shortfall(Need.FOOD, RATIONS.food - camp.food, number))
            fed = camp.gain(-RATIONS.water, -RATIONS.food)
        camp = rules.haunt(fed) if number in SPIRIT_ROUNDS else fed
    lacking = (CASTAWAYS - camp.water, CASTAWAYS - camp.food, CASTAWAYS * WOOD_A_SEAT - camp.wood)
    return shortfalls + [
        Shortfall(need, amount, SAILING) for need, amount in zip(Need, lacking, strict=True) if amount > 0
    ]


def rule_of_thumb(number: int, camp: Camp, day: Day) -> Choice:
    chore = _most_pressing(number, camp, day) if Card.COFFEE in day.wreck else None
    return _favourites(day.wreck, chore, Card.MILL in day.wreck and camp.food >= _SPARE_FOOD)


def _most_pressing(number: int, camp: Camp, day: Day) -> Chore:
    if camp.food < RATIONS.food:
        return Chore.FISH
    wood_a_round = 3.5 if camp.axe else 2
    raft_is_safe = camp.wood + wood_a_round * (ROUNDS - number) >= (CASTAWAYS + 1) * WOOD_A_SEAT
    if day.weather and (raft_is_safe or camp.water < RATIONS.water or day.weather * (1 + camp.flask) > 2):
        return Chore.WATER
    return Chore.FISH if raft_is_safe else Chore.WOOD


@cache
def _favourites(wreck: tuple[Card, ...], chore: Chore | None, food_to_mill: bool) -> Choice:
    offer = offer_in(wreck)
    liked = [card for card in offer if card in _LIKED and (food_to_mill or card is not Card.MILL)]
    kept = sorted(liked, key=_LIKED.index)[:MOST_KEPT] or sorted(offer)[:1]
    return tuple(Pick(card, chore if card is Card.COFFEE else None) for card in kept)

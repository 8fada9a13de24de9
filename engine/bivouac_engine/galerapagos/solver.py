"""Whether a deal can be won by someone who knows every card and ball. The answer is exact.

A depth-first search plays the real rules. It remembers the camps that failed, and gives up on a camp as soon
as water, food or wood would fall short even if every later choice were made for that one need alone.
"""

from ..chance import Chance
from ..refusals import BadRecord
from ..work import Work
from . import camp as rules
from .camp import Camp, Loner
from .choices import Choice, choices_from, offer_in
from .lookahead import morning, night, raids_by_day
from .luck import Days, shuffle
from .pieces import (
    CASTAWAYS,
    LOOT,
    MILLED,
    OFFERING,
    PROVISIONS,
    RAIDS,
    RATIONS,
    ROUNDS,
    SPIRIT_ROUNDS,
    WOOD_A_SEAT,
    Card,
)
from .rounds import Island

MOST_SHUFFLES = 1000
"""Part of what a code means: with another limit, some codes would deal differently."""
_CAMPS_A_SLICE = 20

Line = tuple[Choice, ...]


def winnable_shuffle(camp: Camp, chance: Chance) -> Work[Days]:
    """The first shuffle that can be won. Any exact solver picks the same one. Raises `BadRecord`."""
    for _ in range(MOST_SHUFFLES):
        days = shuffle(chance)
        if (yield from Search(days).from_dawn(1, camp)) is not None:
            return days
        yield
    raise BadRecord("no-winnable-deal", shuffles=MOST_SHUFFLES, water=camp.water, food=camp.food)


def winning_line(island: Island) -> Work[Line | None]:
    """Choices that win from here, or `None` if there are none."""
    if island.ending:
        return () if island.ending.won else None
    return (yield from Search(island.days).from_choice(island.round, island.camp))


class Search:
    def __init__(self, days: Days) -> None:
        self._days = days
        self._raids = raids_by_day(Loner(), days)
        self._failed: set[tuple[int, Camp]] = set()

    def from_dawn(self, number: int, camp: Camp) -> Work[Line | None]:
        if number > ROUNDS:
            return None if rules.short_of_sailing(camp) else ()
        if (number, camp) in self._failed:
            return None
        line = None
        if self._has_hope(number, camp):
            line = yield from self.from_choice(
                number, morning(camp, self._days[number - 1], self._raids[number - 1])
            )
        if line is None:
            self._failed.add((number, camp))
            if len(self._failed) % _CAMPS_A_SLICE == 0:
                yield
        return line

    def from_choice(self, number: int, camp: Camp) -> Work[Line | None]:
        day = self._days[number - 1]
        # Pairs come last in the list, and are more often right.
        for choice in reversed(choices_from(offer_in(day.wreck))):
            rested = night(number, camp, day, choice)
            if rested and (line := (yield from self.from_dawn(number + 1, rested))) is not None:
                return (choice, *line)
        return None

    def _has_hope(self, first: int, camp: Camp) -> bool:
        """Play on as if every good card could be kept, no bad one had to be, and coffee did all three chores.

        The mill costs no food, and the basket is spent once for water and once for food. Real play never
        does better, so a camp that fails here is lost.
        """
        water, food, wood, plates, basket, axe, rod, flask = camp
        water_basket = food_basket = basket
        for number in range(first, ROUNDS + 1):
            day = self._days[number - 1]
            water += rules.water_collected(day.weather, flask)
            food += rules.fish_caught(day.fish, rod)
            wood += rules.wood_cut(day.wood, axe)
            for raid in self._raids[number - 1]:
                if plates:
                    plates -= 1
                elif raid == RAIDS:
                    # A camp with less wood might have no seat to lose, and keep its spare wood.
                    wood = max(wood - WOOD_A_SEAT, min(wood, WOOD_A_SEAT - 1))
                else:
                    water, food = max(water - LOOT.water, 0), max(food - LOOT.food, 0)
            for card in day.wreck:
                if card in PROVISIONS:
                    gift = PROVISIONS[card]
                    water, food = water + max(gift.water, 0), food + max(gift.food, 0)
            wreck = day.wreck
            axe, rod, flask = axe or Card.AXE in wreck, rod or Card.ROD in wreck, flask or Card.FLASK in wreck
            plates += wreck.count(Card.PLATE)
            water += MILLED * (Card.MILL in wreck)
            wood += WOOD_A_SEAT * (Card.PLANK in wreck)
            if Card.BASKET in wreck:
                water_basket = food_basket = True
            if Card.COFFEE in wreck:
                water += rules.water_collected(day.weather, flask)
                food += rules.fish_caught(day.coffee, rod)
                wood += rules.wood_cut(day.coffee[0], axe)
            if water < RATIONS.water:
                if not water_basket:
                    return False
                water_basket = False
            if food < RATIONS.food:
                if not food_basket:
                    return False
                food_basket = False
            spirits = number in SPIRIT_ROUNDS
            water = max(water - RATIONS.water - OFFERING.water * spirits, 0)
            food = max(food - RATIONS.food - OFFERING.food * spirits, 0)
        return min(water, food, wood // WOOD_A_SEAT) >= CASTAWAYS

"""The most that a camp could take aboard, if no choice cost anything. It tells a search when to give up."""

from functools import cache

from . import camp as rules
from .camp import Camp
from .lookahead import Stages
from .pieces import (
    CASTAWAYS,
    FULL_STORE,
    LOOT,
    MILLED,
    OFFERING,
    PROVISIONS,
    RAIDS,
    RATIONS,
    SPIRIT_ROUNDS,
    WOOD_A_SEAT,
    Card,
)


def most_aboard(stages: Stages, camp: Camp) -> int:
    """Rations aboard if every good card were kept, no bad one, and coffee did all three chores; 0 if lost.

    The mill costs no food, and the basket is spent once for water and once for food. Real play never does
    better. Searches spend most of their time here, so it counts in plain numbers.
    """
    water, food, wood, plates, basket, axe, rod, flask = camp
    water_basket = food_basket = basket
    drunk, eaten = RATIONS
    first = stages[0].round
    for number, day, raids in stages:
        if number > first:
            water += rules.water_collected(day.weather, flask)
            food += rules.fish_caught(day.fish, rod)
            wood += rules.wood_cut(day.wood, axe)
            for raid in raids:
                if plates:
                    plates -= 1
                elif raid == RAIDS:
                    # A camp with less wood might have no seat to lose, and keep its spare wood.
                    wood = max(wood - WOOD_A_SEAT, min(wood, WOOD_A_SEAT - 1))
                else:
                    water, food = max(water - LOOT.water, 0), max(food - LOOT.food, 0)
        more_water, more_food, gear, coffee = _gifts(day.wreck)
        water, food = water + more_water, food + more_food
        if gear:
            wood, plates = wood + gear.wood, plates + gear.plates
            axe, rod, flask = axe or gear.axe, rod or gear.rod, flask or gear.flask
            water_basket, food_basket = water_basket or gear.basket, food_basket or gear.basket
        if coffee:
            water += rules.water_collected(day.weather, flask)
            food += rules.fish_caught(day.coffee, rod)
            wood += rules.wood_cut(day.coffee[0], axe)
        water, food = water - drunk, food - eaten
        if water < 0:
            if not water_basket:
                return 0
            water, water_basket = 0, False
        if food < 0:
            if not food_basket:
                return 0
            food, food_basket = 0, False
        if number in SPIRIT_ROUNDS:
            water, food = max(water - OFFERING.water, 0), max(food - OFFERING.food, 0)
    if min(water, food, wood // WOOD_A_SEAT) < CASTAWAYS:
        return 0
    return min(water, FULL_STORE - drunk) + min(food, FULL_STORE - eaten)


@cache
def _gifts(wreck: tuple[Card, ...]) -> tuple[int, int, Camp | None, bool]:
    """All the good in three cards: water, food, any gear or plank, and whether there is coffee."""
    provisions = [PROVISIONS[card] for card in wreck if card in PROVISIONS]
    water = sum(max(stores.water, 0) for stores in provisions) + MILLED * wreck.count(Card.MILL)
    food = sum(max(stores.food, 0) for stores in provisions)
    held = (card in wreck for card in (Card.BASKET, Card.AXE, Card.ROD, Card.FLASK))
    gear = Camp(0, 0, WOOD_A_SEAT * wreck.count(Card.PLANK), wreck.count(Card.PLATE), *held)
    return water, food, gear if any(gear) else None, Card.COFFEE in wreck

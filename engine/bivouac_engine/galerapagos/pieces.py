"""What is in the box, and the numbers on the solo sheet."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple


class Card(StrEnum):
    REVOLVER = "revolver"
    CARTRIDGE = "cartridge"
    BOTTLE = "bottle"
    SANDWICH = "sandwich"
    COCONUT = "coconut"
    SARDINES = "sardines"
    STAGNANT = "stagnant"
    ROTTEN = "rotten"
    MILL = "mill"
    COFFEE = "coffee"
    PLATE = "plate"
    BASKET = "basket"
    AXE = "axe"
    ROD = "rod"
    FLASK = "flask"
    PLANK = "plank"


class Ball(StrEnum):
    ONE = "1"
    TWO = "2"
    BLACK = "black"

    @cached_property
    def number(self) -> int:
        return 3 if self == "black" else int(self)


class Chore(StrEnum):
    """The first three steps of a round, in order."""

    WATER = "water"
    FISH = "fish"
    WOOD = "wood"


class Stores(NamedTuple):
    water: int = 0
    food: int = 0


COPIES = dict.fromkeys(Card, 1) | {
    Card.REVOLVER: 3,
    Card.CARTRIDGE: 6,
    Card.BOTTLE: 7,
    Card.SANDWICH: 7,
    Card.PLATE: 2,
}
WRECK = tuple(card for card, copies in COPIES.items() for _ in range(copies))
WEAPONS = (Card.REVOLVER, Card.CARTRIDGE)
PROVISIONS = {
    Card.BOTTLE: Stores(water=1),
    Card.SANDWICH: Stores(food=1),
    Card.COCONUT: Stores(water=3),
    Card.SARDINES: Stores(food=3),
    Card.STAGNANT: Stores(water=-1),
    Card.ROTTEN: Stores(food=-1),
}
BAG = (Ball.ONE, Ball.ONE, Ball.ONE, Ball.TWO, Ball.TWO, Ball.BLACK)
WEATHER = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3)
HURRICANE = 2

ROUNDS = 12
SAILING = ROUNDS + 1
"""Stands for the hurricane where a round is expected."""
CARDS_A_ROUND = 3
SPIRIT_ROUNDS = (2, 4, 6, 8, 10, 11)
RAIDS = 6
CASTAWAYS = 5
HANDS = 3
"""The castaways who do chores. Of the other two, one searches the wreck and one shares out the rations."""
WOOD_A_SEAT = 6
FULL_STORE = 36
MILLED = 2
RATIONS = Stores(water=3, food=2)
LOOT = Stores(water=3, food=2)
OFFERING = Stores(water=1, food=1)

LEVELS = {"stocked": Stores(24, 18), "provisioned": Stores(18, 14), "sheet": Stores(12, 10)}

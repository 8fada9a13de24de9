"""What the castaways have, and what each rule does to it."""

from enum import StrEnum
from operator import ge
from typing import NamedTuple

from .choices import Pick
from .luck import Balls, Day
from .pieces import (
    CASTAWAYS,
    COPIES,
    FULL_STORE,
    LOOT,
    MILLED,
    OFFERING,
    PROVISIONS,
    RAIDS,
    RATIONS,
    SPIRIT_ROUNDS,
    WOOD_A_SEAT,
    Ball,
    Card,
    Chore,
    Stores,
)


class Need(StrEnum):
    WATER = "water"
    FOOD = "food"
    SEATS = "seats"


class Camp(NamedTuple):
    water: int
    food: int
    wood: int = 0
    """All the wood in the raft, finished seats included."""
    plates: int = 0
    basket: bool = False
    axe: bool = False
    rod: bool = False
    flask: bool = False

    @property
    def seats(self) -> int:
        return self.wood // WOOD_A_SEAT

    @property
    def spare_wood(self) -> int:
        return self.wood % WOOD_A_SEAT

    @property
    def held(self) -> tuple[Card, ...]:
        counts = (self.axe, self.rod, self.flask, self.basket, self.plates)
        cards = (Card.AXE, Card.ROD, Card.FLASK, Card.BASKET, Card.PLATE)
        return tuple(card for card, count in zip(cards, counts, strict=True) for _ in range(count))

    @property
    def rations(self) -> int:
        """Water and food together: the score of a win."""
        return self.water + self.food

    def amount(self, need: Need) -> int:
        return {Need.WATER: self.water, Need.FOOD: self.food, Need.SEATS: self.seats}[need]

    def matches(self, other: "Camp") -> bool:
        """Whether it has at least as much of everything."""
        return all(map(ge, self, other))

    def gain(self, water: int = 0, food: int = 0, wood: int = 0) -> "Camp":
        """Stores stay between empty and full, so a loss takes only what there is."""
        water, food = self.water + water, self.food + food
        water = 0 if water < 0 else FULL_STORE if water > FULL_STORE else water
        food = 0 if food < 0 else FULL_STORE if food > FULL_STORE else food
        # Searches come here most, and a named tuple's own constructor would double the cost.
        return tuple.__new__(Camp, (water, food, self.wood + wood, *self[3:]))


class Loner(NamedTuple):
    revolvers: int = 0
    cartridges: int = 0

    @property
    def raids(self) -> int:
        """One for each pair. With every revolver in his hands, each cartridge makes a pair."""
        return self.cartridges if self.revolvers == COPIES[Card.REVOLVER] else min(self)

    def armed_with(self, wreck: tuple[Card, ...]) -> "Loner":
        return Loner(
            self.revolvers + wreck.count(Card.REVOLVER), self.cartridges + wreck.count(Card.CARTRIDGE)
        )


def balls_drawn(camp: Camp, chore: Chore, balls: Balls) -> Balls:
    """Which of the balls set aside for a chore come out of the bag."""
    return () if chore is Chore.WATER else balls if chore is Chore.FISH and camp.rod else balls[:1]


def water_collected(weather: int, flask: bool) -> int:
    return weather * 2 if flask else weather


def fish_caught(balls: Balls, rod: bool) -> int:
    return balls[0].number + balls[1].number if rod else balls[0].number


def wood_cut(ball: Ball, axe: bool) -> int:
    if axe:
        return 2 + ball.number
    return 0 if ball is Ball.BLACK else 1 + ball.number


def work(camp: Camp, chore: Chore, weather: int, balls: Balls) -> Camp:
    match chore:
        case Chore.WATER:
            return camp.gain(water=water_collected(weather, camp.flask))
        case Chore.FISH:
            return camp.gain(food=fish_caught(balls, camp.rod))
        case Chore.WOOD:
            return camp.gain(wood=wood_cut(balls[0], camp.axe))


def raid(camp: Camp, number: int) -> Camp:
    if camp.plates:
        return camp._replace(plates=camp.plates - 1)
    if number == RAIDS:
        return camp.gain(wood=-WOOD_A_SEAT) if camp.seats else camp
    return camp.gain(-LOOT.water, -LOOT.food)


def keep(camp: Camp, pick: Pick, day: Day) -> Camp:
    if pick.chore:
        return work(camp, pick.chore, day.weather, day.coffee)
    if pick.card in PROVISIONS:
        return camp.gain(*PROVISIONS[pick.card])
    match pick.card:
        case Card.MILL:
            return camp.gain(water=MILLED, food=-MILLED) if camp.food >= MILLED else camp
        case Card.PLANK:
            return camp.gain(wood=WOOD_A_SEAT)
        case Card.PLATE:
            return camp._replace(plates=camp.plates + 1)
        case Card.BASKET:
            return camp._replace(basket=True)
        case Card.AXE:
            return camp._replace(axe=True)
        case Card.ROD:
            return camp._replace(rod=True)
        case Card.FLASK:
            return camp._replace(flask=True)
    raise ValueError(pick)


def short_of_rations(camp: Camp) -> tuple[Need, ...]:
    return (Need.WATER,) * (camp.water < RATIONS.water) + (Need.FOOD,) * (camp.food < RATIONS.food)


def eat(camp: Camp) -> Camp | None:
    """The camp after rations, or `None` if they can't be paid."""
    if camp.water < RATIONS.water or camp.food < RATIONS.food:
        if not camp.basket:
            return None
        camp = camp._replace(basket=False)
    return camp.gain(-RATIONS.water, -RATIONS.food)


def haunt(camp: Camp) -> Camp:
    return camp.gain(-OFFERING.water, -OFFERING.food)


def nightly_cost(number: int) -> Stores:
    """A round's rations, and the spirits' share if they come."""
    haunted = number in SPIRIT_ROUNDS
    return Stores(RATIONS.water + OFFERING.water * haunted, RATIONS.food + OFFERING.food * haunted)


def short_of_sailing(camp: Camp) -> tuple[Need, ...]:
    return tuple(need for need in Need if camp.amount(need) < CASTAWAYS)

"""What happens on the beach. All of it is public, so the player's view holds the whole story."""

from dataclasses import dataclass

from .camp import Camp, Loner, Need
from .choices import Pick
from .luck import Balls
from .pieces import Ball, Card, Chore


@dataclass(frozen=True)
class Event:
    round: int
    before: Camp
    after: Camp


@dataclass(frozen=True)
class Dawned(Event):
    """A camp chief's morning, before the orders."""

    weather: int
    tomorrow: int | None
    """Its weather. The last round has none."""
    hands: int


@dataclass(frozen=True)
class Worked(Event):
    chore: Chore
    weather: int
    balls: Balls


@dataclass(frozen=True)
class Ventured(Event):
    """A camp chief's woodcutters go deeper into the jungle, for one ball."""

    ball: Ball

    @property
    def bitten(self) -> bool:
        return self.ball is Ball.BLACK


@dataclass(frozen=True)
class Searched(Event):
    """Three wreck cards are turned, and the loner takes the weapons among them."""

    wreck: tuple[Card, ...]
    loner: Loner


@dataclass(frozen=True)
class Raided(Event):
    number: int

    @property
    def stopped(self) -> bool:
        return self.after.plates < self.before.plates


@dataclass(frozen=True)
class Kept(Event):
    pick: Pick
    balls: Balls
    """Those that coffee drew."""


class Ate(Event):
    @property
    def from_basket(self) -> bool:
        return self.before.basket and not self.after.basket


class Haunted(Event):
    pass


@dataclass(frozen=True)
class Ended(Event):
    short: tuple[Need, ...]
    """What was lacking: nothing, if the castaways sailed."""
    at_rations: bool

    @property
    def won(self) -> bool:
        return not self.short

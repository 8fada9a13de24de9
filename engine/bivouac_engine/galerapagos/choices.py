"""The moves of a round: which wreck cards to keep and, for a camp chief, who does what."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from ..refusals import IllegalMove, MalformedMove
from .pieces import WEAPONS, Card, Chore

MOST_KEPT = 2


class Pick(NamedTuple):
    """A kept card. Coffee names the chore that it repeats."""

    card: Card
    chore: Chore | None = None

    def __str__(self) -> str:
        return f"{self.card}:{self.chore}" if self.chore else self.card.value


Choice = tuple[Pick, ...]
"""The cards to keep, in order."""


@dataclass(frozen=True)
class Orders:
    """How many hands a camp chief sends to each chore."""

    water: int
    fish: int
    wood: int

    @property
    def chores(self) -> tuple[Chore, ...]:
        """One for each hand."""
        return (Chore.WATER,) * self.water + (Chore.FISH,) * self.fish + (Chore.WOOD,) * self.wood

    def __str__(self) -> str:
        return f"send {self.water} {self.fish} {self.wood}"


class Venture(StrEnum):
    """What a camp chief tells those in the jungle."""

    DEEPER = "deeper"
    STOP = "stop"


Move = Choice | Orders | Venture


def picks_of(card: Card) -> tuple[Pick, ...]:
    return tuple(Pick(card, chore) for chore in Chore) if card is Card.COFFEE else (Pick(card),)


_PICKS = {str(pick): pick for card in Card for pick in picks_of(card)}


def offer_in(wreck: tuple[Card, ...]) -> tuple[Card, ...]:
    """The cards left once the loner has taken his."""
    return tuple(card for card in wreck if card not in WEAPONS)


@cache
def choices_from(offer: tuple[Card, ...]) -> tuple[Choice, ...]:
    """One or two cards, in either order; nothing only when there is nothing."""
    hands = (hand for count in range(1, MOST_KEPT + 1) for hand in permutations(offer, count))
    return tuple(dict.fromkeys(choice for hand in hands for choice in product(*map(picks_of, hand)))) or ((),)


def write_move(move: Move) -> str:
    return " ".join(["keep", *map(str, move)]) if isinstance(move, tuple) else str(move)


def read_move(move: str) -> Choice:
    """Raises `MalformedMove`."""
    verb, *names = move.split(" ")
    if verb != "keep" or any(name not in _PICKS for name in names):
        raise MalformedMove("keep-malformed")
    return tuple(_PICKS[name] for name in names)


def check_choice(choice: Choice, wreck: tuple[Card, ...]) -> None:
    """Raises `IllegalMove` unless these three cards offer it."""
    if choice not in choices_from(offer_in(wreck)):
        if not 1 <= len(choice) <= MOST_KEPT:
            raise IllegalMove("keep-count")
        raise IllegalMove("keep-not-offered")

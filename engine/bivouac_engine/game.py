"""What a game must provide. Saving, undo, replay, codes and the contract test follow from it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from .chance import Chance
from .refusals import BadRecord
from .work import Work

JsonObject = dict[str, Any]
Choice = str | int | bool | None
Seat = str


class SeatView(Protocol):
    @property
    def moves(self) -> tuple[str, ...]:
        """The seat's legal moves. One that ends in ` *` takes free text in place of the star."""


State = TypeVar("State")
View = TypeVar("View", bound=SeatView)


@dataclass(frozen=True)
class Step(Generic[State]):
    """A state, and what happened on the way to it."""

    state: State
    events: tuple[object, ...] = ()
    reveals: bool = False
    """Something hidden came to light, so undo stops here."""


@dataclass(frozen=True)
class Option:
    """A setup key. Deal codes hold the rank of each choice: see `Game.options`."""

    name: str
    choices: tuple[Choice, ...]
    default: Choice

    def rank(self, value: object) -> int:
        for rank, choice in enumerate(self.choices):
            # The types must match too, or `true` would pass for 1.
            if type(value) is type(choice) and value == choice:
                return rank
        raise BadRecord("setup-value", key=self.name)


class Rules(ABC, Generic[State, View]):
    """How a game is dealt, played and seen."""

    @abstractmethod
    def deal(self, setup: JsonObject, chance: Chance, generator: int) -> Work[JsonObject]:
        """Draw all the chance of one game, as it is written in a record."""

    @abstractmethod
    def start(self, setup: JsonObject, deal: JsonObject) -> Step[State]:
        """Check a deal, which may be any JSON object, and lay it out. Raises `BadRecord`."""

    @abstractmethod
    def play(self, state: State, move: str) -> Step[State]:
        """Make a move in a game that is not over. Raises `MalformedMove` or `IllegalMove`."""

    @abstractmethod
    def seats(self, state: State) -> tuple[Seat, ...]: ...

    def players(self, state: State) -> tuple[Seat, ...]:
        """The seats that someone sits in."""
        return self.seats(state)

    def onlooker(self, state: State) -> Seat:
        """A seat whose view anyone at the table may see."""
        return self.seats(state)[0]

    @abstractmethod
    def view(self, state: State, seat: Seat) -> View: ...

    @abstractmethod
    def summary(self, state: State) -> JsonObject:
        """What `bivouac replay` prints. Its `outcome` is `None` until the game is over."""


class Game(Rules[State, View]):
    """A title of the box: its printed rules, its name and its options."""

    name: str
    generator: int = 0
    """The version of `deal`, 0 to 7. A code keeps its version, so old ones must still be dealt."""
    options: tuple[Option, ...]
    """Once released, these never change; a new one goes last, with the old behaviour as first choice."""

    def read_setup(self, setup: Mapping[str, object]) -> JsonObject:
        """The setup, checked, with its defaults and without unknown keys. Raises `BadRecord`."""
        return {
            option.name: option.choices[option.rank(setup.get(option.name, option.default))]
            for option in self.options
        }

    def rules_for(self, setup: JsonObject) -> Rules[Any, Any]:
        """The rules of a checked setup: the printed ones, unless it asks for a variant of ours."""
        return self

    def secret(self, deal: JsonObject) -> object:
        """The part of a deal that a player must not have met before, for a try to be a first one."""
        return deal

"""What a choice would do before the next weather card, as far as the player can know."""

from typing import NamedTuple

from .camp import Camp
from .choices import Choice
from .events import Ended, Event, Kept
from .lookahead import dusk
from .luck import PAIRS, Balls
from .rounds import evening
from .view import CampView

Takings = tuple[Camp, ...]
"""The camp after a choice and before rations, for each equally likely draw of coffee's balls."""


class Preview(NamedTuple):
    evenings: tuple[list[Event], ...]
    """The rest of the round for each equally likely draw of coffee's balls; just one if none is drawn."""

    @property
    def losses(self) -> list[Ended]:
        return [end for *_, end in self.evenings if isinstance(end, Ended) and not end.won]

    @property
    def loses(self) -> bool:
        return len(self.losses) == len(self.evenings)

    @property
    def wins(self) -> bool:
        return all(isinstance(end, Ended) and end.won for *_, end in self.evenings)


def preview(view: CampView, choice: Choice, coffee: Balls = ()) -> Preview:
    """`coffee` gives its balls where they are face up, as in a puzzle."""

    def rest_of_round(balls: Balls) -> list[Event]:
        return evening(view.round, view.camp, view.today(balls), choice)

    first = rest_of_round(coffee or PAIRS[0])
    if coffee or not any(isinstance(event, Kept) and event.balls for event in first):
        return Preview((first,))
    distinct = {pair: rest_of_round(pair) for pair in dict.fromkeys(PAIRS)}
    return Preview(tuple(distinct[pair] for pair in PAIRS))


def takings(view: CampView, choice: Choice) -> Takings:
    if not any(pick.chore for pick in choice):
        return (dusk(view.today(()), view.camp, choice),) * len(PAIRS)
    return tuple(dusk(view.today(balls), view.camp, choice) for balls in PAIRS)


def outdoes(mine: Takings, theirs: Takings) -> bool:
    """Whether one choice never leaves less than another, and sometimes more."""
    return mine != theirs and all(map(Camp.matches, mine, theirs))


def better_reversed(view: CampView, choice: Choice) -> bool:
    return outdoes(takings(view, choice[::-1]), takings(view, choice))

"""What a choice would do before the next weather card, as far as the player can know."""

from typing import NamedTuple

from .choices import Choice
from .events import Ended, Event, Kept
from .luck import PAIRS, Day
from .pieces import Ball
from .rounds import evening
from .view import CampView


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


def preview(view: CampView, choice: Choice) -> Preview:
    def rest_of_round(coffee: tuple[Ball, ...]) -> list[Event]:
        return evening(view.round, view.camp, Day(view.weather, view.wreck, (), Ball.ONE, coffee), choice)

    first = rest_of_round(PAIRS[0])
    if not any(isinstance(event, Kept) and event.balls for event in first):
        return Preview((first,))
    distinct = {pair: rest_of_round(pair) for pair in dict.fromkeys(PAIRS)}
    return Preview(tuple(distinct[pair] for pair in PAIRS))


def better_reversed(view: CampView, choice: Choice) -> bool:
    """Whether the same two cards in the other order never leave less, and sometimes more."""
    evenings = zip(preview(view, choice).evenings, preview(view, choice[::-1]).evenings, strict=True)
    camps = {(mine[len(choice) - 1].after, other[len(choice) - 1].after) for mine, other in evenings}
    margins = [theirs - ours for mine, other in camps for ours, theirs in zip(mine, other, strict=True)]
    return min(margins) >= 0 and max(margins) > 0

"""What a camp chief knows: all that the printed game shows, and tomorrow's weather."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ..choices import Move, Venture
from ..events import Dawned
from ..luck import Balls
from ..pieces import BAG, ROUNDS
from ..view import CampView, view_of
from .rounds import ChiefIsland, Task, orders_for


@dataclass(frozen=True)
class ChiefView(CampView):
    """Its `wreck` is empty until the wreck has been searched, and its `weather_deck` leaves out tomorrow."""

    task: Task
    dawn: Dawned
    drawn: Balls
    """In the jungle, today."""

    @property
    def options(self) -> tuple[Move, ...]:
        if self.task is Task.ORDERS:
            return orders_for(self.dawn.hands)
        return tuple(Venture) if self.task is Task.JUNGLE else self.choices

    @property
    def bag(self) -> Balls:
        """The balls that going deeper could draw."""
        return tuple((Counter(BAG) - Counter(self.drawn)).elements())

    @property
    def at_stake(self) -> int:
        """The wood that the snake would cost."""
        return self.camp.wood - self.dawn.before.wood


def chiefs_view(state: ChiefIsland) -> ChiefView:
    seen = view_of(state.island)
    unseen = state.island.days[seen.round + 1 : ROUNDS - 1]
    known: dict[str, Any] = vars(seen) | {"weather_deck": tuple(sorted(day.weather for day in unseen))}
    if state.task is not Task.WRECK:
        known |= {"wreck": (), "deck": tuple(sorted(seen.deck + seen.wreck))}
    return ChiefView(**known, task=state.task, dawn=state.dawn, drawn=state.drawn)

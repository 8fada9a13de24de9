"""Whether a deal can be won by someone who knows every card and ball, and how well. The answer is exact.

A depth-first search plays the real rules. It remembers the camps that failed, and gives up on a camp as soon
as water, food or wood would fall short even if every later choice were made for that one need alone.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..chance import Chance
from ..refusals import BadRecord
from ..work import Work
from .camp import Camp
from .ceiling import most_aboard
from .choices import Choice, choices_from, offer_in
from .lookahead import Line, Stages, morning, stages_left, survives
from .luck import Days, shuffle
from .pieces import CASTAWAYS, Card
from .rounds import Island, land

MOST_SHUFFLES = 1000
"""Part of what a code means: with another limit, some codes would deal differently."""
LEAST_ABOARD = 2 * CASTAWAYS
_CAMPS_A_SLICE = 20
_EFFORT_A_CHOICE = 5

Options = Callable[[tuple[Card, ...]], tuple[Choice, ...]]
"""The choices to try, given a round's three cards."""


class Win(NamedTuple):
    line: Line
    rations: int
    """Taken aboard."""


def every_choice(wreck: tuple[Card, ...]) -> tuple[Choice, ...]:
    """Pairs first, as they are more often right."""
    return choices_from(offer_in(wreck))[::-1]


def winnable_shuffle(camp: Camp, chance: Chance) -> Work[Days]:
    """The first shuffle that can be won. Any exact solver picks the same one. Raises `BadRecord`."""
    for _ in range(MOST_SHUFFLES):
        days = shuffle(chance)
        if (yield from winning_line(land(days, camp))):
            return days
        yield
    raise BadRecord("no-winnable-deal", shuffles=MOST_SHUFFLES, water=camp.water, food=camp.food)


def winning_line(island: Island, rations: int = LEAST_ABOARD) -> Work[Line | None]:
    """Choices that win from here with at least these rations aboard, or `None` if there are none."""
    if island.ending:
        return () if island.ending.won and island.camp.rations >= rations else None
    win = yield from Search(stages_left(island), rations=rations).win(island.camp)
    return win.line if win else None


def best_win(island: Island) -> Work[Win | None]:
    """The win with the most rations aboard, from a game that is not over."""
    search, best = Search(stages_left(island)), None
    while win := (yield from search.win(island.camp)):
        best, search.rations = win, win.rations + 1
    return best


class Search:
    """A search for wins through known rounds. It is exact if it is given every choice."""

    def __init__(self, stages: Stages, options: Options = every_choice, rations: int = LEAST_ABOARD) -> None:
        self.stages = stages
        self.rations = rations
        """The least that counts as a win. It may be raised, as what failed would fail again."""
        self.effort = 0
        """The work done so far, in rounds looked ahead."""
        self._options = options
        self._failed: set[tuple[int, Camp]] = set()

    def has_hope(self, camp: Camp, place: int = 0) -> bool:
        """A quick look ahead. If it says no, there is no win."""
        self.effort += len(self.stages) - place
        return most_aboard(self.stages[place:], camp) >= self.rations

    def win(self, camp: Camp, place: int = 0) -> Work[Win | None]:
        """A win from the choice of the stage at this place."""
        if (place, camp) in self._failed:
            return None
        choices = self._options(self.stages[place].day.wreck)
        # With nothing to choose, playing on costs less than looking ahead.
        if len(choices) == 1 or self.has_hope(camp, place):
            for choice in choices:
                if win := (yield from self.win_after(camp, choice, place)):
                    return win
        self._failed.add((place, camp))
        if len(self._failed) % _CAMPS_A_SLICE == 0:
            yield
        return None

    def win_after(self, camp: Camp, choice: Choice, place: int = 0) -> Work[Win | None]:
        """A win that begins with this choice."""
        self.effort += _EFFORT_A_CHOICE
        rested = survives(self.stages[place], camp, choice)
        if rested is None:
            return None
        if place + 1 == len(self.stages):
            return Win((choice,), rested.rations) if rested.rations >= self.rations else None
        win = yield from self.win(morning(self.stages[place + 1], rested), place + 1)
        return Win((choice, *win.line), win.rations) if win else None

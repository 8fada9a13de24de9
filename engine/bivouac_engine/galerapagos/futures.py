"""The ways in which a game may go on, imagined from the player's view alone."""

from collections.abc import Iterator
from itertools import pairwise, product

from ..chance import Chance
from ..work import Work
from .camp import Camp
from .events import Kept, Searched, Worked
from .habits import sensible_choices
from .lookahead import Stages, morning, night, stages_from, stages_left
from .luck import PAIRS, Balls, Day
from .pieces import BAG, CARDS_A_ROUND, HURRICANE, Ball, Card
from .rounds import land
from .solver import Search
from .view import CampView

_BALLS = tuple(product(PAIRS, BAG, PAIRS))
"""Every way to draw a day's balls, so that one draw does for three."""
_UNSEEN = (Ball.TWO, Ball.TWO)
"""Stands for past balls that were never drawn, as the middle of the bag."""


def futures(view: CampView, seed: int = 0) -> Iterator[Stages]:
    """Endless ends to a game, each as likely as the real one. One view always gives the same ones."""
    chance = Chance(seed)
    for skies, hands in reshuffles(view, chance):
        ahead = [Day(sky, hand, *chance.pick(_BALLS)) for sky, hand in zip(skies, hands, strict=False)]
        yield stages_from(view.round, view.today(chance.pick(PAIRS)), view.loner, ahead)


def reshuffles(view: CampView, chance: Chance) -> Iterator[tuple[list[int], list[tuple[Card, ...]]]]:
    """Endless orders for the face-down cards: the weather, hurricane last, and the wreck in threes."""
    while True:
        cards = iter(chance.shuffled(view.deck))
        hands = list(zip(*[cards] * CARDS_A_ROUND, strict=True))
        # Each hand comes once in each round. This evens out the luck, and saves most of the shuffling.
        for turn in range(len(hands) or 1):
            yield [*chance.shuffled(view.weather_deck), HURRICANE], hands[turn:] + hands[:turn]


class Dealer:
    """Tells which futures could have been dealt: in a winnable game, those that some choices would win.

    Such choices need not be the player's, so it is given the best camps that any would have led to by now.
    Given none, it deals any shuffle.
    """

    def __init__(self, rivals: list[Camp]) -> None:
        self._rivals = rivals
        self._richest = Camp._make(map(max, zip(*rivals, strict=True))) if rivals else None

    def allows(self, search: Search) -> Work[bool]:
        if self._richest is None:
            return True
        if search.has_hope(self._richest):
            for camp in self._rivals:
                if (yield from search.win(camp)):
                    return True
        return False


def dealer_of(view: CampView) -> Work[Dealer]:
    if not view.winnable:
        return Dealer([])
    start = land(_days_so_far(view), view.story[0].before)
    stages, camps = stages_left(start), [start.camp]
    for stage, following in pairwise(stages):
        choices = sensible_choices(stage.day.wreck)
        nights = (night(stage, camp, choice) for camp in camps for choice in choices)
        camps = _unbeaten({morning(following, camp) for camp in nights if camp})
        yield
    return Dealer(_unbeaten({view.camp, *camps}))


def _unbeaten(camps: set[Camp]) -> list[Camp]:
    """Those that no other matches."""
    kept: list[Camp] = []
    for camp in sorted(camps, reverse=True):
        if not any(other.matches(camp) for other in kept):
            kept.append(camp)
    return kept


def _days_so_far(view: CampView) -> tuple[Day, ...]:
    def pair(seen: Balls) -> Balls:
        return (*seen, *_UNSEEN)[:2]

    days = []
    for number in range(1, view.round + 1):
        events = [event for event in view.story if event.round == number]
        _, fished, cut = (event for event in events if isinstance(event, Worked))
        wreck = next(event.wreck for event in events if isinstance(event, Searched))
        coffee = tuple(ball for event in events if isinstance(event, Kept) for ball in event.balls)
        days.append(Day(cut.weather, wreck, pair(fished.balls), cut.balls[0], pair(coffee)))
    return tuple(days)

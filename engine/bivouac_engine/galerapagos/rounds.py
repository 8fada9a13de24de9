"""The order of a round. A game always stands between the loner's raids and the player's choice."""

from typing import NamedTuple

from . import camp as rules
from .camp import Camp, Loner
from .choices import Choice
from .events import Ate, Ended, Event, Haunted, Kept, Raided, Searched, Worked
from .luck import Day, Days
from .pieces import ROUNDS, SPIRIT_ROUNDS, Chore


class Island(NamedTuple):
    """The whole state of a game."""

    days: Days
    round: int
    camp: Camp
    loner: Loner
    story: tuple[Event, ...] = ()
    winnable: bool = False
    """The setup asked for a deal that can be won. No rule depends on it."""

    @property
    def today(self) -> Day:
        return self.days[self.round - 1]

    @property
    def ending(self) -> Ended | None:
        return last if isinstance(last := self.story[-1], Ended) else None


def land(days: Days, camp: Camp, winnable: bool = False) -> Island:
    return _next_morning(Island(days, 0, camp, Loner(), winnable=winnable))


def play_round(island: Island, choice: Choice) -> Island:
    """Keep the chosen cards, end the round, and go on to the next choice if there is one."""
    events = evening(island.round, island.camp, island.today, choice)
    island = island._replace(camp=events[-1].after, story=(*island.story, *events))
    return island if island.ending else _next_morning(island)


def _next_morning(island: Island) -> Island:
    number, camp, day = island.round + 1, island.camp, island.days[island.round]
    events: list[Event] = []
    for chore, balls in ((Chore.WATER, ()), (Chore.FISH, day.fish), (Chore.WOOD, (day.wood,))):
        before, camp = camp, rules.work(camp, chore, day.weather, balls)
        events.append(Worked(number, before, camp, chore, day.weather, rules.balls_drawn(camp, chore, balls)))
    loner = island.loner.armed_with(day.wreck)
    events.append(Searched(number, camp, camp, day.wreck, loner))
    for raid in range(island.loner.raids + 1, loner.raids + 1):
        before, camp = camp, rules.raid(camp, raid)
        events.append(Raided(number, before, camp, raid))
    return Island(island.days, number, camp, loner, (*island.story, *events), island.winnable)


def evening(number: int, camp: Camp, day: Day, choice: Choice) -> list[Event]:
    """The kept cards, the rations, then the spirits or the hurricane."""
    events: list[Event] = []
    for pick in choice:
        balls = rules.balls_drawn(camp, pick.chore, day.coffee) if pick.chore else ()
        before, camp = camp, rules.keep(camp, pick, day)
        events.append(Kept(number, before, camp, pick, balls))
    fed = rules.eat(camp)
    if fed is None:
        return [*events, Ended(number, camp, camp, rules.short_of_rations(camp), at_rations=True)]
    events.append(Ate(number, camp, fed))
    if number in SPIRIT_ROUNDS:
        events.append(Haunted(number, fed, rules.haunt(fed)))
    if number == ROUNDS:
        events.append(Ended(number, fed, fed, rules.short_of_sailing(fed), at_rations=False))
    return events

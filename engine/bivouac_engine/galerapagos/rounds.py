"""The order of a round. The printed game always stands between the loner's raids and the player's choice."""

from typing import NamedTuple

from ..game import JsonObject
from . import camp as rules
from .camp import Camp, Loner
from .choices import Choice
from .events import Ate, Ended, Event, Haunted, Kept, Raided, Searched, Worked
from .luck import Balls, Day, Days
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

    @property
    def summary(self) -> JsonObject:
        ending = self.ending
        return {
            "outcome": ending and ("won" if ending.won else "lost"),
            "round": self.round,
            "water": self.camp.water,
            "food": self.camp.food,
            "seats": self.camp.seats,
        }

    def after(self, *events: Event) -> "Island":
        return self._replace(camp=events[-1].after, story=(*self.story, *events))


def land(days: Days, camp: Camp, winnable: bool = False) -> Island:
    return _next_morning(Island(days, 0, camp, Loner(), winnable=winnable))


def play_round(island: Island, choice: Choice) -> Island:
    """Keep the chosen cards, end the round, and go on to the next choice if there is one."""
    island = end_round(island, choice)
    return island if island.ending else _next_morning(island)


def _next_morning(island: Island) -> Island:
    island = island._replace(round=island.round + 1)
    day = island.today
    for chore, balls in ((Chore.WATER, ()), (Chore.FISH, day.fish), (Chore.WOOD, (day.wood,))):
        island = do_chore(island, chore, balls)
    return search_wreck(island)


def do_chore(island: Island, chore: Chore, balls: Balls) -> Island:
    camp, weather = island.camp, island.today.weather
    after, drawn = rules.work(camp, chore, weather, balls), rules.balls_drawn(camp, chore, balls)
    return island.after(Worked(island.round, camp, after, chore, weather, drawn))


def search_wreck(island: Island) -> Island:
    """Turn three cards. The loner takes his, and raids."""
    number, wreck = island.round, island.today.wreck
    raids, loner = island.loner.raids, island.loner.armed_with(wreck)
    island = island._replace(loner=loner).after(Searched(number, island.camp, island.camp, wreck, loner))
    for raid in range(raids + 1, loner.raids + 1):
        island = island.after(Raided(number, island.camp, rules.raid(island.camp, raid), raid))
    return island


def end_round(island: Island, choice: Choice) -> Island:
    return island.after(*evening(island.round, island.camp, island.today, choice))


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

"""What the player knows: everything but the order of the cards to come and the balls."""

from dataclasses import dataclass

from .camp import Camp, Loner
from .choices import Choice, Move, choices_from, offer_in, write_move
from .events import Ended, Event
from .luck import Balls, Day
from .pieces import Ball, Card
from .rounds import Island

PLAYER = "player"


@dataclass(frozen=True)
class CampView:
    round: int
    camp: Camp
    loner: Loner
    weather: int
    wreck: tuple[Card, ...]
    """This round's three cards, the loner's among them."""
    deck: tuple[Card, ...]
    """The wreck cards still face down, sorted."""
    weather_deck: tuple[int, ...]
    """The weather cards still face down, sorted, without the hurricane."""
    story: tuple[Event, ...]
    ending: Ended | None
    winnable: bool
    """The player asked for a deal that can be won."""

    @property
    def offer(self) -> tuple[Card, ...]:
        return offer_in(self.wreck)

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The ways to keep cards, if that is what there is to do."""
        return choices_from(self.offer) if self.wreck and not self.ending else ()

    @property
    def options(self) -> tuple[Move, ...]:
        """Every legal move."""
        return self.choices

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(map(write_move, self.options))

    def today(self, coffee: Balls) -> Day:
        """This round from its choice on, if coffee were to draw these balls. The morning's are left blank."""
        return Day(self.weather, self.wreck, (), Ball.ONE, coffee)


def view_of(island: Island) -> CampView:
    ahead = island.days[island.round :]
    return CampView(
        round=island.round,
        camp=island.camp,
        loner=island.loner,
        weather=island.today.weather,
        wreck=island.today.wreck,
        deck=tuple(sorted(card for day in ahead for card in day.wreck)),
        weather_deck=tuple(sorted(day.weather for day in ahead[:-1])),
        story=island.story,
        ending=island.ending,
        winnable=island.winnable,
    )

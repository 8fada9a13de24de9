"""The beach at one point of the story, so that a move can be shown one scene at a time."""

from typing import NamedTuple

from bivouac_engine.galerapagos.camp import Camp, Loner
from bivouac_engine.galerapagos.events import Dawned, Ended, Event, Searched, Worked
from bivouac_engine.galerapagos.pieces import HURRICANE, ROUNDS

from .posts import ONE_EACH, Posts
from .show import Scene


class Moment(NamedTuple):
    round: int
    camp: Camp
    loner: Loner
    skies: tuple[int, ...]
    """The weather of each round so far, and tomorrow's if it is known."""
    today: tuple[Event, ...] = ()
    scene: Scene | None = None
    """What is happening, if anything."""
    posts: Posts = ONE_EACH

    @property
    def weather(self) -> int:
        return self.skies[self.round - 1]

    @property
    def ending(self) -> Ended | None:
        return next((event for event in self.today[-1:] if isinstance(event, Ended)), None)

    @property
    def act(self) -> str:
        if self.scene:
            return self.scene.act
        return ("sailed" if self.ending.won else "lost") if self.ending else "waiting"


def moment_after(story: tuple[Event, ...], scene: Scene | None = None, posts: Posts = ONE_EACH) -> Moment:
    """At the end of `scene`, or else of the story."""
    story = story[: scene.end] if scene else story
    number = scene.events[0].round if scene else story[-1].round
    loner = next((event.loner for event in reversed(story) if isinstance(event, Searched)), Loner())
    skies = {event.round: event.weather for event in story if isinstance(event, Worked | Dawned)}
    today = tuple(event for event in story if event.round == number)
    if number == ROUNDS:
        skies[ROUNDS] = HURRICANE
    elif isinstance(dawn := today[0], Dawned) and dawn.tomorrow is not None:
        skies[number + 1] = dawn.tomorrow
    return Moment(number, story[-1].after, loner, tuple(skies.values()), today, scene, posts)

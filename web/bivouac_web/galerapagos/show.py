"""The show between two choices: a move's events, gathered into a few short scenes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bivouac_engine.galerapagos.camp import Camp
from bivouac_engine.galerapagos.events import Dawned, Ended, Event, Kept, Raided, Searched, Ventured, Worked
from bivouac_engine.galerapagos.pieces import ROUNDS, SPIRIT_ROUNDS

from ..device import Cue, Device
from ..saves.drafts import Draft

_PACE: dict[str, tuple[float, Cue | None]] = {
    "chores": (1.7, "step"),
    "deeper": (1.2, "good"),
    "snake": (2.0, "bad"),
    "search": (1.2, "flip"),
    "raid": (2.0, "alarm"),
    "repelled": (2.0, "great"),
    "keep": (0.9, "good"),
    "coffee": (1.5, "good"),
    "meal": (1.0, "step"),
    "spirits": (1.4, "bad"),
    "hurricane": (2.4, "alarm"),
    "launch": (3.0, "great"),
}
"""Each act's seconds, the first time, and its sound."""
_CLIMAX = ("hurricane", "launch")
_ONCE_SEEN = 0.55


class Scene(NamedTuple):
    act: str
    """What the people on the beach are doing. The style sheet moves them to suit."""
    events: tuple[Event, ...]
    end: int
    """The length of the story once it is over."""
    seconds: float = 0

    @property
    def before(self) -> Camp:
        return self.events[0].before

    @property
    def after(self) -> Camp:
        return self.events[-1].after

    @property
    def cue(self) -> Cue | None:
        if self.after.seats > self.before.seats:
            return "great"
        return "bad" if self.act == "keep" and sum(self.after) < sum(self.before) else _PACE[self.act][1]


def scenes(story: tuple[Event, ...], start: int) -> Iterator[Scene]:
    """The story from `start` on. A chief's dawn and a loss need no scene: the table at rest shows them."""
    for (act, _), group in groupby(story[start:], _scene_of):
        events = tuple(group)
        if events[0].round == ROUNDS and story[start - 1].round < ROUNDS:
            camp = events[0].before
            yield Scene("hurricane", (Event(ROUNDS, camp, camp),), start)
        start += len(events)
        if act:
            yield Scene(act, events, start)


def _scene_of(event: Event) -> tuple[str | None, int]:
    """Its act, and a number that keeps one raid apart from the next."""
    match event:
        case Dawned():
            return None, 0
        case Worked():
            return "chores", 0
        case Ventured():
            return "snake" if event.bitten else "deeper", 0
        case Searched():
            return "search", 0
        case Raided():
            return "repelled" if event.stopped else "raid", event.number
        case Kept():
            return "coffee" if event.balls else "keep", 0
        case Ended():
            return "launch" if event.won else None, 0
        case _:
            return "spirits" if event.round in SPIRIT_ROUNDS else "meal", 0


@dataclass(frozen=True)
class _Seen:
    acts: tuple[str, ...] = ()


class Pacing:
    """How long a scene lasts: less once this phone has shown its like, unless it is the climax."""

    def __init__(self, device: Device) -> None:
        self._seen = Draft(device, "galerapagos/seen", _Seen)

    def timed(self, scene: Scene, stretch: float) -> Scene:
        familiar = scene.act in self._seen.now.acts and scene.act not in _CLIMAX
        return scene._replace(seconds=_PACE[scene.act][0] * stretch * (_ONCE_SEEN if familiar else 1))

    def shown(self, scene: Scene) -> None:
        if scene.act not in self._seen.now.acts:
            self._seen.change(acts=(*self._seen.now.acts, scene.act))

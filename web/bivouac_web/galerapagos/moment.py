"""The beach at one point of the story, so that a move can be shown one event at a time."""

from typing import NamedTuple

from bivouac_engine.galerapagos.camp import Camp, Loner
from bivouac_engine.galerapagos.events import Ate, Ended, Event, Kept, Raided, Searched, Worked
from bivouac_engine.galerapagos.pieces import Chore


class Moment(NamedTuple):
    round: int
    camp: Camp
    loner: Loner
    skies: tuple[int, ...]
    """The weather of each round so far."""
    morning: tuple[Worked | Raided, ...]
    event: Event | None
    """What is happening, if anything."""

    @property
    def act(self) -> str:
        """What the people on the beach are doing. The style sheet moves them to suit."""
        match event := self.event:
            case None:
                return "waiting"
            case Worked():
                return event.chore.value
            case Searched():
                return "search"
            case Raided():
                return "repelled" if event.stopped else "raid"
            case Kept():
                return event.pick.chore.value if event.pick.chore else "keep"
            case Ate():
                return "meal"
            case Ended():
                return "sailed" if event.won else "lost"
            case _:
                return "spirits"


def moment_after(story: tuple[Event, ...], *, happening: bool = False) -> Moment:
    last = story[-1]
    loner = next((event.loner for event in reversed(story) if isinstance(event, Searched)), Loner())
    return Moment(
        last.round,
        last.after,
        loner,
        tuple(event.weather for event in story if isinstance(event, Worked) and event.chore is Chore.WATER),
        tuple(event for event in story if event.round == last.round and isinstance(event, Worked | Raided)),
        last if happening or isinstance(last, Ended) else None,
    )

"""What a game of Spotlight keeps beside its moves."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from bivouac_engine.spotlight.eyes import Eyes, eyes_of
from bivouac_engine.spotlight.pieces import DIAL, ROUNDS

from ..saves.notes import Notes, OfGame, OfLineup, OfPhone, OfSeats
from .sand import Sand


class Stage(StrEnum):
    """What is being shown of a round, once this phone's dials are set."""

    DIALS = "dials"
    SOLUTION = "solution"
    RACE = "race"
    MOON = "moon"

    EYES = "eyes"
    LOCKED = "locked"
    TURNED = "turned"
    """These three are a player's own phone's."""


@dataclass(frozen=True)
class NightNotes(Notes):
    eyes: OfLineup[tuple[str, ...]] = ()
    """Each seat's difficulty."""
    stage: OfGame[Stage | None] = None
    watched: OfGame[int | None] = None
    """How many rounds had been solved when that stage was noted."""
    called: OfGame[int | None] = None
    """The last round whose card was called out to the other phones."""
    sands: OfSeats[dict[str, Sand]] = field(default_factory=dict)
    """By `round/seat`. One is kept after its dial, which may be taken back."""

    round: OfPhone[Annotated[int, range(ROUNDS + 1)]] = 0
    weak: OfPhone[bool | None] = None
    number: OfPhone[Annotated[int, DIAL]] = 0
    """On a player's own phone: how far it has come, the lamp that the table's phone showed, and its dial."""

    def eyes_at(self, seat: int) -> Eyes:
        return eyes_of({"eyes": list(self.eyes)}, seat + 1)[seat]

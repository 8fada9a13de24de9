"""What a game of Spotlight keeps beside its moves."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from bivouac_engine.spotlight.pieces import DIAL, ROUNDS

from ..saves.notes import Notes
from .sand import Sand


class Stage(StrEnum):
    """What is being shown of a round, once this phone's dials are set."""

    DIALS = "dials"
    SOLUTION = "solution"
    RACE = "race"
    MOON = "moon"

    LOCKED = "locked"
    TURNED = "turned"
    """These two are a player's own phone's."""
    LOBBY = "lobby"
    """How the first release wrote the note `lobby`."""


@dataclass(frozen=True)
class NightNotes(Notes):
    stage: Stage | None = None
    watched: int | None = None
    """How many rounds had been solved when that stage was noted."""
    sand: Sand | None = None
    last_sand: Sand | None = None
    """As the last player to dial left it, in case they take that dial back."""

    seat: int | None = None
    round: Annotated[int, range(ROUNDS + 1)] = 0
    weak: bool | None = None
    number: Annotated[int, DIAL] = 0
    """On a player's own phone: how far it has come, the lamp that the table's phone showed, and its dial."""

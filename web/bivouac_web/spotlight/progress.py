"""What a player's own phone saves between taps."""

from __future__ import annotations

import json
from typing import NamedTuple

from bivouac_engine.spotlight.pieces import DIAL, ROUNDS

KEY = "companion/spotlight"
_STAGES = ("search", "locked", "turned", "solution")


class Progress(NamedTuple):
    """How far this phone has come in the game with this code."""

    code: str
    seat: int | None = None
    round: int = 0
    stage: str = "search"
    weak: bool | None = None
    """The lamp that the table's phone showed, when the deal can't tell."""
    number: int = 0
    sand: object = None

    @classmethod
    def read(cls, saved: str | None) -> Progress | None:
        try:
            progress = cls(**json.loads(saved or ""))
        except (ValueError, TypeError, RecursionError):
            return None
        match progress:
            case (str(), int(), int(round), stage, bool() | None, int(number), _):
                return progress if 0 <= round <= ROUNDS and stage in _STAGES and number in DIAL else None
            case _:
                return None

    @property
    def over(self) -> bool:
        return self.round == ROUNDS

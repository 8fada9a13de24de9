"""What a game of Landmarks keeps beside its moves."""

from dataclasses import dataclass, field
from typing import Annotated

from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex

from ..saves.notes import Notes

HexName = Annotated[str, HEX_NAMED]


@dataclass(frozen=True)
class Thought:
    """What the computer had in mind at a move. It is kept, so that a review needs no lexicon."""

    hex: HexName
    words: tuple[str, ...]
    sure: bool = True

    @property
    def at(self) -> Hex:
        return HEX_NAMED[self.hex]


@dataclass(frozen=True)
class IslandNotes(Notes):
    first_blue: int | None = None
    """Where the blue team starts in `names`."""
    thoughts: dict[str, Thought] = field(default_factory=dict)
    second_phone: bool = False
    paired: bool = False
    """These two are how the first release wrote `away` and `lobby`."""

    words: tuple[str, ...] = ()
    ticked: dict[HexName, str] = field(default_factory=dict)
    """On a scout's own phone: the table's own words, and the explored hexes with any word written on them."""

    def thought_at(self, move: int) -> Thought | None:
        """Moves count from 0."""
        return self.thoughts.get(str(move))

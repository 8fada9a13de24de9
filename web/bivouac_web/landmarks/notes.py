"""What a game of Landmarks keeps beside its moves."""

from dataclasses import dataclass, field
from typing import Annotated

from bivouac_engine.landmarks.aids import NO_AIDS, Aids
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex
from bivouac_engine.landmarks.state import SCOUT

from ..saves.notes import Notes, OfGame, OfLineup, OfPhone

HexName = Annotated[str, HEX_NAMED]


@dataclass(frozen=True)
class Thought:
    """What a player had in mind at a move. It is kept, so that a review needs no lexicon."""

    hex: HexName
    words: tuple[str, ...]
    sure: bool = True
    guess: bool = False
    """A party that is not sure may still think its reading likely. This one does not."""
    rivals: tuple[HexName, ...] = ()
    """The other hexes that a party hesitated over."""
    hand: bool = False
    """A scout lends a hand, where the footing is otherwise strict."""
    perils: dict[HexName, Find] = field(default_factory=dict)
    """The traps and curses from which a scout's tile would slide."""

    @property
    def at(self) -> Hex:
        return HEX_NAMED[self.hex]

    @property
    def confidence(self) -> str:
        return "no-idea" if not self.words else "sure" if self.sure else "guess" if self.guess else "likely"


@dataclass(frozen=True)
class IslandNotes(Notes):
    first_blue: OfLineup[int | None] = None
    """Where the blue team starts in `names`."""
    thoughts: OfGame[dict[str, Thought]] = field(default_factory=dict)
    """The computer's, by the number of the move, from 0."""

    sure_footing: OfLineup[bool] = False
    say_how_many: OfLineup[bool] = False
    bold: OfLineup[bool] = False
    aims: OfGame[dict[str, Thought]] = field(default_factory=dict)
    """The hex that a person marked for a clue, and those of its words that the clue plays on."""
    counts: OfGame[dict[str, Annotated[int, range(1, 7)]]] = field(default_factory=dict)
    """How many words a clue was said to play on."""
    chosen: OfGame[dict[str, HexName]] = field(default_factory=dict)
    """Where the party put a tile that sure footing then moved."""

    words: OfLineup[tuple[str, ...]] = ()
    ticked: OfPhone[dict[HexName, str]] = field(default_factory=dict)
    """On a scout's own phone: the table's own words, and the explored hexes with any word written on them."""

    @property
    def aids(self) -> Aids:
        """Those in force: they need the computer at the table, and every scout at this phone."""
        if not self.computer or self.connection.away:
            return NO_AIDS
        scouts = any(seat.endswith(SCOUT) for seat in self.computer)
        return Aids(self.sure_footing, self.say_how_many, self.bold and self.sure_footing and scouts)

    def meant_at(self, move: int) -> Thought | None:
        """What a clue meant, whoever gave it."""
        return self.thought_at(move) or self.aims.get(str(move))

    def thought_at(self, move: int) -> Thought | None:
        """What the computer had in mind at a move, counted from 0."""
        return self.thoughts.get(str(move))

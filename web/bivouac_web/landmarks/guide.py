"""The guided first game: two turns as the party, then one as the scout."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bivouac_engine import Record
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import PARTY, SCOUT, State, View

from ..box import box_of
from ..parts import guide_tip
from ..table import Table
from ..tags import Node
from .computer import Computer
from .play import Play, Stage
from .seating import Crew, Seating
from .thoughts import Thought

if TYPE_CHECKING:
    from ..app import App

# The words huddle on the coast, so that each clue fits one hex and no other.
_WORDS = {"0,3": "word-king", "-1,3": "word-snow", "0,2": "word-horse"}
_ROUTE = (Hex(-2, 3), Hex(1, 2), Hex(-3, 3))
_CLUES = ("word-winter", "word-carriage")
_MAP = {
    "treasure": "-2,3 -1,-1 2,-2",
    "water": "1,2 -2,0 1,-1",
    "trap": "-1,1 2,0 0,-2 -3,1",
    "curse": "0,0 -2,-1 3,-2",
    "amulet": "1,-3",
    "exit": "-3,3",
}


def guided_record(language: str) -> Record:
    say = box_of("landmarks").translator(language)
    deal = {
        "words": {hex: say(word) for hex, word in _WORDS.items()},
        "map": {hex: find for find, hexes in _MAP.items() for hex in hexes.split()},
    }
    return Record("landmarks", {"language": language}, deal, (f"clue {say(_CLUES[0])}",))


def _turn(view: View) -> int:
    return len(view.landmarks) - STARTING_WORDS


class _Script(Computer):
    """A partner who needs no lexicon, and understands whatever it is told."""

    async def knows(self, word: str) -> bool:
        return True

    async def clues(self, view: View, count: int) -> dict[str, Thought]:
        return {self._app.screen.say(_CLUES[_turn(view)]): await self.place(view)}

    async def place(self, view: View) -> Thought:
        hex = _ROUTE[_turn(view)]
        return Thought(hex, tuple(landmark.word for landmark in view.touching(hex)))


class Guide(Play):
    def __init__(self, app: App, table: Table[State, View]) -> None:
        super().__init__(app, table)
        self.computer = _Script(app, self.language)
        self._take_seats()

    def _take_seats(self) -> None:
        self.turn = len(self.table.match.record.moves) // 2
        self.seating = Seating(
            {None: Crew(computer=frozenset({SCOUT if self.turn < len(_CLUES) else PARTY}))}
        )

    async def make(self, move: str, thought: Thought | None = None) -> None:
        await super().make(move, thought)
        self._take_seats()

    @property
    def stage(self) -> Stage:
        # A player alone would get the map at once; this one is shown the hand-over of a real table.
        stage = super().stage
        return Stage.TO_SCOUT if stage is Stage.SCOUTING and self.holder != SCOUT else stage

    @property
    def view(self) -> View:
        return self.table.view(SCOUT if self.stage is Stage.SCOUTING else PARTY)

    @property
    def pointed_hex(self) -> Hex | None:
        if self.stage in (Stage.PLACING, Stage.SCOUTING) and self.chosen != _ROUTE[self.turn]:
            return _ROUTE[self.turn]
        return None

    @property
    def tip(self) -> Node:
        match self.stage:
            case Stage.PLACING if self.pointed_hex is None:
                key = "tip-confirm"
            case Stage.PLACING if self.chosen:
                key = "tip-not-there"
            case Stage.PLACING:
                key = "tip-two-words" if self.turn else "tip-one-word"
            case Stage.TO_SCOUT:
                key = "tip-water"
            case Stage.SCOUTING:
                key = "tip-map" if self.pointed_hex else "tip-write"
            case Stage.COMPUTER:
                key = "tip-treasure" if self.role == SCOUT else "tip-watch"
            case Stage.LAST_TILE:
                return None
            case _:
                key = "tip-end"
        return guide_tip(self.say(key), key)

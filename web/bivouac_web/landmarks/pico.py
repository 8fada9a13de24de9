"""Pico the parrot, who is the computer at the table: what it says in a game, and with what face.

All of it follows from the table and the notes, so a reload changes no line.
"""

from enum import StrEnum
from typing import NamedTuple

from markupsafe import Markup

from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Landmark, Table

from ..kit.parts import sprite
from ..kit.tags import Element, Node, div, p
from ..kit.translator import Translator
from .lines import Lines
from .notes import IslandNotes, Thought
from .readings import Reading, reading
from .scenery import seed_of
from .wording import quoted, sentences


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    PUZZLED = "puzzled"
    CHEERING = "cheering"
    WINCING = "wincing"
    SORRY = "sorry"


class Remark(NamedTuple):
    mood: Mood = Mood.CALM
    text: str = ""


_DOUBTS = {"sure": Mood.CALM, "likely": Mood.THINKING, "guess": Mood.PUZZLED, "no-idea": Mood.PUZZLED}
_FINDS = {
    **dict.fromkeys((Find.TREASURE, Find.GOLD, Find.GREEN, Find.BLUE), (Mood.CHEERING, "treasure")),
    **{find: (Mood.CHEERING, find.value) for find in (Find.WATER, Find.AMULET)},
    **{find: (Mood.WINCING, find.value) for find in (Find.TRAP, Find.CURSE)},
}


class Commentary:
    """What is said at each turn of a game, counted from 0."""

    def __init__(self, table: Table, notes: IslandNotes, say: Translator, *, marks_are_open: bool) -> None:
        """`marks_are_open` if no person plays in a party, so that a scout's mark may be told."""
        self._table, self._notes, self._say, self._marks_are_open = table, notes, say, marks_are_open
        self._lines = Lines(seed_of(table.landmarks), say)
        self.hands: dict[int, Remark] = {}
        """With a clue for which it lends a hand."""
        self.reasons: dict[int, Remark] = {}
        """As it places a tile."""
        self.reactions: dict[int, Remark] = {}
        """Once a tile has landed that it gave the clue for, or placed."""
        self.empties: dict[int, str] = {}
        """What there is to see on an empty hex."""
        tiles = table.landmarks[STARTING_WORDS:]
        for turn in range(len(tiles) + bool(table.clue)):
            if (clued := notes.thought_at(2 * turn)) and clued.hand:
                self.hands[turn] = Remark(Mood.THINKING, self._lines.next("pico-hand"))
        for turn, tile in enumerate(tiles):
            self._comment(turn, tile)

    def after(self, turn: int) -> Remark | None:
        """Its reason for a tile, if it placed it, and then its reaction."""
        if (reaction := self.reactions.get(turn)) is None:
            return None
        return reaction._replace(text=sentences(self.reasons.get(turn, Remark()).text, reaction.text))

    def _comment(self, turn: int, tile: Landmark) -> None:
        clued, placed = self._notes.thought_at(2 * turn), self._notes.thought_at(2 * turn + 1)
        if tile.find is Find.EMPTY:
            self.empties[turn] = self._lines.next(f"found-{tile.find}")
        if placed:
            self.reasons[turn] = self._reason(placed, tile.word)
        if clued or placed:
            read = reading(self._table, self._notes, turn) if self._notes.aids.sure_footing else None
            mood, kind, words = self._reaction(tile, None if clued and placed else read, as_scout=bool(clued))
            self.reactions[turn] = Remark(mood, kind and self._lines.next(f"pico-{kind}", words=words))

    def _reason(self, thought: Thought, clue: str) -> Remark:
        say, degree, words = self._say, thought.confidence, quoted(thought.words, self._say)
        if not thought.words:
            return Remark(_DOUBTS[degree], say("pico-no-idea", clue=clue))
        line = self._lines.next(f"pico-{degree}", clue=clue, words=words)
        return Remark(_DOUBTS[degree], line or say(f"pico-brief-{degree}", clue=clue, words=words))

    def _reaction(self, tile: Landmark, read: Reading | None, *, as_scout: bool) -> tuple[Mood, str, str]:
        """A mood, a kind of line if there is something to say, and the words for it."""
        outcome = self._table.outcome if tile is self._table.landmarks[-1] else None
        if read and not read.understood and not as_scout and self._marks_are_open:
            return Mood.SORRY, "mistake", quoted(read.beside_meant, self._say)
        if outcome and not tile.team:
            return Mood.CHEERING if outcome.result == "won" else Mood.SORRY, outcome.result, ""
        if tile.team and tile.find == tile.team.rival.value:
            return Mood.WINCING, "rival", ""
        if tile.find in _FINDS:
            return *_FINDS[tile.find], ""
        if read and read.spared:
            return Mood.WINCING, "spared", ""
        if read and as_scout and not read.understood:
            return Mood.SORRY, "unclear", ""
        if read and read.understood:
            known = quoted(read.thinking_of, self._say)
            return Mood.CHEERING, "understood" if known else "", known
        return Mood.CALM, "", ""


def face(mood: Mood = Mood.CALM) -> Markup:
    return sprite(f"lm-pico-{mood}")


def bubble(remark: Remark, line: Node = None) -> Element:
    """Pico and its words. A `line` that has markup of its own stands in for them."""
    words = line or (remark.text and p("#reason")[remark.text])
    return div(".lm-pico", data_mood=remark.mood.value)[face(remark.mood), words]


def spoken(remark: Remark | None, say: Translator) -> str:
    """For a screen reader."""
    return say("pico-says", line=remark.text) if remark and remark.text else ""

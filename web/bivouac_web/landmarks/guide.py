"""The guided first game: five turns as the party, which meet every kind of find, then one as the scout."""

from dataclasses import replace

from bivouac_engine import Record
from bivouac_engine.game import Seat
from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import PARTY, SCOUT, View
from bivouac_engine.landmarks.text import fold

from ..kit.parts import guide_tip
from . import BOX
from .computer import Computer, NoLexicon
from .desk import Desk
from .notes import Thought
from .phases import Phase, Scene
from .play import Play

# The words huddle on the coast, so that a clue fits few hexes.
_WORDS = {"0,3": "word-king", "-1,3": "word-snow", "0,2": "word-horse"}
_ROUTE = (Hex(-2, 3), Hex(1, 2), Hex(2, 1), Hex(3, 0), Hex(2, 0), Hex(-3, 3))
_CLUES = ("word-winter", "word-carriage", "word-wheel", "word-bicycle", "word-pedal")
_MAP = {
    "treasure": "-2,3 -1,-1 2,-2",
    "water": "2,0 -2,0 1,-1",
    "trap": "1,2 -1,1 0,-2 -3,1",
    "curse": "2,1 -2,-1 0,0",
    "amulet": "3,0",
    "exit": "-3,3",
}
_LESSONS = {
    Find.TREASURE: "tip-treasure",
    Find.TRAP: "tip-trap",
    Find.CURSE: "tip-curse",
    Find.AMULET: "tip-amulet",
}


def guided_record(language: str) -> Record:
    say = BOX.translator(language)
    deal = {
        "words": {hex: say(word) for hex, word in _WORDS.items()},
        "map": {hex: find for find, hexes in _MAP.items() for hex in hexes.split()},
    }
    return Record("landmarks", {"language": language}, deal, (f"clue {say(_CLUES[0])}",))


def _turn(view: View) -> int:
    return len(view.landmarks) - STARTING_WORDS


def scripted_seat(view: View) -> Seat:
    """The seat that the computer has at this turn."""
    return SCOUT if _turn(view) < len(_CLUES) else PARTY


class _Script(Computer):
    """A partner who needs no lexicon, as its route is fixed."""

    async def clues(self, view: View, count: int, aids: Aids) -> dict[str, Thought]:
        return {BOX.translator(self.language)(_CLUES[_turn(view)]): await self.place(view)}

    async def place(self, view: View, count: int | None = None) -> Thought:
        hex = _ROUTE[_turn(view)]
        return Thought(str(hex), tuple(landmark.word for landmark in view.touching(hex)))


class _Tutor(Desk):
    """It lets through only a clue that the real partner would tie to the word beside the boat."""

    async def _have_it_read(self, clue: str, view: View) -> None:
        language = self._computer.language
        example, wanted = map(BOX.translator(language), ("word-season", _CLUES[0]))
        if fold(clue) == example:
            return
        try:
            await super()._have_it_read(clue, view)
            partner = Computer(self._screen.window.device, language)
            if not self.refusal and (await partner.place(replace(view, clue=clue), 1)).words != (wanted,):
                self.refusal = self._screen.say("guide-misread", clue=clue, word=wanted, example=example)
        except NoLexicon:
            self.refusal = self._screen.say("guide-no-lexicon", example=example)


class Guide(Play):
    partner, desk_kind = _Script, _Tutor

    def scenery(self) -> Scene:
        scene = super().scenery()
        wanted = _ROUTE[_turn(scene.view)] if scene.phase in (Phase.PLACING, Phase.SCOUTING) else None
        pointed = None if wanted == self.chosen else wanted
        lesson = _LESSONS.get(scene.view.landmarks[-1].find or Find.EMPTY, "tip-follow")
        match scene.phase:
            case Phase.PLACING if pointed is None:
                key = "tip-confirm"
            case Phase.PLACING if self.chosen:
                key = "tip-not-there"
            case Phase.PLACING:
                key = {0: "tip-one-word", 1: "tip-two-words"}.get(_turn(scene.view), lesson)
            case Phase.TO_SCOUT:
                key = "tip-water"
            case Phase.SCOUTING:
                key = "tip-map" if pointed else "tip-write"
            case Phase.COMPUTER:
                key = lesson if scene.view.clue is None else "tip-watch"
            case Phase.LAST_TILE:
                return scene
            case _:
                key = "tip-end"
        return scene._replace(tip=guide_tip(self.say(key), key), pointed=pointed)

"""Galèrapagos, as the shell sees it."""

from typing import Any

from bivouac_engine import Match, Record
from bivouac_engine.galerapagos.pieces import LEVELS, ROUNDS
from bivouac_engine.game import JsonObject

from ..kit.translator import Translator
from ..kit.typed import typed
from ..saves.lines import Result
from ..screens.dealer import Dealer
from ..screens.mode import TableContext
from ..screens.screen import Screen
from ..screens.title import Title
from ..screens.window import Window
from . import BOX
from .guide import guided_record
from .guided import GuidedPlay
from .levels import level_of
from .notes import PUZZLE, CampNotes
from .play import Play
from .puzzle.mode import Puzzle
from .review import LookBack
from .rules import Rules
from .setup import Setup


class Galerapagos(Title):
    box, setup, rules, play, review = BOX, Setup, Rules, Play, LookBack
    notes = CampNotes
    modes = (Puzzle,)

    def play_screen(self, context: TableContext[Any, Any], match: Match[Any, Any]) -> Screen:
        if "chief" not in match.setup:
            return (GuidedPlay if context.mode.guided else Play)(context)
        from .chief.guided import GuidedChief
        from .chief.play import ChiefPlay

        return (GuidedChief if context.mode.guided else ChiefPlay)(context)

    def page(self, window: Window, dealer: Dealer, path: list[str]) -> Screen | None:
        from .puzzle.dealing import Entrance

        return Entrance(window, dealer) if path == [PUZZLE] else None

    def variant_guide(self, name: str) -> Title | None:
        return _ChiefsGuide() if name == "chief" else None

    def guide(self, language: str) -> Record:
        return guided_record()

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {**LEVELS["sheet"]._asdict(), "winnable": True}, {}

    def level(self, match: Match[Any, Any]) -> str:
        return level_of(match.record)

    def result(self, match: Match[Any, Any]) -> Result:
        summary = match.summary
        won = summary["outcome"] == "won"
        score, ending = summary["water"] + summary["food"] if won else None, match.state.ending
        return Result(level_of(match.record), won, score, reached=ending.round - ending.at_rations)

    def boast(self, match: Match[Any, Any], say: Translator) -> list[str]:
        """It names no card, weather or raid, nor what ran short."""
        result, ending = self.result(match), match.state.ending
        lasted = ending.round - ending.at_rations
        if result.won:
            how = say("boast-won", aboard=say("logbook-score", count=ending.after.rations))
        else:
            how = say("boast-starved", count=lasted) if ending.at_rations else say("boast-stranded")
        hinted = typed(CampNotes, match.record.notes).hints
        aid = say("played-with-hints") if hinted else say("played-without-hints")
        # A mark for each round, and a last one for the voyage.
        marks = "●" * lasted + ("★" if result.won else "✕") + "○" * (ROUNDS - lasted)
        facts = [say(f"level-{result.level}"), aid]
        return [how, marks, " · ".join(facts)]


class _ChiefsGuide(Galerapagos):
    def guide(self, language: str) -> Record:
        from .chief import guide

        return guide.guided_record()


TITLE = Galerapagos()

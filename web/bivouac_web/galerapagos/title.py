"""Galèrapagos, as the shell sees it."""

from typing import Any

from bivouac_engine import Match, Record
from bivouac_engine.galerapagos.pieces import LEVELS, ROUNDS
from bivouac_engine.game import JsonObject

from ..kit.translator import Translator
from ..kit.typed import typed
from ..saves.lines import Result
from ..saves.notes import Notes
from ..screens.title import Title
from . import BOX
from .guide import guided_record
from .guided import GuidedPlay
from .levels import level_of
from .play import Play
from .review import LookBack
from .rules import Rules
from .setup import Setup


class Galerapagos(Title):
    box, setup, rules, review = BOX, Setup, Rules, LookBack
    play: type[Play] = Play

    def guided(self) -> Title:
        return _Guided()

    def guide(self, language: str) -> Record:
        return guided_record()

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {**LEVELS["sheet"]._asdict(), "winnable": True}, {}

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
            how = say("boast-won", aboard=say("logbook-score", count=result.score))
        else:
            how = say("boast-starved", count=lasted) if ending.at_rations else say("boast-stranded")
        aid = (
            say("played-with-hints")
            if typed(Notes, match.record.notes).hints
            else say("played-without-hints")
        )
        return [
            f"{'●' * lasted}{'○' * (ROUNDS - lasted)} {lasted}/{ROUNDS}",
            how,
            f"{say(f'level-{result.level}')} · {aid}",
        ]


class _Guided(Galerapagos):
    play = GuidedPlay


TITLE = Galerapagos()

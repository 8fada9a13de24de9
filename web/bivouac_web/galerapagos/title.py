"""Galèrapagos, as the shell sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bivouac_engine.galerapagos.pieces import LEVELS, ROUNDS

from ..title import Result, Title
from .levels import level_of

if TYPE_CHECKING:
    from bivouac_engine import Match, Record
    from bivouac_engine.game import JsonObject

    from ..app import App
    from ..locales import Translator
    from ..review import Review
    from ..screen import Screen
    from ..table import Table


class Galerapagos(Title):
    def page(self, app: App, path: list[str]) -> Screen | None:
        if not path:
            from .setup import Setup

            return Setup(app)
        if path == ["rules"]:
            from .rules import Rules

            return Rules(app, "galerapagos")
        return None

    def table(self, app: App, table: Table[Any, Any]) -> Screen:
        if table.guided:
            from .guided import GuidedPlay

            return GuidedPlay(app, table)
        from .play import Play

        return Play(app, table)

    def review(self, app: App, match: Match[Any, Any]) -> Review[Any, Any]:
        from .review import LookBack

        return LookBack(app, match)

    def guide(self, language: str) -> Record:
        from .guide import guided_record

        return guided_record()

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {**LEVELS["sheet"]._asdict(), "winnable": True}, {}

    def result(self, match: Match[Any, Any]) -> Result:
        summary = match.summary
        won = summary["outcome"] == "won"
        return Result(level_of(match.record), won, summary["water"] + summary["food"] if won else None)

    def boast(self, match: Match[Any, Any], say: Translator) -> list[str]:
        """It names no card, weather or raid, nor what ran short."""
        result, ending = self.result(match), match.state.ending
        lasted = ending.round - ending.at_rations
        if result.won:
            how = say("boast-won", aboard=say("logbook-score", count=result.score))
        else:
            how = say("boast-starved", count=lasted) if ending.at_rations else say("boast-stranded")
        aid = say("played-with-hints") if match.record.notes.get("hints") else say("played-without-hints")
        return [
            f"{'●' * lasted}{'○' * (ROUNDS - lasted)} {lasted}/{ROUNDS}",
            how,
            f"{say(f'level-{result.level}')} · {aid}",
        ]


TITLE = Galerapagos()

"""How Landmarks plugs into the shell."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..title import Result, Title

if TYPE_CHECKING:
    from bivouac_engine import DealCode, Match, Record
    from bivouac_engine.game import JsonObject

    from ..app import App
    from ..locales import Translator
    from ..review import Review
    from ..screen import Screen
    from ..table import Table


class Landmarks(Title):
    def page(self, app: App, path: list[str]) -> Screen | None:
        match path:
            case []:
                from .setup import Setup

                return Setup(app)
            case ["alone"]:
                from .alone import Alone

                return Alone(app)
            case ["rules"]:
                from .rules import Rules

                return Rules(app, "landmarks")
        return None

    def table(self, app: App, table: Table[Any, Any]) -> Screen:
        if table.guided:
            from .guide import Guide

            return Guide(app, table)
        from .play import Play

        return Play(app, table)

    def review(self, app: App, match: Match[Any, Any]) -> Review[Any, Any]:
        from .review import Retrospect

        return Retrospect(app, match)

    def companion(self, app: App, code: DealCode, extra: str) -> Screen:
        from .companion import Companion

        return Companion(app, code, extra)

    def guide(self, language: str) -> Record:
        from .guide import guided_record

        return guided_record(language)

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {"mode": "normal", "language": language}, {"computer": ["scout"]}

    def result(self, match: Match[Any, Any]) -> Result:
        mode, summary = match.state.mode.value, match.summary
        if mode == "versus":
            return Result(mode, None)
        won = summary["outcome"] == "won"
        return Result(mode, won, summary["treasures"] if won else None)

    def boast(self, match: Match[Any, Any], say: Translator) -> list[str]:
        from .ending import boast

        return boast(match.view(match.seats[0]), say)

    def rematch_notes(self, notes: JsonObject) -> JsonObject:
        from .seating import SEATING_NOTES

        return {key: notes[key] for key in SEATING_NOTES if key in notes}


TITLE = Landmarks()

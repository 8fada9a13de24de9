"""Spotlight, as the shell sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bivouac_engine.spotlight.pieces import Mode, rating
from bivouac_engine.spotlight.view import TABLE

from ..title import Result, Title

if TYPE_CHECKING:
    from bivouac_engine import DealCode, Match, Record
    from bivouac_engine.game import JsonObject
    from bivouac_engine.spotlight.rules import Night
    from bivouac_engine.spotlight.view import NightView

    from ..app import App
    from ..locales import Translator
    from ..review import Review
    from ..screen import Screen
    from ..table import Table


class Spotlight(Title):
    def page(self, app: App, path: list[str]) -> Screen | None:
        match path:
            case []:
                from .setup import Setup

                return Setup(app, "spotlight")
            case ["rules"]:
                from .rules import Rules

                return Rules(app, "spotlight")
            case ["explore", *place]:
                from .explore import explore_screen

                return explore_screen(app, place)
            case _:
                return None

    def table(self, app: App, table: Table[Night, NightView]) -> Screen:
        from .play import Play

        return Play(app, table)

    def review(self, app: App, match: Match[Night, NightView]) -> Review[Night, NightView]:
        from .review import NightReview

        return NightReview(app, match)

    def companion(self, app: App, code: DealCode, extra: str) -> Screen:
        from .companion import Companion

        return Companion(app, code)

    def guide(self, language: str) -> Record:
        from .guide import guide_record

        return guide_record()

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {"mode": "coop", "players": 1, "level": "normal"}, {}

    def result(self, match: Match[Night, NightView]) -> Result:
        view = match.view(TABLE)
        if view.setup.mode is Mode.VERSUS:
            return Result("versus", None)
        return Result(view.setup.level.value, view.outcome == "won", view.score)

    def boast(self, match: Match[Night, NightView], say: Translator) -> list[str]:
        """A full moon for an exact count, a half for too few, a new one for too many. No target or count."""
        from .ending import rating_title

        view = match.view(TABLE)
        rows = (
            "".join(_phase(solved.dials[seat], solved.solution) for solved in view.solved)
            for seat in range(view.setup.players)
        )
        if isinstance(view.outcome, tuple):
            news = say("boast-versus", space=max(view.pawns))
        elif view.score is None:
            news = say("boast-lost", round=view.round + 1)
        else:
            news = say("boast-won", count=view.score, title=rating_title(rating(view.score), say))
        return [" ".join(rows), news]

    def rematch_notes(self, notes: JsonObject) -> JsonObject:
        phones = {"away": notes["away"], "stage": "lobby"} if notes.get("away") else {}
        return super().rematch_notes(notes) | phones


def _phase(number: int, solution: int) -> str:
    return "●" if number == solution else "◐" if number < solution else "○"


TITLE = Spotlight()

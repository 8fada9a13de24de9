"""A puzzle as a mode: the last rounds of a deal, whose first moves came with it."""

from dataclasses import dataclass
from typing import Any

from bivouac_engine import Match

from ...kit.icons import icon
from ...kit.tags import Node, a
from ...kit.translator import Translator
from ...saves.lines import Result
from ...saves.stored_notes import lineup, notes_of
from ...screens.dealer import Dealer
from ...screens.mode import Extras, Mode, TableContext
from ...screens.screen import Screen
from ...screens.sharing import Boast
from ...screens.window import Window
from ...table.adapter import GameAdapter
from ...table.game_links import game_link
from ...table.table import Table
from ..notes import PUZZLE, CampNotes


@dataclass(frozen=True)
class Puzzle(Mode):
    name = PUZZLE

    def about(self, match: Match[Any, Any], adapter: GameAdapter) -> str:
        return f"level-puzzle-{notes_of(match.record, CampNotes).grade}"

    def result(self, match: Match[Any, Any], adapter: GameAdapter) -> Result:
        notes, won = notes_of(match.record, CampNotes), match.summary["outcome"] == "won"
        unaided = won and not (notes.hints or notes.marks)
        families = ["solved"] * unaided + ["at-once"] * (unaided and not notes.misses)
        feats = {f"{family}/{notes.grade}": 1 for family in families}
        return Result(f"puzzle-{notes.grade}", won, mode=self.name, feats=feats)

    def boast(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Boast:
        """Its code would deal a whole game, so the link holds the moves that lead up to it."""
        say, start = dealer.box.translator(window.language), match.after(notes_of(match.record).mode.given)
        route = f"/game/{game_link(start, lineup(match.record, CampNotes))}" if match.record.code else None
        heading = " · ".join(["Bivouac", say("box-name"), say("puzzle")])
        return Boast(heading, [say(self.about(match, dealer.adapter))], route)

    def extras(self, window: Window, dealer: Dealer, table: Table) -> Extras:
        return _WholeGame(dealer.box.translator(window.language))

    def screen(self, context: TableContext[Any, Any], table: Table) -> Screen:
        from .play import PuzzlePlay

        return PuzzlePlay(context, lambda: table.match.state)


class _WholeGame(Extras):
    def __init__(self, say: Translator) -> None:
        self._say = say

    def more_ways(self) -> Node:
        return a(".btn", href="#/galerapagos", data_replace=True)[icon("play"), self._say("whole-game")]

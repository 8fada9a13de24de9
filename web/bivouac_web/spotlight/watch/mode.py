"""The night watch as a mode. It has a slot of its own, and a score but no winner."""

from dataclasses import dataclass
from typing import Any, Self

from bivouac_engine import DealCode, Match, Record
from bivouac_engine.deals import code_of
from bivouac_engine.spotlight.kit import watch_pictures

from ...saves.lines import Result
from ...saves.notes import ModeNotes
from ...screens.dealer import Dealer
from ...screens.mode import Mode, TableContext
from ...screens.results import marks_text
from ...screens.screen import Screen
from ...screens.sharing import Boast
from ...screens.window import Window
from ...table.adapter import GameAdapter
from ...table.table import Table


@dataclass(frozen=True)
class NightWatch(Mode):
    name, needs_the_rules = "watch", False

    @classmethod
    def of(cls, record: Record, notes: ModeNotes) -> Self | None:
        return cls() if record.setup.get("watch") else None

    def about(self, match: Match[Any, Any], adapter: GameAdapter) -> str:
        theme, _ = match.state.places[match.state.board]
        return f"scene-{theme}"

    def result(self, match: Match[Any, Any], adapter: GameAdapter) -> Result:
        return Result(self.name, None, match.state.score, mode=self.name)

    def boast(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Boast:
        say, code, watch = dealer.box.translator(window.language), code_of(match.record), match.state
        lines = [say("mode-name-watch-score", count=watch.score), say("watch-boast", count=watch.card + 1)]
        lines += filter(None, [marks_text(dealer.history.line_of(match).marks, say)])
        return Boast(f"Bivouac · {say('watch')}", lines, f"/code/{code}" if code else None, code=code)

    def screen(self, context: TableContext[Any, Any], table: Table) -> Screen:
        from .play import Watching

        return Watching(context, watch_pictures(table.match.state))

    def review(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Screen:
        from .review import WatchReview

        return WatchReview(window, dealer, match, self)

    @classmethod
    def invitation(cls, window: Window, dealer: Dealer, code: DealCode) -> Screen | None:
        from .pages import WatchPage

        return WatchPage(window, dealer, code) if code.setup.get("watch") else None

"""What the playing screens of all games share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic

from bivouac_engine.game import State, View

from .box import box_of
from .icons import icon
from .parts import icon_link, top_bar
from .saves.keys import log_key
from .screen import Screen, Tap, do
from .table import Table
from .tags import Element, Node, a, button, div

if TYPE_CHECKING:
    from .app import App


class TableScreen(Screen, Generic[State, View]):
    game: str

    def __init__(self, app: App, table: Table[State, View]) -> None:
        super().__init__(app, table.match.record.game)
        self.table = table

    def shown(self) -> None:
        self.spawn(self.table.check())

    def bar(self, *tools: Node, title: str | None = None) -> Element:
        """The top bar: back, the title, the game's own tools, then its rules."""
        say = self.say
        if self.table.guided and not self.table.match.over:
            last = button(".btn.small.quiet", do("leave-guide"), id="leave-guide")[say("guide-skip")]
        else:
            last = icon_link("rules", say("rules"), f"/{self.game}/rules")
        return top_bar(title or box_of(self.game).name(say.language), say, *tools, last)

    def end_actions(self, first: Node = None) -> Element:
        """The ways on from an end screen. `first` is a main button of the game's own."""
        say = self.say
        if self.table.guided:
            return div(".end-actions")[button(".btn.primary.wide", do("leave-guide"))[say("guide-done")]]
        review = f"#/{self.game}/review/{log_key(self.table.match.record)}"
        return div(".end-actions")[
            first or button(".btn.primary.wide", do("new-game"))[say("new-game")],
            first and button(".btn.stacked", do("new-game"))[icon("plus"), say("new-game")],
            button(".btn.stacked", do("same-deal"))[icon("again"), say("same-deal")],
            a(".btn.stacked", href=review)[icon("review"), say("review")],
            button(".btn.stacked", do("share-game"))[icon("share"), say("share")],
        ]

    async def on_undo(self, tap: Tap) -> None:
        await self.table.undo()

    async def on_new_game(self, tap: Tap) -> None:
        await self.app.go(f"/{self.game}", replace=True)

    async def on_same_deal(self, tap: Tap) -> None:
        await self.app.dealer.again(self.table.match)

    async def on_leave_guide(self, tap: Tap) -> None:
        await self.app.dealer.leave_guide(self.game)

    def on_share_game(self, tap: Tap) -> None:
        from .sharing import share_game

        share_game(self, self.table.match)

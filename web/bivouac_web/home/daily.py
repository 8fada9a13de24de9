"""The daily challenge: made from the date alone, and filed under that date whatever the clock does later."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Any

from bivouac_engine import BadRecord, DealCode, Match
from bivouac_engine.deals import daily_seed

from ..icons import icon
from ..parts import cover, top_bar
from ..saves.keys import daily_of, log_key
from ..saves.logbook import logged_match
from ..saves.slots import Slot
from ..screen import Screen, Tap, do
from ..sharing import share_game
from ..tags import Node, a, button, div, h2, p, section
from ..title import title_of

if TYPE_CHECKING:
    from ..app import App


def daily_screen(app: App, game: str, day: str) -> Screen | None:
    try:
        return Daily(app, game, day) if date.fromisoformat(day).isoformat() == day else None
    except ValueError:
        return None


class Daily(Screen):
    game: str

    def __init__(self, app: App, game: str, day: str) -> None:
        super().__init__(app, game)
        self.day = day
        self.first_try: Match[Any, Any] | None = None
        self.under_way = False
        self.done = 0

    async def open(self) -> None:
        shelf = self.app.shelf
        results = await shelf.scan(f"daily/{self.game}/")
        self.done = len(results)
        try:
            if key := results.get(f"daily/{self.game}/{self.day}"):
                self.first_try = await logged_match(shelf, key)
        except BadRecord:
            self.app.notify(self.say("damaged-kept"))
        with suppress(BadRecord):
            current = await Slot(shelf, self.game).peek()
            self.under_way = bool(
                current and daily_of(current) == self.day and "finished" not in current.notes
            )

    def draw(self) -> Node:
        say = self.say
        if self.under_way:
            action = a(".btn.primary.wide", href=f"#/{self.game}/play", data_replace=True)[say("continue")]
        elif self.first_try:
            action = button(".btn.primary.wide", do("share-game"))[icon("share"), say("share")]
        else:
            action = button("#start.btn.primary.wide", do("start"))[say("start"), icon("play")]
        return [
            top_bar(say("daily"), say, parent=f"/{self.game}"),
            div(".page.centred")[
                div(".setup-cover")[cover(self.game), p[say("box-name")]],
                h2[self.app.device.date_text(self.day, say.language)],
                self._result(self.first_try)
                if self.first_try
                else [p[say("daily-pitch")], p[say("daily-same")]],
                self.done > 0 and p(".chip")[icon("daily"), say("daily-done", count=self.done)],
            ],
            div(".dock")[action],
        ]

    def _result(self, match: Match[Any, Any]) -> Node:
        say = self.say
        return section("#daily-result.card")[
            (p[line] for line in title_of(self.game).boast(match, say)),
            p(".soft")[say("daily-first-counts")],
            div(".buttons")[
                a(".btn", href=f"#/{self.game}/review/{log_key(match.record)}")[
                    icon("review"), say("review")
                ],
                button(".btn", do("again"))[icon("again"), say("same-deal")],
            ],
        ]

    async def on_start(self, tap: Tap) -> None:
        setup, notes = title_of(self.game).daily(self.app.language)
        code = DealCode.new(self.game, setup, daily_seed(self.day))
        await self.app.dealer.from_code(code, **notes, daily=self.day)

    async def on_again(self, tap: Tap) -> None:
        if self.first_try:
            await self.app.dealer.again(self.first_try)

    def on_share_game(self, tap: Tap) -> None:
        if self.first_try:
            share_game(self, self.first_try)

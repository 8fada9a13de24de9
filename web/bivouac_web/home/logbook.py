"""Past games: how the players stand, and each game to review, replay or delete."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bivouac_engine import GAMES, BadRecord, Match, NewerRecord

from ..box import box_of
from ..icons import icon
from ..locales import Translator
from ..parts import cover, sprite, top_bar
from ..saves import logbook
from ..saves.logbook import Line
from ..saves.tally import Standing, Tally
from ..screen import Screen, Tap, do
from ..tags import Element, Node, a, button, div, h2, h3, li, p, section, small, span, strong, ul
from .charts import recent_games, win_ring

if TYPE_CHECKING:
    from ..app import App

_PAGE = 15


def _level(level: str, say: Translator) -> str:
    return say(f"level-{level}") if say.knows(f"level-{level}") else level


def _standing(level: str, standing: Standing, say: Translator) -> Element:
    decided = standing.decided > 0
    facts = [
        say("logbook-wins", count=standing.won, played=standing.decided)
        if decided
        else say("logbook-games", count=standing.played),
        standing.best is not None and say("logbook-best", score=say("logbook-score", count=standing.best)),
        standing.best_streak > 0 and say("logbook-streak", streak=standing.streak, best=standing.best_streak),
    ]
    return li(".standing")[
        decided and win_ring(standing),
        div[
            h3[_level(level, say)],
            p(".soft")[" · ".join(fact for fact in facts if fact)],
            recent_games(standing),
        ],
    ]


class Logbook(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tally = Tally()
        self.lines: list[Line] = []
        self.more = False

    async def open(self) -> None:
        self.tally = await logbook.current_tally(self.app)
        if not self.lines:
            await self.on_more(Tap())

    def draw(self) -> Node:
        say = self.say
        return [
            top_bar(say("logbook"), say),
            div(".page.logbook")[
                [self._title(game) for game in GAMES if game in self.tally.games],
                section[
                    h2[say("logbook-past")],
                    ul(".lines")[(self._line(line) for line in self.lines)],
                    self.more and button("#more.btn.wide", do("more"))[say("logbook-more")],
                ]
                if self.lines
                else div(".centred.trouble")[sprite("open-book", "huge"), p[say("logbook-empty")]],
            ],
        ]

    def _title(self, game: str) -> Element:
        say = box_of(game).translator(self.app.language)
        standings = (
            _standing(level, standing, say) for level, standing in sorted(self.tally.games[game].items())
        )
        return section(".card", data_game=game)[h2[say("box-name")], ul(".standings")[standings]]

    def _line(self, line: Line) -> Element:
        say, result = box_of(line.game).translator(self.app.language), line.result
        outcome = "unfinished" if result is None else {True: "won", False: "lost", None: "played"}[result.won]
        facts = [
            line.started > 0 and self.app.device.date_text(line.started, say.language),
            line.daily and say("daily"),
            result and _level(result.level, say),
            result and result.score is not None and say("logbook-score", count=result.score),
            line.hinted and say("logbook-hinted"),
            ", ".join(filter(None, line.names)),
        ]
        return li(id=f"line-{line.key}")[
            button(".line", do("choose", line.key))[
                cover(line.game),
                span[strong[say("box-name")], small[" · ".join(fact for fact in facts if fact)]],
                span(class_=["chip", {"good": outcome == "won"}])[say(f"outcome-{outcome}")],
            ]
        ]

    async def on_more(self, tap: Tap) -> None:
        before = self.lines[-1].key if self.lines else None
        found = await logbook.page_of_lines(self.app.shelf, _PAGE + 1, before)
        self.lines += found[:_PAGE]
        self.more = len(found) > _PAGE

    def on_choose(self, tap: Tap) -> None:
        say, line = self.say, self._find(tap.arg)
        first = (
            a(".btn.primary", href=f"#/{line.game}/review/{line.key}")[icon("review"), say("review")]
            if line.result
            else button(".btn.primary", do("resume", line.key))[icon("play"), say("continue")]
        )
        content = div(".menu")[
            first,
            button(".btn", do("replay", line.key))[icon("again"), say("same-deal")],
            button(".btn.danger", do("delete", line.key))[icon("trash"), say("delete")],
        ]
        self.show_sheet(box_of(line.game).name(say.language), lambda: content)

    def _find(self, key: str) -> Line:
        return next(line for line in self.lines if line.key == key)

    async def _match(self, key: str) -> Match[Any, Any] | None:
        self.sheet = None
        try:
            if match := await logbook.logged_match(self.app.shelf, key):
                return match
        except NewerRecord:
            raise
        except BadRecord:
            self.app.notify(self.say("damaged-kept"))
        self.lines.remove(self._find(key))
        await self.open()
        return None

    async def on_resume(self, tap: Tap) -> None:
        if match := await self._match(tap.arg):
            await self.app.dealer.start(match.record)

    async def on_replay(self, tap: Tap) -> None:
        if match := await self._match(tap.arg):
            await self.app.dealer.again(match)

    def on_delete(self, tap: Tap) -> None:
        say, line = self.say, self._find(tap.arg)

        async def delete() -> None:
            await logbook.delete(self.app.shelf, line)
            self.lines.remove(line)
            await self.open()

        self.ask(say("delete-title"), say("delete-text"), yes=say("delete"), no=say("keep"), then=delete)

"""Past games: how the players stand, and each game to review, replay or delete."""

from collections.abc import Callable, Mapping
from typing import Any

from bivouac_engine import BadRecord, Match, NewerRecord

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover, sprite, top_bar
from ..kit.tags import Element, Node, a, button, div, h2, h3, li, p, section, small, span, strong, ul
from ..kit.translator import Translator
from ..saves.lines import Line
from ..saves.logbook import Logbook
from ..saves.tally import Standing, Tally
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.sharing import marks_text
from ..screens.window import Window
from .charts import recent_games, win_ring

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


class LogbookScreen(Screen):
    def __init__(
        self, window: Window, boxes: Mapping[str, Box], logbook: Logbook, dealer: Callable[[str], Dealer]
    ) -> None:
        super().__init__(window)
        self._boxes, self._logbook, self._dealer = boxes, logbook, dealer
        self.tally = Tally()
        self.lines: list[Line] = []
        self.more = False

    async def open(self) -> None:
        self.tally, count = await self._logbook.tally(), max(len(self.lines), _PAGE)
        found = await self._logbook.page(count + 1)
        self.lines, self.more = found[:count], len(found) > count

    def shown(self) -> None:
        if not self.window.sheet:
            self.spawn(self.open())

    def draw(self) -> Node:
        say = self.say
        return [
            top_bar(say("logbook"), say),
            div(".page.logbook")[
                [self._title(game) for game in self._boxes if game in self.tally.games],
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
        say = self._boxes[game].translator(self.window.language)
        standings = (
            _standing(level, standing, say) for level, standing in sorted(self.tally.games[game].items())
        )
        return section(".card", data_game=game)[h2[say("box-name")], ul(".standings")[standings]]

    def _line(self, line: Line) -> Element:
        say, result = self._boxes[line.game].translator(self.window.language), line.result
        outcome = "unfinished" if result is None else {True: "won", False: "lost", None: "played"}[result.won]
        facts = [
            line.started > 0 and self.window.device.date_text(line.started, say.language),
            line.daily and say("daily"),
            result and _level(result.level, say),
            result and result.score is not None and say("logbook-score", count=result.score),
            line.hinted and say("logbook-hinted"),
            ", ".join(filter(None, line.names)),
        ]
        marks = marks_text(self.tally.marks_of(line), say) if result else ""
        return li(id=f"line-{line.key}")[
            button(".line", do("choose", line.key))[
                cover(line.game),
                span[
                    strong[say("box-name")],
                    small[" · ".join(fact for fact in facts if fact)],
                    marks and small(".marks")[marks],
                ],
                span(class_=["chip", {"good": outcome == "won"}])[say(f"outcome-{outcome}")],
            ]
        ]

    async def on_more(self, tap: Tap) -> None:
        before = self.lines[-1].key if self.lines else None
        found = await self._logbook.page(_PAGE + 1, before)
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
        self.window.show_sheet(self._boxes[line.game].name(say.language), lambda: content)

    def _find(self, key: str) -> Line:
        return next(line for line in self.lines if line.key == key)

    async def _match(self, key: str) -> Match[Any, Any] | None:
        """If it is no longer what its line says, the player is told, and the page is read again."""
        self.window.close_sheet()
        try:
            if match := await self._logbook.match(key):
                return match
            self.window.notify(self.say("other-tab"))
        except NewerRecord:
            raise
        except BadRecord:
            self.window.notify(self.say("damaged-kept"))
        await self.open()
        return None

    async def on_resume(self, tap: Tap) -> None:
        if match := await self._match(tap.arg):
            await self._dealer(match.record.game).start(match.record)

    async def on_replay(self, tap: Tap) -> None:
        if match := await self._match(tap.arg):
            await self._dealer(match.record.game).again(match)

    def on_delete(self, tap: Tap) -> None:
        async def delete() -> None:
            await self._logbook.delete(tap.arg)
            await self.open()

        say = self.say
        self.window.ask(
            say("delete-title"), say("delete-text"), yes=say("delete"), no=say("keep"), then=delete
        )

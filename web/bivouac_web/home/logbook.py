"""Past games: how the players stand, and each game to review, replay or delete."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, Any

from bivouac_engine import BadRecord, Match, NewerRecord

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover, sprite, top_bar
from ..kit.tags import Element, Node, a, button, div, h2, h3, li, p, section, small, span, strong, ul
from ..saves.lines import Line, Result
from ..saves.logbook import Logbook
from ..saves.tally import PAGE, Overview
from ..screens.results import marks_text, score_text, winners
from ..screens.screen import Screen
from ..screens.window import Window
from .figures import game_card, named, player_badge

if TYPE_CHECKING:
    # It would bring the whole table with it, before the page is drawn.
    from ..screens.dealer import Dealer


class LogbookScreen(Screen):
    def __init__(
        self, window: Window, boxes: Mapping[str, Box], logbook: Logbook, dealer: "Callable[[str], Dealer]"
    ) -> None:
        super().__init__(window)
        self._boxes, self._logbook, self._dealer = boxes, logbook, dealer
        self.tally = Overview()
        self.lines: list[Line] = []
        self.more = False
        self._regulars: list[str] = []

    async def open(self) -> None:
        count = max(len(self.lines), PAGE)
        self.tally = await (self._logbook.tally() if count > PAGE else self._logbook.overview())
        found = await self._page(count + 1, None)
        self.lines, self.more = found[:count], len(found) > count
        self._regulars = await self._logbook.regulars() if self.tally.players else []

    async def _page(self, count: int, before: str | None) -> list[Line]:
        return await self._logbook.page(count, before)

    def shown(self) -> None:
        if not self.window.sheet:
            self.spawn(self.open())

    def draw(self) -> Node:
        say, tally = self.say, self.tally
        names = sorted(
            tally.players.keys() & self._regulars, key=lambda name: (-tally.of(name).finished, name)
        )
        players = {name: tally.of(name) for name in names}
        badges = (player_badge(name, tally, say) for name in names)
        return [
            top_bar(say("logbook"), say),
            div(".page.logbook")[
                bool(players) and ul(".family", aria_label=say("regulars"))[badges],
                (
                    game_card(game, tally, players, box.translator(say.language))
                    for game, box in self._boxes.items()
                ),
                self._past()
                if self.lines
                else div(".centred.trouble")[sprite("open-book", "huge"), p[say("logbook-empty")]],
            ],
        ]

    def _past(self) -> Element:
        say, device = self.say, self.window.device
        days = groupby(
            self.lines, lambda line: line.started > 0 and device.date_text(line.started, say.language)
        )
        return section[
            h2[say("logbook-past")],
            ([day and h3(".day")[day], ul(".lines")[map(self._line, lines)]] for day, lines in days),
            self.more and button("#more.btn.wide", do("more"))[say("logbook-more")],
        ]

    def _result_of(self, line: Line) -> Result | None:
        return line.result

    def _line(self, line: Line) -> Element:
        say, result = self._boxes[line.game].translator(self.window.language), self._result_of(line)
        outcome = "unfinished" if result is None else {True: "won", False: "lost", None: "played"}[result.won]
        won_by = winners(line.result, say) if line.result and outcome != "won" else []
        kind = result.apart if result else line.corner
        facts = [
            say("daily") if line.daily else kind and named(f"apart-{kind}", say),
            result and not line.daily and named(f"level-{result.level}", say),
            result and result.role and say(result.role),
            line.hinted and say("logbook-hinted"),
        ]
        marks = marks_text(self.tally.marks_of(line), say) if result and not kind else ""
        victory = won_by and say("logbook-winners", names=say.listed(won_by), count=len(won_by))
        return li(id=f"line-{line.key}")[
            button(".line", do("choose", line.key))[
                cover(line.game),
                span(".about")[
                    strong[say("box-name")],
                    small[" · ".join(fact for fact in facts if fact)],
                    bool(line.players) and small(".by")[", ".join(line.players)],
                    marks and small(".marks")[marks],
                ],
                span(".outcome")[
                    small(".victory")[icon("cup"), victory]
                    if victory
                    else span(class_=["chip", {"good": outcome == "won"}])[say(f"outcome-{outcome}")],
                    line.result and small[score_text(line.result, say)],
                ],
            ]
        ]

    async def on_more(self, tap: Tap) -> None:
        self.tally = await self._logbook.tally()
        found = await self._page(PAGE + 1, self.lines[-1].key if self.lines else None)
        self.lines += found[:PAGE]
        self.more = len(found) > PAGE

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
            line.can_be_signed and button(".btn", do("who", line.key))[icon("players"), say("who-played")],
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

    async def on_who(self, tap: Tap) -> None:
        from ..screens.who import ask_who

        async def sign(names: list[str]) -> None:
            if match := await self._match(tap.arg):
                await self._logbook.sign(match.record, names, self.window.device.now())
                await self.open()

        line = self._find(tap.arg)
        await ask_who(self.window, self._dealer(line.game), line.by, sign)

    def on_delete(self, tap: Tap) -> None:
        async def delete() -> None:
            await self._logbook.delete(tap.arg)
            await self.open()

        say = self.say
        self.window.ask(
            say("delete-title"), say("delete-text"), yes=say("delete"), no=say("keep"), then=delete
        )

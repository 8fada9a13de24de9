"""The daily challenge: made from the date alone, and filed under that date whatever the clock does later."""

from typing import Any

from bivouac_engine import BadRecord, Match, Record

from ..device import StorageError
from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import cover, icon_link, options, top_bar
from ..kit.tags import Node, a, button, div, h2, p, section
from ..kit.translator import LANGUAGES
from ..modes.daily import Daily
from ..saves.days import has_come
from ..saves.filing import log_key
from ..saves.lines import Line
from ..saves.notes import Notes
from ..saves.rivals import rivals_on
from ..saves.stored_notes import notes_of
from ..screens.dailies import When, daily_code, has_words
from ..screens.dealer import Dealer
from ..screens.results import marks_text
from ..screens.rivals import Rivals
from ..screens.screen import Screen
from ..screens.sharing import boast_of, share
from ..screens.who import WhoPlays
from ..screens.window import Window


class DailyPage(Screen):
    """A game's challenge of one day. That of a day which has not come is offered as a plain deal."""

    def __init__(self, window: Window, dealer: Dealer, when: When) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._logbook = dealer, dealer.history.logbook
        self._asked_day, self._sent_in = when
        self._language = when.language or window.language
        self._day, self._done, self._counts = "", 0, False
        self._late: list[str] = []
        self._tried: Match[Any, Any] | None = None
        self._unfinished: Record | None = None
        self._on_table = False
        self._first_try: Line | None = None
        self._rivals, self._who_plays = Rivals(self), WhoPlays(self, dealer.roster)
        self.parts += [self._rivals, self._who_plays]

    async def open(self) -> None:
        game, day = self._dealer.game, self._asked_day or self.window.device.today()
        self._day, self._tried, self._unfinished = day, None, None
        try:
            tally = await self._logbook.tally()
            dailies, others = tally.dailies.get(game, {}), tally.other_tries.get(game, {})
            self._done, self._late, self._counts = len(dailies), tally.late.get(game, []), day in dailies
            if key := dailies.get(day) or others.get(day):
                self._tried = await self._logbook.match(key)
            elif (key := tally.daily_set_aside(game, day)) and (match := await self._logbook.match(key)):
                self._unfinished = match.record
        except BadRecord:
            self.window.notify(self.say("damaged-kept"))
        except StorageError:
            # The banner says so. If this proves to be a second try, the logbook will not count it.
            pass
        history = self._dealer.history
        self._first_try = (
            await history.first_try(self._code) if rivals_on(self.window.device, self._code) else None
        )
        await self._who_plays.read()
        current = await history.saved()
        notes = notes_of(current) if current else Notes()
        self._on_table = notes.mode.daily == day and (notes.finished is None or notes.unseen)
        self._unfinished = current if self._on_table else self._unfinished

    @property
    def _code(self) -> str:
        return str(daily_code(self._dealer.adapter, self._day, self._language))

    def shown(self) -> None:
        self.spawn(self.open())

    @property
    def scene(self) -> object:
        return self._day

    def draw(self) -> Node:
        say, game = self.say, self._dealer.game
        day, today = self._day, self.window.device.today()
        if self._unfinished:
            action = button("#continue.btn.primary.wide", do("continue"))[icon("play"), say("continue")]
        elif self._tried:
            action = button(".btn.primary.wide", do("share-game"))[icon("share"), say("share")]
        else:
            action = button("#start.btn.primary.wide", do("start"))[say("start"), icon("play")]
        return [
            top_bar(
                say("daily" if has_come(day, today) else "box-name"),
                say,
                icon_link("daily", say("today-all"), "/today" if day == today else f"/today/{day}"),
                parent=f"/{game}",
            ),
            div(".page.centred")[
                div(".setup-cover")[cover(game), p[say("box-name")]],
                h2[self.window.device.date_text(self._day, say.language)],
                self._rivals.challenge(self._code, self._first_try),
                self._result(self._tried) if self._tried else self._pitch(today),
                not (self._tried or self._unfinished) and self._who_plays.draw(),
                has_words(self._dealer.adapter) and self._words(),
                self._done > 0 and self._count(),
            ],
            div(".dock")[action],
        ]

    def _pitch(self, today: str) -> Node:
        say = self.say
        if not has_come(self._day, today):
            return p("#ahead")[say("daily-ahead")]
        past = self._day < today and not self._unfinished
        return [p[say("daily-pitch")], p(".soft")[say("today-past" if past else "daily-same")]]

    def _count(self) -> Node:
        late = self._late and self.say("daily-done-late", count=len(self._late))
        return p(".chip")[icon("daily"), self.say("daily-done", count=self._done), bool(late) and f", {late}"]

    def _words(self) -> Node:
        say, begun = self.say, self._tried.record if self._tried else self._unfinished
        if begun:
            sent = self._sent_in and daily_code(self._dealer.adapter, self._day, self._sent_in).setup
            return sent and sent != begun.setup and p("#other-words.soft")[say("daily-other-words")]
        return [
            options(say("daily-words"), "language", LANGUAGES.items(), self._language),
            self._asked_day and not self._sent_in and p("#other-words.soft")[say("daily-which-words")],
        ]

    def _result(self, match: Match[Any, Any]) -> Node:
        say, adapter = self.say, self._dealer.adapter
        why_not = marks_text(self._dealer.history.line_of(match).marks or ["again"], say)
        counted = say("daily-late" if self._day in self._late else "daily-first-counts")
        review = f"#/{self._dealer.game}/review/{log_key(match.record)}"
        return section("#daily-result.card")[
            (p[line] for line in adapter.boast(match, say)),
            p(".soft")[counted if self._counts else why_not],
            div(".buttons")[
                a(".btn", href=review)[icon("review"), say("review")],
                button(".btn", do("again"))[icon("again"), say("same-deal")],
            ],
        ]

    def on_language(self, tap: Tap) -> None:
        self._language = tap.arg

    async def on_start(self, tap: Tap) -> None:
        adapter, day, today = self._dealer.adapter, self._day, self.window.device.today()
        dated = {"mode": Daily(day, day < today).notes} if has_come(day, today) else {}
        notes = adapter.daily(self._language)[1] | dated
        await self._dealer.from_code(daily_code(adapter, day, self._language), **notes)

    async def on_continue(self, tap: Tap) -> None:
        if self._on_table:
            await self.window.go(f"/{self._dealer.game}/play", replace=True)
        elif self._unfinished:
            await self._dealer.start(self._unfinished)

    async def on_again(self, tap: Tap) -> None:
        if self._tried:
            await self._dealer.again(self._tried)

    def on_share_game(self, tap: Tap) -> None:
        if self._tried:
            share(
                self.window, self._dealer.roster, self.say, boast_of(self.window, self._dealer, self._tried)
            )

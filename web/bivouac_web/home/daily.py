"""One game's challenge of a day. It is made from the date alone, and filed under that date."""

from typing import Any

from bivouac_engine import BadRecord, Match, Record
from bivouac_engine.deals import dealing

from ..device import StorageError
from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import options
from ..kit.slices import in_slices
from ..kit.tags import Node, a, button, div, p, section
from ..kit.translator import LANGUAGES, Translator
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
from ..screens.sharing import boast_of, share
from ..screens.window import Window


class DailyChallenge:
    """A part of the day's page. That of a day which has not come is offered as a plain deal."""

    def __init__(self, window: Window, dealer: Dealer, when: When) -> None:
        self._window, self._dealer, self.box = window, dealer, dealer.box
        self._asked_day, self._sent_in = when
        self._language = when.language or window.language
        self._day, self._counts, self._late = "", False, False
        self._tried: Match[Any, Any] | None = None
        self._unfinished: Record | None = None
        self._on_table = False
        self._first_try: Line | None = None

    @property
    def _say(self) -> Translator:
        return self.box.translator(self._window.language)

    @property
    def _code(self) -> str:
        return str(daily_code(self._dealer.adapter, self._day, self._language))

    async def read(self, day: str) -> None:
        game, history = self._dealer.game, self._dealer.history
        self._day, self._tried, self._unfinished = day, None, None
        try:
            tally = await history.logbook.tally()
            dailies, others = tally.dailies.get(game, {}), tally.other_tries.get(game, {})
            self._late, self._counts = day in tally.late.get(game, []), day in dailies
            if key := dailies.get(day) or others.get(day):
                self._tried = await history.logbook.match(key)
            elif (key := tally.daily_set_aside(game, day)) and (match := await history.logbook.match(key)):
                self._unfinished = match.record
        except BadRecord:
            self._window.notify(self._say("damaged-kept"))
        except StorageError:
            # The banner says so. If this proves to be a second try, the logbook will not count it.
            pass
        if rivals_on(self._window.device, self._code):
            self._first_try = await history.first_try(self._code)
        current = await history.saved()
        notes = notes_of(current) if current else Notes()
        self._on_table = notes.mode.daily == day and (notes.finished is None or notes.unseen)
        self._unfinished = current if self._on_table else self._unfinished

    @property
    def is_played(self) -> bool:
        return bool(self._tried and not self._unfinished)

    def draw(self, rivals: Rivals) -> Node:
        say = self._say
        if self._unfinished:
            action = button("#continue.btn.primary.wide", do("continue"))[icon("play"), say("continue")]
        elif self._tried:
            action = button(".btn.primary.wide", do("share-game"))[icon("share"), say("share")]
        else:
            action = button("#start.btn.primary.wide", do("start"))[say("start"), icon("play")]
        return section("#daily.card.daily")[
            rivals.challenge(self._code, self._first_try),
            self._result(self._tried) if self._tried else self._pitch(),
            has_words(self._dealer.adapter) and self._words(),
            action,
        ]

    def _pitch(self) -> Node:
        come = has_come(self._day, self._window.device.today())
        return p[self._say("daily-pitch")] if come else p("#ahead")[self._say("daily-ahead")]

    def _words(self) -> Node:
        say, begun = self._say, self._tried.record if self._tried else self._unfinished
        if begun:
            sent = self._sent_in and daily_code(self._dealer.adapter, self._day, self._sent_in).setup
            return sent and sent != begun.setup and p("#other-words.soft")[say("daily-other-words")]
        return [
            options(say("daily-words"), "language", LANGUAGES.items(), self._language),
            self._asked_day and not self._sent_in and p("#other-words.soft")[say("daily-which-words")],
        ]

    def _result(self, match: Match[Any, Any]) -> Node:
        say = self._say
        why_not = marks_text(self._dealer.history.line_of(match).marks or ["again"], say)
        counted = say("daily-late" if self._late else "daily-first-counts")
        return div("#daily-result.menu")[
            (p[line] for line in self._dealer.adapter.boast(match, say)),
            p(".soft")[counted if self._counts else why_not],
            div(".buttons")[
                a(".btn.small", href=f"#/{self._dealer.game}/review/{log_key(match.record)}")[
                    icon("review"), say("review")
                ],
                button(".btn.small", do("again"))[icon("again"), say("play-again")],
            ],
        ]

    def on_language(self, tap: Tap) -> None:
        self._language = tap.arg

    async def on_start(self, tap: Tap) -> None:
        """One that will not count says so first."""
        dealer, window, say, device = self._dealer, self._window, self._say, self._window.device
        window.wait(say("dealing"))
        record = await in_slices(dealing(daily_code(dealer.adapter, self._day, self._language)))
        notes = dealer.adapter.daily(self._language)[1]
        if not has_come(self._day, device.today()):
            return await dealer.start(record, **notes)
        mode = Daily(self._day, self._day < device.today(), device.utc_offset())

        async def start() -> None:
            await dealer.start(record, **notes, mode=mode.notes)

        if not await dealer.has_met(record, await dealer.history.saved()):
            return await start()
        return window.ask(
            say("daily-met"),
            say("daily-met-text"),
            yes=say("daily-met-yes"),
            no=say("leave-as-is"),
            then=start,
        )

    async def on_continue(self, tap: Tap) -> None:
        if self._on_table:
            await self._window.go(f"/{self._dealer.game}/play", replace=True)
        elif self._unfinished:
            await self._dealer.start(self._unfinished)

    async def play(self) -> None:
        await (self.on_continue if self._unfinished else self.on_start)(Tap())

    async def on_again(self, tap: Tap) -> None:
        if self._tried:
            await self._dealer.again(self._tried)

    def on_share_game(self, tap: Tap) -> None:
        if self._tried:
            share(
                self._window,
                self._dealer.roster,
                self._say,
                boast_of(self._window, self._dealer, self._tried),
            )

"""One day's challenges, the run of days, and the calendar of all the others."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bivouac_engine import BadRecord

from ..device import StorageError
from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import top_bar
from ..kit.tags import Element, Node, a, button, div, h2, li, p, section, small, span, strong, ul
from ..kit.translator import translator
from ..saves.days import has_come
from ..saves.roster import Roster
from ..saves.tally import Tally
from ..screens.dailies import When, has_words, language_of
from ..screens.results import marks_text
from ..screens.rivals import Rivals, as_rival, sent_for_the_day
from ..screens.screen import Screen
from ..screens.sharing import Boast, share
from ..screens.who import WhoPlays
from ..screens.window import Window
from ..table.adapter import GameAdapter
from .daily import DailyChallenge
from .daily_status import SHORTEST_RUN, Attempt, DailyStatus, Days
from .lanterns import Sign, lantern
from .month import calendar


class Today(Screen):
    def __init__(
        self,
        window: Window,
        status: DailyStatus,
        adapter_of: Callable[[str], GameAdapter],
        roster: Roster,
        when: When,
        challenge: DailyChallenge | None = None,
        *,
        at_once: bool = False,
    ) -> None:
        """One `challenge` may be shown in full; or begun `at_once`, unless it has been played."""
        super().__init__(window, challenge.box if challenge else None)
        self._status, self._adapter_of, self._asked, self._roster = status, adapter_of, when, roster
        self._challenge, self._at_once = challenge, at_once
        self._rivals, self._who_plays = Rivals(self), WhoPlays(self, roster)
        self.parts += [self._rivals, self._who_plays, challenge]
        self._today = self._day = self._month = ""
        self._days = Days(Tally())
        self._attempts = dict.fromkeys(
            status.boxes, Attempt(Sign("new", translator(window.language)("today-new")))
        )

    async def open(self) -> None:
        if (today := self.window.device.today()) != self._today:
            self._today, self._day = today, self._asked.day or today
            self._month = min(self._day, today)[:7]
        # The banner tells of the trouble, and every challenge can still be played.
        with suppress(StorageError):
            self._days = Days(tally := await self._status.logbook.tally())
            self._attempts = await self._status.attempts(tally, self._day)
        await self._who_plays.read()
        if challenge := self._challenge:
            await challenge.read(self._day)
        if challenge and self._at_once:
            self._at_once = False
            self.window.device.history.go(f"/{challenge.box.game}/daily", replace=True)
            if not challenge.is_played:
                await challenge.play()

    def shown(self) -> None:
        self.spawn(self.open())

    @property
    def scene(self) -> object:
        return self._day

    def _named(self, day: str) -> str:
        return self.window.device.date_text(day, self.say.language)

    def draw(self) -> Node:
        say, day, today, games = self.say, self._day, self._today, self._status.boxes
        played = [attempt for attempt in self._attempts.values() if attempt.line]
        if not has_come(day, today):
            word = say("today-ahead")
        elif len(played) == len(games):
            word = say("today-all-played")
        else:
            word = say("today-past") if day < today else say("today-same")
        return [
            top_bar(say("today" if day == today else "today-past-title"), say),
            div(".page.today")[
                section(".day-card.after-dark", aria_labelledby="day")[
                    h2("#day")[self._named(day)],
                    p[word],
                    ul(".challenges")[(self._row(*each) for each in self._attempts.items())],
                    bool(played)
                    and not self._challenge
                    and button("#share-day.btn.primary.wide", do("share-day"))[
                        icon("share"), say("today-share")
                    ],
                ],
                self._who_plays.draw(),
                self._figures(),
                calendar(
                    self._month,
                    self._days,
                    games,
                    say,
                    today=today,
                    chosen=day,
                    named=self._named,
                    first_weekday=self.window.device.first_weekday,
                ),
            ],
        ]

    def _row(self, game: str, attempt: Attempt) -> Element:
        say, sign = self.say, attempt.sign
        language = self._asked.language or (say.language if sign.state == "new" else None)
        late = attempt.counts and attempt.line and attempt.line.late
        return li[
            a(
                id=f"today-{game}",
                href=f"#/{game}/daily{When(self._day, language)}",
                data_state=sign.state,
                data_replace=True,
            )[
                lantern(game),
                span[
                    strong[self._status.boxes[game].name(say.language)],
                    small[sign.text, late and f" · {say('today-late')}"],
                    sent_for_the_day(self.window, self._status.boxes[game], self._day),
                ],
                icon("next"),
            ],
            self._challenge.draw(self._rivals)
            if self._challenge and self._challenge.box.game == game
            else None,
        ]

    def _figures(self) -> Node:
        say, days = self.say, self._days
        figures = {
            "run": days.run(self._today, self.window.device.utc_offset()),
            "longest": days.longest_run,
            "on-time": len(days.on_time),
            "caught-up": len(days.caught_up),
        }
        return (
            bool(days.played)
            and ul(".day-figures")[
                (
                    li(id=f"days-{name}", data_state=name)[
                        strong[icon("flame") if name in ("run", "longest") else span(".day-swatch"), count],
                        small[say(f"today-figure-{name}", count=count)],
                    ]
                    for name, count in figures.items()
                )
            ]
        )

    def on_month(self, tap: Tap) -> None:
        self._month = tap.arg

    async def on_day(self, tap: Tap) -> None:
        await self.window.go("/today" if tap.arg == self._today else f"/today/{tap.arg}", replace=True)

    async def on_share_day(self, tap: Tap) -> None:
        try:
            boast = await self._message()
        except BadRecord:
            self.window.notify(self.say("damaged-kept"))
            return await self.open()
        return share(self.window, self._roster, self.say, boast, self.say("today-share"))

    async def _message(self) -> Boast:
        """Each game's own boast, which spoils nothing, and one link for them all."""
        say, day, language = self.say, self._day, None
        lines, results, players = [], [], await self._roster.read()
        for game, (_, line, counts) in self._attempts.items():
            if line and (match := await self._status.logbook.match(line.key)):
                adapter = self._adapter_of(game)
                own = adapter.box.translator(say.language)
                name = " · ".join([own("box-name"), *[say("today-late")] * (counts and line.late)])
                marks = [] if counts else [marks_text(line.marks or ["again"], own)]
                lines += ["", name, *adapter.boast(match, own), *marks]
                results.append(replace(as_rival(line.among(players), own), counted=counts))
                language = language_of(match.record.setup, adapter) if has_words(adapter) else language
        run = self._days.run(day, self.window.device.utc_offset()) if day in self._days.on_time else 0
        last = [say("today-run", count=run)] * (run >= SHORTEST_RUN)
        heading = f"Bivouac · {say('today-of', day=self._named(day))}"
        return Boast(heading, [*lines, "", *last], f"/today{When(day, language)}", results)

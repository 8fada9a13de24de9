"""The game being played: events shown one by one, then a choice, until the end."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bivouac_engine.galerapagos.choices import Choice, read_move, write_move
from bivouac_engine.galerapagos.events import Ended, Event
from bivouac_engine.galerapagos.game import PLAYER
from bivouac_engine.galerapagos.pieces import ROUNDS, Chore
from bivouac_engine.galerapagos.preview import preview
from bivouac_engine.galerapagos.rounds import Island
from bivouac_engine.galerapagos.view import CampView

from ..icons import icon
from ..parts import icon_button, scenes, waiting
from ..screen import Tap, do
from ..table_screen import TableScreen
from ..tags import Node, button, div, h2, p, section
from .cards import Hand, offer
from .gauges import landscape
from .moment import moment_after
from .outlook import outlook
from .sheets import deck, log
from .stage import beat, stage
from .tokens import drawn_once
from .words import headline, reasons, retold

if TYPE_CHECKING:
    from bivouac_engine.galerapagos.coach import Rating

    from ..app import App
    from ..table import Table

_JUST_DEALT_MS = 3000


class Play(TableScreen[Island, CampView]):
    pace = 1.0
    """Stretches the time that each event stays on screen."""

    def __init__(self, app: App, table: Table[Island, CampView]) -> None:
        super().__init__(app, table)
        self.hand = Hand(self.view.wreck)
        self.showing: int | None = None
        """Where in the story the event on screen is. The game itself is already saved past it."""
        self._bar = drawn_once(self._titled_bar)
        self._outlook = drawn_once(self._outlook_in)
        self._show: asyncio.Task[None] | None = None
        self._just_kept = False
        """The kept card is shown first, and the beach follows a frame or two behind."""
        self._skipped_to_choice = False
        self._coaching: asyncio.Task[None] | None = None
        self._ratings: tuple[Rating, ...] = ()

    async def open(self) -> None:
        started = self.table.notes.get("started")
        fresh = type(started) is int and self.app.device.now() - started < _JUST_DEALT_MS
        if fresh and not self.table.match.record.moves:
            self.show(self.view.story)

    @property
    def view(self) -> CampView:
        return self.table.view(PLAYER)

    @property
    def pointed(self) -> str | None:
        return None

    @property
    def ready(self) -> bool:
        return self.hand.choice in self.view.choices

    @property
    def coach_offered(self) -> bool:
        return len(self.view.choices) > 1

    def tools(self) -> Node:
        return [icon_button("copy", self.say("deck"), "deck"), icon_button("list", self.say("log"), "log")]

    def above(self) -> Node:
        return None

    def draw(self) -> Node:
        say, story, at = self.say, self.view.story, self.showing
        moment = moment_after(story) if at is None else moment_after(story[: at + 1], happening=True)
        if at is not None and self._just_kept:
            moment = moment_after(story[:at])
        if at is not None:
            below = self._happening(story[at], at)
        else:
            below = scenes(
                div("#at-rest.spot")[self._end(self.view.ending) if self.view.ending else self.choosing()]
            )
        return [
            self._bar(moment.round, bool(self.view.ending)),
            div(".island")[landscape(moment, say), div(".hand")[self.above(), below]],
        ]

    def _happening(self, event: Event, at: int) -> Node:
        skip = button("#go.btn.quiet.wide", do("skip"))[self.say("skip"), icon("next")]
        return scenes(div("#happening.spot")[stage(event, at, self.say), div(".actions")[skip]])

    def _ahead(self) -> Node:
        """The kept card, with a guess at any balls. What other taps would show is only written out."""
        view, choice = self.view, self.hand.choice
        for hand in self.hand.one_tap_away():
            offer(hand, None, self.say)
            self._outlook(view.round, hand.choice)
        if choice not in view.choices:
            return None
        self.table.foresee(write_move(choice), PLAYER)
        return self._happening(preview(view, choice).evenings[0][0], len(view.story))

    def _outlook_in(self, round: int, choice: Choice) -> Node:
        """`round` is here as a key."""
        return outlook(self.view, choice, self.say)

    def _titled_bar(self, number: int, over: bool) -> Node:
        """`over` is here as a key: the bar of a guided game changes at its end."""
        return self.bar(self.tools(), title=self.say("round-title", round=number, total=ROUNDS))

    def choosing(self) -> Node:
        say, view, pointed = self.say, self.view, self.pointed
        count = len(self.hand.places)
        self.coming = self._ahead
        label = (
            say("keep-cards", count=count) if count else say("keep-none") if view.offer else say("carry-on")
        )
        return [
            offer(self.hand, pointed, say),
            div("#outlook.outlook", role="status")[self._outlook(view.round, self.hand.choice)],
            div(".actions")[
                self.coach_offered
                and button("#hint", do("hint"), class_=["btn", {"pointed": pointed == "hint"}])[
                    icon("hint"), say("coach")
                ],
                button(
                    "#go",
                    do("keep"),
                    class_=["btn", "primary", "wide", {"pointed": pointed == "go"}],
                    aria_disabled=str(not self.ready).lower(),
                )[label],
            ],
        ]

    def _end(self, ending: Ended) -> Node:
        say = self.say
        hinted = bool(self.table.notes.get("hints")) and not self.table.guided
        return section("#ending.ending", data_outcome="won" if ending.won else "lost")[
            h2(tabindex=-1, autofocus=True)[headline(ending, say)],
            [p[reason] for reason in reasons(ending, say)],
            not ending.won and p(".soft")[say("end-see-review")],
            hinted and p("#hinted.chip")[icon("hint"), say("played-with-hints")],
            self.end_actions(),
        ]

    def show(self, events: Sequence[Event]) -> None:
        """Play back the end of the story. It is announced whole, so that skipping loses none of it."""
        view, page = self.view, self.app.device.page
        page.after_paint(lambda: page.announce(retold(events, view, self.say)))
        self.showing = len(view.story) - len(events)
        self._show = self.spawn(self._play_back(self.showing))

    async def _play_back(self, first: int) -> None:
        story = self.view.story
        for at in range(first, len(story) - bool(self.view.ending)):
            self.showing = at
            seconds, cue = beat(story[at])
            self.app.cue(cue)
            self._just_kept = False
            if await self.pause(seconds * self.pace):
                return self._rest(skipped=True)
        return self._rest()

    def _rest(self, *, skipped: bool = False) -> None:
        self._skipped_to_choice = skipped and self.showing is not None and not self.view.ending
        if self.showing is not None and (ending := self.view.ending):
            self.app.cue("won" if ending.won else "lost")
        self.showing = None

    def on_skip(self, tap: Tap) -> None:
        if self._show:
            self._show.cancel()
        self._rest(skipped=True)

    def drawn(self) -> None:
        # What was skipped must not go on being played out behind the cards.
        if self._skipped_to_choice:
            self._skipped_to_choice = False
            self.app.device.page.skip_animations()

    def on_pick(self, tap: Tap) -> None:
        self.hand = self.hand.toggled(int(tap.arg))
        self.app.cue("tap")

    def on_repeat(self, tap: Tap) -> None:
        self.hand = self.hand.repeating(Chore(tap.arg))
        self.app.cue("tap")

    async def on_keep(self, tap: Tap) -> None:
        if self._coaching:
            self._coaching.cancel()
        self._coaching, self._ratings = None, ()
        await self.table.play(write_move(self.hand.choice))
        self.hand, self._just_kept = Hand(self.view.wreck), True
        self.show([event for event in self.table.match.events if isinstance(event, Event)])

    def on_log(self, tap: Tap) -> None:
        self.on_skip(tap)
        self.show_sheet(self.say("log"), lambda: log(self.view.story, self.say))

    def on_deck(self, tap: Tap) -> None:
        self.on_skip(tap)
        self.show_sheet(self.say("deck"), lambda: deck(self.view, self.say))

    async def on_hint(self, tap: Tap) -> None:
        if not self._coaching:
            before = self.table.notes.get("hints")
            await self.table.note(hints=max(before, 0) + 1 if type(before) is int else 1)
            self._coaching = self.spawn(self._coach())
        self.show_sheet(self.say("coach-title"), self._advice)

    async def _coach(self) -> None:
        from bivouac_engine.galerapagos.coach import advise

        self._ratings = await self.app.work(advise(self.view))
        self.app.announce(self.say("coach-ready"))

    def _advice(self) -> Node:
        if not self._ratings:
            return waiting(self.say("coach-thinking"))
        from .advice import advice

        return advice(self._ratings, self.view.round, self.say, pointing=self.table.guided)

    def on_follow(self, tap: Tap) -> None:
        self.hand, self.sheet = Hand.holding(self.view.wreck, read_move(tap.arg)), None

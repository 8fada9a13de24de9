"""A night watch being played, up to its score."""

import asyncio

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.watch.aim import move_at
from bivouac_engine.spotlight.watch.rules import MOST_SAND, CardEnded, SandChanged, WatchView

from ...kit.actions import Tap, do
from ...kit.icons import icon
from ...kit.parts import icon_button, sprite
from ...kit.tags import Element, Node, b, button, div, h1, small, span
from ...screens.mode import TableContext
from ...screens.table_screen import TableScreen
from ...table.sitting import Turn
from ..boards import Boards
from ..notes import NightNotes
from ..parts import caption, full_screen, onward, portrait, sand_timer, search_card, spread, target_name
from ..solution import rings
from .clock import Clock
from .pages import best_so_far, start_watch, watch_ending

_TICKING = 5


class Watching(TableScreen[WatchView, NightNotes, str]):
    def __init__(self, context: TableContext[WatchView, NightNotes], pictures: tuple[Picture, ...]) -> None:
        super().__init__(context)
        self._pictures, self._boards = pictures, Boards(self)
        self._clock = Clock(self.window.device, self._moment)
        self._ticker: asyncio.Task[None] | None = None
        self._moving = asyncio.Lock()
        self._change: int | None = None
        """The seconds that the last tap won or lost."""
        self._best: int | None = None
        """As it stood before this watch, unless the watch was over when the screen opened."""
        self._began_here = not self.sitting.finished
        self.at_close.append(self._pause)

    async def open(self) -> None:
        await super().open()
        self._best = await best_so_far(self.dealer)

    @property
    def _moment(self) -> str:
        return f"{self.sitting.notes.id}/{self.sitting.moves}"

    @property
    def _left(self) -> int:
        """In milliseconds."""
        return max(1000 * self.sitting.view.sand - self._clock.owed, 0)

    @property
    def look(self) -> str | None:
        return None if self.at_ending else "dark"

    @property
    def keeps_awake(self) -> bool:
        return self._clock.running

    def draw(self) -> Node:
        view, say = self.sitting.view, self.say
        if self.at_ending:
            beaten = self._began_here and not self.sitting.notes.marks and view.score > (self._best or 0)
            return [
                self.bar(title=say("watch")),
                watch_ending(view, self._best, beaten, self.end_actions(), say),
            ]
        if self._clock.running:
            return self._searching(view)
        picture, seconds = self._pictures[view.board], -(-self._left // 1000)
        tally = span[sprite("hourglass"), say("watch-sand", count=seconds), sprite("star"), b[view.score]]
        light = say("light-again") if view.found else say("light")
        return [
            self.bar(title=say("watch")),
            spread(
                "watch-ready",
                [self._boards.view(picture, "off"), div(".kit")[div[search_card(view.target, say)], tally]],
                caption(
                    None,
                    say("watch-find", count=view.copies),
                    say("watch-darker" if view.board else "tap-them"),
                ),
                onward(light, "take", sprite("torch"), disabled=self._boards.board(picture) is None),
            ),
        ]

    def _searching(self, view: WatchView) -> Element:
        say, picture = self.say, self._pictures[view.board]
        board, name = self._boards.board(picture), target_name(view.target, say)
        copies = board.copies(view.target) if board else ()
        so_far = say("watch-so-far", count=len(view.found), copies=view.copies)
        pips = (span(class_={"on": place < len(view.found)}) for place in range(view.copies))
        lamp = {"role": "application", "tabindex": 0, "autofocus": True, "aria_label": say("lamp-marks-how")}
        skip = button(
            "#skip-card.btn.quiet",
            do("skip-card"),
            aria_label=say("watch-skip", count=view.passing_cost),
            disabled=self._left <= 1000 * view.passing_cost,
        )[icon("next"), small[f"−{view.passing_cost}"]]
        change = (
            self._change is not None
            and b(class_=["sand-change", {"lost": self._change < 0}], id=f"change-{self.sitting.moves}")[
                f"{self._change:+}".replace("-", "−")
            ]
        )
        return full_screen(
            "watch",
            div(".hunt")[
                icon_button("pause", say("pause"), "put-down"),
                h1[
                    portrait(view.target),
                    span(".unseen")[name],
                    span(".pips", role="img", aria_label=so_far)[pips],
                ],
                b(".score", role="img", aria_label=say("mode-name-watch-score", count=view.score))[
                    sprite("star"), view.score
                ],
                sand_timer(1000 * MOST_SAND, self.window.device.now() + self._left, say),
                skip,
            ],
            self._boards.view(
                picture,
                "lamp",
                None,
                rings([copies[each] for each in view.found if board]),
                radius=view.lamp,
                naming=True,
                **lamp,
            ),
            div(".flashes", aria_hidden="true", data_unskippable=True)[search_card(view.target, say), change],
        )

    def changed(self, turn: Turn[WatchView] | None) -> None:
        say, window = self.say, self.window
        for event in turn.events if turn else ():
            if isinstance(event, SandChanged):
                self._change = event.seconds
                window.announce(say("watch-seconds", seconds=f"{event.seconds:+}"))
        if turn and (last := turn.events[-1:]):
            cleared = isinstance(last[0], CardEnded) and last[0].cleared
            window.cue("great" if cleared else "good" if turn.after.score > turn.before.score else "bad")
        if turn and turn.after.card != turn.before.card:
            window.announce(target_name(turn.after.target, say))
        if turn and (turn.after.outcome or turn.after.board != turn.before.board):
            self._pause()
            self._boards.forget()

    async def on_take(self, tap: Tap) -> None:
        if not (self._clock.running or self.window.device.page.hidden):
            self._clock.start()
            self._change, self._ticker = None, self.spawn(self._tick())
            self.window.cue("flip")

    async def _tick(self) -> None:
        could_skip = True
        while left := self._left:
            self._clock.mark()
            if left <= 1000 * _TICKING:
                self.window.cue("tap")
            if could_skip != (could_skip := left > 1000 * self.sitting.view.passing_cost):
                self.window.refresh()
            await asyncio.sleep((left % 1000 or 1000) / 1000)
        self._ticker = None
        await self._play(None)

    def _pause(self) -> None:
        if self._ticker:
            self._ticker.cancel()
        if self._clock.running:
            self._clock.stop()

    def on_put_down(self, tap: Tap) -> None:
        self._pause()

    async def before_moving(self) -> None:
        await self._play(None)

    async def _play(self, move: str | None) -> None:
        """The time that has run comes first, and may leave no room for the move."""
        async with self._moving:
            if seconds := min(self._clock.owed // 1000, self.sitting.view.sand * (not self.sitting.finished)):
                await self.sitting.play(f"wait {seconds}")
                self._clock.moved(self._moment, seconds)
            if move in self.sitting.view.moves:
                await self.sitting.play(move)
                self._clock.moved(self._moment, 0)

    async def on_touch(self, tap: Tap) -> None:
        view, (x, y) = self.sitting.view, map(float, tap.arg.split())
        if self._clock.running and (board := self._boards.board(self._pictures[view.board])):
            await self._play(move_at(board, view, x, y))

    async def on_skip_card(self, tap: Tap) -> None:
        await self._play("pass")

    async def on_play_again(self, tap: Tap) -> None:
        await start_watch(self.dealer)

    async def on_new_game(self, tap: Tap) -> None:
        await self.window.go("/spotlight/watch", replace=True)

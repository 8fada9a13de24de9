"""What follows a round's last dial: the dials turned, then the solution, the race and the Moon in one go."""

import asyncio

from bivouac_engine.spotlight.pieces import Mode

from ..kit.actions import Tap
from ..kit.tags import Element
from ..screens.playback import Beat
from . import race_views
from .dial import face_down_dials, turn_over
from .notes import Stage
from .parts import caption, following, onward, pawn, spread
from .race import Tableau, last_round, moon_beats, pawn_beats
from .search import SearchScreen
from .solution import solution_caption, turned_dials, verdict

_LOOK, _RING = 2.2, 0.2
"""Seconds."""


class Results:
    """Linked phones follow the table's through these. The rules have settled all but a leader's help."""

    def __init__(self, screen: SearchScreen) -> None:
        self._screen, self._sitting = screen, screen.sitting
        self._own_board = self._board = (
            int(self._sitting.seating.here[0]) if self._sitting.phones.follows else 0
        )
        self._moment = len(self._sitting.view.solved), self.stage
        self._leading: asyncio.Task[None] | None = None
        """It takes the game to the next stage once this one has been shown."""
        self._looking_back = False
        self._giver: int | None = None
        self._friend: int | None = None

    @property
    def stage(self) -> Stage | None:
        """A note counts only where the game could be at that stage: it may come from an imported file."""
        view, notes = self._sitting.view, self._sitting.notes
        together = view.setup.mode is Mode.COOP
        if not view.solved:
            return None
        if len(view.solved) != notes.watched:
            secret = view.setup.players > max(len(self._sitting.phones.by_code), 1)
            return Stage.DIALS if secret else Stage.SOLUTION
        if notes.stage in (Stage.DIALS, Stage.SOLUTION):
            return notes.stage
        if view.helpers:
            return Stage.RACE
        if notes.stage is Stage.RACE and not (together and view.setup.players > 1):
            return Stage.RACE
        return Stage.MOON if together and notes.stage in (Stage.RACE, Stage.MOON) else None

    @property
    def _last(self) -> bool:
        view = self._sitting.view
        return view.outcome is not None or len(view.solved) >= self._screen.rounds

    @property
    def _helper(self) -> int | None:
        helpers = self._sitting.view.helpers
        return self._giver if self._giver in helpers else next(iter(helpers), None)

    def draw(self, stage: Stage) -> Element:
        screen, view, say, names = self._screen, self._sitting.view, self._screen.say, self._screen.names
        wait = following(say("table-leads")) if self._sitting.phones.follows else None
        if stage is Stage.DIALS:
            words = caption(None, say("dials-set"), say("turn-together"))
            return face_down_dials(range(view.setup.players), names, words, wait or turn_over(say))
        now = screen.playback.now
        if stage is Stage.SOLUTION or self._looking_back:
            seat = self._board if now is None or now.board is None else now.board
            solved, target = view.solved[-1], screen.targets[len(view.solved) - 1]
            detail = say("said", name=names[seat], text=verdict(solved.dials[seat], solved.solution, say))
            board = screen.solution_board(seat, len(view.solved) - 1)
            return spread(
                "solution",
                [board, turned_dials(tuple(enumerate(solved.dials)), solved.solution, seat, names, say)],
                solution_caption(view.setup, target, solved.solution, detail, say),
                onward(say("to-race"), "race", pawn(seat)) if self._looking_back or not wait else wait,
            )
        shown = now or [beat.shown for beat in self._on_track(stage) if beat.shown][-1]
        showing = race_views.Showing(
            view, shown, now is None and not self._leading, self._last, names, say, wait
        )
        if stage is Stage.MOON:
            return race_views.moon(showing, last_round(self._sitting)[1])
        return race_views.race(showing, None if wait else self._helper, self._friend)

    def _on_track(self, stage: Stage) -> list[Beat[Tableau]]:
        start, events = last_round(self._sitting)
        race = list(pawn_beats(start, events))
        if stage is Stage.RACE:
            return race
        return list(
            moon_beats(race[-1].shown or start, events, self._screen.names, self._screen.say, last=self._last)
        )

    def keep_up(self) -> None:
        """Show the stage that the game has come to, whichever phone brought it there."""
        moment = len(self._sitting.view.solved), (stage := self.stage)
        if moment == self._moment:
            return
        self._moment, beats = moment, [Beat[Tableau](None, 0, "flip")]
        if stage is None:
            self._board, self._giver, self._friend, beats = self._own_board, None, None, []
        elif stage is not Stage.DIALS:
            beats = self._on_boards() if stage is Stage.SOLUTION else self._on_track(stage)
        self._hold()
        self._looking_back = False
        self._screen.playback.play(beats)
        if following := self._after(stage):
            self._leading = self._screen.spawn(self._lead_on(following))

    def _after(self, stage: Stage | None) -> Stage | None:
        """The stage that follows by itself. Help, a guide's tip and a board being painted wait for a tap."""
        view = self._sitting.view
        if self._sitting.phones.follows or self._screen.mode.guided:
            return None
        if stage is Stage.SOLUTION:
            painted = all(self._screen.boards.board(self._screen.picture(seat)) for seat in self._seats_here)
            return Stage.RACE if painted else None
        return (
            Stage.MOON if stage is Stage.RACE and view.setup.mode is Mode.COOP and not view.helpers else None
        )

    async def _lead_on(self, stage: Stage) -> None:
        await self._screen.playback.at_rest()
        if not (self._screen.window.device.page.hidden or self._screen.window.sheet):
            await self._go_on(stage)
        if self._leading is asyncio.current_task():
            self._leading = None

    def _hold(self) -> None:
        if self._leading and self._leading is not asyncio.current_task():
            self._leading.cancel()
        self._leading = None

    @property
    def _seats_here(self) -> list[int]:
        return [int(seat) for seat in self._sitting.seating.here if seat.isdecimal()] or [self._own_board]

    def _on_boards(self) -> list[Beat[Tableau]]:
        """The board of each player at this phone, for as long as its rings take to count."""
        seconds = _LOOK + _RING * self._sitting.view.solved[-1].solution
        start, _ = last_round(self._sitting)
        return [
            self._solution_beat(),
            *(Beat(start._replace(board=seat), seconds) for seat in self._seats_here),
        ]

    def _solution_beat(self) -> Beat[Tableau]:
        solved = self._sitting.view.solved[-1]
        best = max((number for number in solved.dials if number <= solved.solution), default=None)
        said = self._screen.say("solution", count=solved.solution)
        return Beat(None, 0, "bad" if best is None else "great" if best == solved.solution else "good", said)

    async def _go_on(self, stage: Stage | None) -> None:
        await self._sitting.note(stage=stage, watched=len(self._sitting.view.solved))

    async def on_turn_dials(self, tap: Tap) -> None:
        await self._go_on(Stage.SOLUTION)

    def on_board(self, tap: Tap) -> None:
        """Whoever asks for a board may look as long as they like."""
        self._hold()
        self._screen.playback.stop()
        self._board = int(tap.arg)

    def on_look_back(self, tap: Tap) -> None:
        self._looking_back = True

    async def on_race(self, tap: Tap) -> None:
        if self._looking_back:
            self._looking_back = False
        elif self.stage is Stage.SOLUTION:
            await self._go_on(Stage.RACE)

    def on_giver(self, tap: Tap) -> None:
        helpers = self._sitting.view.helpers
        self._giver, self._friend = next((seat for seat in helpers if seat > int(tap.arg)), helpers[0]), None

    def on_friend(self, tap: Tap) -> None:
        self._friend = None if self._friend == int(tap.arg) else int(tap.arg)
        self._screen.window.cue("step")

    async def on_moon(self, tap: Tap) -> None:
        if self._helper is None:
            await self._go_on(Stage.MOON)
        else:
            move = "help none" if self._friend is None else f"help {self._helper} {self._friend}"
            await self._sitting.play(move, stage=Stage.MOON)

    async def on_next(self, tap: Tap) -> None:
        await self._go_on(None)

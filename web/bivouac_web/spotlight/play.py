"""The table's phone: each turn, then the dials, the solution, the race and the Moon."""

from enum import StrEnum

from bivouac_engine.spotlight.events import Solved
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.pieces import Mode
from bivouac_engine.spotlight.rules import Night
from bivouac_engine.spotlight.view import TABLE, NightView

from ..icons import icon
from ..parts import icon_button
from ..screen import Tap
from ..table_screen import TableScreen
from ..tags import Node
from . import guide, phones, race_views
from .dial import face_down_dials
from .ending import ending
from .parts import aside, onward, pawn, player_names, round_title, spread
from .race import Beat, last_round, moon_beats, pawn_beats, told
from .sand import Sand
from .search import SearchScreen, Turn
from .solution import lit_board, solution_caption, turned_dials, verdict


class Stage(StrEnum):
    """What is being shown of a round that the rules have already settled. It is kept in the notes."""

    LOBBY = "lobby"
    DIALS = "dials"
    SOLUTION = "solution"
    RACE = "race"
    MOON = "moon"


class Play(SearchScreen, TableScreen[Night, NightView]):
    async def open(self) -> None:
        await super().open()
        match = self.table.match
        self.kit = kit_of(match.state, match.record.deal)
        self.restore_sand(self.table.notes.get("sand"), "guide" if self.table.guided else "table")
        self._invitable = phones.companion_code(match.record) is not None
        self._called = False
        self._shown_board: int | None = None
        self._beat: Beat | None = None
        self._giver: int | None = None
        self._friend: int | None = None

    @property
    def view(self) -> NightView:
        return self.table.view(TABLE)

    @property
    def names(self) -> list[str]:
        return player_names(self.table.names, self.say)

    @property
    def away(self) -> list[int]:
        """The seats that search on their own phones."""
        noted = self.table.notes.get("away")
        seats = range(len(self.kit.pictures)) if self._invitable and isinstance(noted, list) else ()
        return [seat for seat in seats if noted and seat in noted]

    @property
    def waits_for_other_phones(self) -> bool:
        return bool(self.away) and not self.table.match.over

    def _stage(self, view: NightView) -> Stage | None:
        """A note counts only where the game could be at that stage: it may come from an imported file."""
        noted = self.table.notes.get("stage")
        if not view.solved:
            return Stage.LOBBY if noted == Stage.LOBBY and self._invitable else None
        possible = [Stage.DIALS, Stage.SOLUTION, Stage.RACE]
        if view.setup.mode is Mode.COOP and not view.helpers:
            possible.append(Stage.MOON)
        return next((stage for stage in possible if stage == noted), Stage.RACE if view.helpers else None)

    def draw(self) -> Node:
        view, say = self.view, self.say
        stage = self._stage(view)
        tip = guide.tip(view, stage or self.phase, say) if self.table.guided else None
        if stage is None and view.outcome is not None:
            return [self.bar(), ending(view, self.kit.targets, self.names, self.end_actions(), say)]
        if stage is None and self.table.guided and view.round >= guide.ROUNDS:
            return [self.bar(), guide.farewell(self.end_actions(), say)]
        invite = self.away and stage is None and icon_button("phone", say("invite"), "invite")
        if stage is Stage.LOBBY:
            return [self.bar(), phones.lobby(self, view.setup.players, self.away, self.names)]
        if stage is None:
            return self._turn(view, self.bar(invite or None, title=round_title(view.round, say)), tip)
        self.coming = lambda: self._after(stage, view)
        return [self.bar(title=round_title(len(view.solved) - 1, say)), tip, self._result(stage, view)]

    def _after(self, stage: Stage, view: NightView) -> Node:
        if stage is Stage.DIALS:
            return self._blank_solution(view, len(view.solved) - 1)
        if stage is Stage.SOLUTION:
            return self._track(Stage.RACE, view, self._beats(Stage.RACE)[0])
        if self._beat:
            return None
        if stage is Stage.RACE and view.setup.mode is Mode.COOP:
            return self._track(Stage.MOON, view, self._beats(Stage.RACE)[-1])
        if view.waiting and not self.away:
            return self._next_hand_over(view, self._next_seat(view), None)
        return None

    def _after_dial(self, view: NightView) -> Node:
        if len(view.waiting) > 1:
            seat = self._next_seat(view, after=1)
            return seat not in self.away and self._next_hand_over(view, seat, self._undo())
        if self._dials_are_secret(view):
            return self._result(Stage.DIALS, view)
        return self._blank_solution(view, view.round)

    def _next_hand_over(self, view: NightView, seat: int, undo: Node) -> Node:
        with self.not_asking():
            return self.hand_over(self._turn_of(seat, view), Sand(), undo)

    def _blank_solution(self, view: NightView, round: int) -> Node:
        """No number and no ring may be in the page before the dials are turned."""
        with self.not_asking():
            return self._solution(view, round, None)

    def _next_seat(self, view: NightView, after: int = 0) -> int:
        """Those who share this phone go first, so that they dial before any number is said aloud."""
        return sorted(view.waiting, key=lambda seat: (seat in self.away, seat))[after]

    def _dials_are_secret(self, view: NightView) -> bool:
        return view.setup.players > max(len(self.away), 1)

    def _undo(self) -> Node:
        return aside(self.say("change-last-dial"), "undo", icon("undo"))

    def _turn(self, view: NightView, bar: Node, tip: Node) -> Node:
        say, names, seat = self.say, self.names, self._next_seat(view)
        target = self.kit.targets[view.round]
        if self.away and not self._called and len(view.waiting) == view.setup.players and self.sand.untouched:
            return [bar, phones.call(view, target, names, seat if seat not in self.away else None, say)]
        undo = self.table.match.can_undo and self._undo()
        if seat in self.away:
            return [bar, phones.number_entry(seat, names[seat], target, self.number, undo, say)]
        if self.dialling:
            self.coming = lambda: self._after_dial(view)
        return self.turn_view(self._turn_of(seat, view), bar, tip, undo)

    def _turn_of(self, seat: int, view: NightView) -> Turn:
        return Turn(
            view.setup,
            seat,
            self.names[seat],
            self.kit.targets[view.round],
            seat in view.weak_lamps,
            self.kit.pictures[seat],
            shared=view.setup.players > 1,
        )

    def _result(self, stage: Stage, view: NightView) -> Node:
        if stage is Stage.DIALS:
            return face_down_dials(range(view.setup.players), self.names, self.say("dials-set"), self.say)
        if stage is Stage.SOLUTION:
            return self._solution(view, len(view.solved) - 1, view.solved[-1])
        return self._track(stage, view, self._beat)

    def _solution(self, view: NightView, round: int, solved: Solved | None) -> Node:
        say, names, setup = self.say, self.names, view.setup
        seat, target = self._shown_board or 0, self.kit.targets[round]
        dials, count = (solved.dials, solved.solution) if solved else ((0,) * setup.players, 1)
        detail = say("said", name=names[seat], text=verdict(dials[seat], count, say))
        board = lit_board(
            self, self.kit.pictures[seat], target, setup.covered, names[seat], ringed=bool(solved)
        )
        return spread(
            "solution",
            [board, turned_dials(dict(enumerate(dials)), count, seat, names, say)],
            solution_caption(setup, target, count, detail, say),
            onward(say("to-race"), "race", pawn(seat)),
        )

    def _track(self, stage: Stage, view: NightView, beat: Beat | None) -> Node:
        showing = race_views.Showing(view, beat or self._beats(stage)[-1], beat is None, self.names, self.say)
        if stage is Stage.MOON:
            return race_views.moon(showing, last_round(self.table.match)[1])
        return race_views.race(showing, self._helper(view), self._friend)

    def _beats(self, stage: Stage) -> list[Beat]:
        start, events = last_round(self.table.match)
        race = list(pawn_beats(start, events))
        return race if stage is Stage.RACE else list(moon_beats(race[-1], events))

    def _helper(self, view: NightView) -> int | None:
        return self._giver if self._giver in view.helpers else next(iter(view.helpers), None)

    async def show_sand(self, sand: Sand) -> None:
        await self.table.show(sand=sand._asdict())

    async def on_dial(self, tap: Tap) -> None:
        view = self.view
        if self.number is None or not view.waiting:
            return
        stage = None
        if len(view.waiting) == 1:
            stage = (Stage.DIALS if self._dials_are_secret(view) else Stage.SOLUTION).value
        await self.table.play(f"dial {self._next_seat(view)} {self.number}", sand=None, stage=stage)
        self.next_turn()
        self.app.cue("flip")
        if stage == Stage.SOLUTION:
            self._tell_solution()

    async def on_undo(self, tap: Tap) -> None:
        """The number can be set again, but the search is over."""
        seat = int(self.table.match.record.moves[-1].split()[1])
        spent = None if seat in self.away else Sand(0, self.app.device.now(), turned=True)
        await self.table.undo(sand=spent and spent._asdict())
        self.next_turn()
        self.sand = spent._replace(since=None) if spent else Sand()

    async def _go_on(self, stage: Stage | None) -> None:
        # The next button comes up in the same place: a double tap must not skip a stage.
        self.app.moves_made += 1
        await self.table.show(stage=stage and stage.value)

    async def on_turn_dials(self, tap: Tap) -> None:
        self._tell_solution()
        await self._go_on(Stage.SOLUTION)

    def _tell_solution(self) -> None:
        solved = self.view.solved[-1]
        self.app.announce(self.say("solution", count=solved.solution))
        best = max((number for number in solved.dials if number <= solved.solution), default=None)
        self.app.cue("bad" if best is None else "great" if best == solved.solution else "good")

    def on_board(self, tap: Tap) -> None:
        self._shown_board = int(tap.arg)

    async def on_race(self, tap: Tap) -> None:
        self._start_showing(Stage.RACE)
        await self._go_on(Stage.RACE)

    def on_giver(self, tap: Tap) -> None:
        helpers = self.view.helpers
        self._giver = next((seat for seat in helpers if seat > int(tap.arg)), helpers[0])
        self._friend = None

    def on_friend(self, tap: Tap) -> None:
        self._friend = None if self._friend == int(tap.arg) else int(tap.arg)
        self.app.cue("step")

    async def on_moon(self, tap: Tap) -> None:
        if (giver := self._helper(self.view)) is None:
            self._start_showing(Stage.MOON)
            await self._go_on(Stage.MOON)
        else:
            move = "help none" if self._friend is None else f"help {giver} {self._friend}"
            await self.table.play(move, stage=Stage.MOON.value)
            self._start_showing(Stage.MOON)

    def _start_showing(self, stage: Stage) -> None:
        beats = self._beats(stage)
        self._beat = beats[0]
        self.spawn(self._show(beats))

    async def _show(self, beats: list[Beat]) -> None:
        said = None
        for beat in beats:
            self._beat = beat
            if beat.cue:
                self.app.cue(beat.cue)
            if beat.event is not said:
                said = beat.event
                self.app.announce(told(said, self.names, self.say) or "")
            if await self.pause(beat.seconds):
                break
        self._beat = None

    async def on_next(self, tap: Tap) -> None:
        self._called, self._shown_board, self._giver, self._friend = False, None, None, None
        if (outcome := self.view.outcome) is not None:
            self.app.cue("lost" if outcome == "lost" else "won")
            self.forget_boards()
        await self._go_on(None)

    def on_called(self, tap: Tap) -> None:
        self._called = True

    def on_invite(self, tap: Tap) -> None:
        self.show_sheet(self.say("invite"), lambda: phones.invitation(self))

    async def on_where(self, tap: Tap) -> None:
        await self.table.note(away=sorted(set(self.away) ^ {int(tap.arg)}))

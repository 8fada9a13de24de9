"""The table's phone: each turn, then the dials, the solution, the race and the Moon."""

from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.pieces import Mode
from bivouac_engine.spotlight.rules import Night
from bivouac_engine.spotlight.view import TABLE, NightView

from ..screen import Tap
from ..table_screen import TableScreen
from ..tags import Node
from . import phones
from .ahead import next_scene
from .parts import player_names
from .race import Beat, last_round, moon_beats, pawn_beats, told
from .sand import Sand
from .search import SearchScreen, Turn
from .stages import Stage, table_at_stage


class Play(SearchScreen, TableScreen[Night, NightView]):
    async def open(self) -> None:
        await super().open()
        match = self.table.match
        self.kit = kit_of(match.state, match.record.deal)
        self.restore_sand(self.table.notes.get("sand"), "guide" if self.table.guided else "table")
        self._invitable = phones.companion_code(match.record) is not None
        self.called = False
        self.shown_board = 0
        self.beat: Beat | None = None
        self._giver: int | None = None
        self.friend: int | None = None

    @property
    def view(self) -> NightView:
        return self.table.view(TABLE)

    @property
    def names(self) -> tuple[str, ...]:
        return player_names(tuple(self.table.names), self.say)

    @property
    def away(self) -> list[int]:
        """The seats that search on their own phones."""
        noted = self.table.notes.get("away")
        seats = range(len(self.kit.pictures)) if self._invitable and isinstance(noted, list) else ()
        return [seat for seat in seats if noted and seat in noted]

    @property
    def waits_for_other_phones(self) -> bool:
        return bool(self.away) and not self.table.match.over

    @property
    def stage(self) -> Stage | None:
        """A note counts only where the game could be at that stage: it may come from an imported file."""
        view, noted = self.view, self.table.notes.get("stage")
        if not view.solved:
            return Stage.LOBBY if noted == Stage.LOBBY and self._invitable else None
        possible = [Stage.DIALS, Stage.SOLUTION, Stage.RACE]
        if view.setup.mode is Mode.COOP and not view.helpers:
            possible.append(Stage.MOON)
        return next((stage for stage in possible if stage == noted), Stage.RACE if view.helpers else None)

    @property
    def queue(self) -> list[int]:
        """Those who share this phone go first, so that they dial before any number is said aloud."""
        away = self.away
        return sorted(self.view.waiting, key=lambda seat: (seat in away, seat))

    @property
    def dials_are_secret(self) -> bool:
        return self.view.setup.players > max(len(self.away), 1)

    @property
    def helper(self) -> int | None:
        helpers = self.view.helpers
        return self._giver if self._giver in helpers else next(iter(helpers), None)

    def draw(self) -> Node:
        # The hand-over and the search know better what follows them.
        self.coming = self._next_scene
        return table_at_stage(self)

    def _next_scene(self) -> Node:
        with self.not_asking():
            return next_scene(self)

    def turn_of(self, seat: int) -> Turn:
        view = self.view
        return Turn(
            view.setup,
            seat,
            self.names[seat],
            self.kit.targets[view.round],
            seat in view.weak_lamps,
            self.kit.pictures[seat],
            shared=view.setup.players > 1,
        )

    def beats(self, stage: Stage) -> list[Beat]:
        start, events = last_round(self.table.match)
        race = list(pawn_beats(start, events))
        return race if stage is Stage.RACE else list(moon_beats(race[-1], events))

    async def show_sand(self, sand: Sand) -> None:
        await self.table.show(sand=sand._asdict())

    async def on_dial(self, tap: Tap) -> None:
        view = self.view
        if self.number is None or not view.waiting:
            return
        stage = None
        if len(view.waiting) == 1:
            stage = (Stage.DIALS if self.dials_are_secret else Stage.SOLUTION).value
        await self.table.play(f"dial {self.queue[0]} {self.number}", sand=None, stage=stage)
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
        self.shown_board = int(tap.arg)

    async def on_race(self, tap: Tap) -> None:
        self._start_showing(Stage.RACE)
        await self._go_on(Stage.RACE)

    def on_giver(self, tap: Tap) -> None:
        helpers = self.view.helpers
        self._giver = next((seat for seat in helpers if seat > int(tap.arg)), helpers[0])
        self.friend = None

    def on_friend(self, tap: Tap) -> None:
        self.friend = None if self.friend == int(tap.arg) else int(tap.arg)
        self.app.cue("step")

    async def on_moon(self, tap: Tap) -> None:
        if (giver := self.helper) is None:
            self._start_showing(Stage.MOON)
            await self._go_on(Stage.MOON)
        else:
            move = "help none" if self.friend is None else f"help {giver} {self.friend}"
            await self.table.play(move, stage=Stage.MOON.value)
            self._start_showing(Stage.MOON)

    def _start_showing(self, stage: Stage) -> None:
        beats = self.beats(stage)
        self.beat = beats[0]
        self.spawn(self._show(beats))

    async def _show(self, beats: list[Beat]) -> None:
        said = None
        for beat in beats:
            self.beat = beat
            if beat.cue:
                self.app.cue(beat.cue)
            if beat.event is not said:
                said = beat.event
                self.app.announce(told(said, self.names, self.say) or "")
            if await self.pause(beat.seconds):
                break
        self.beat = None

    async def on_next(self, tap: Tap) -> None:
        self.called, self.shown_board, self._giver, self.friend = False, 0, None, None
        if (outcome := self.view.outcome) is not None:
            self.app.cue("lost" if outcome == "lost" else "won")
            self.forget_boards()
        await self._go_on(None)

    def on_called(self, tap: Tap) -> None:
        self.called = True

    def on_invite(self, tap: Tap) -> None:
        self.show_sheet(self.say("invite"), lambda: phones.invitation(self))

    async def on_where(self, tap: Tap) -> None:
        await self.table.note(away=sorted(set(self.away) ^ {int(tap.arg)}))

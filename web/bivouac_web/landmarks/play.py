"""The table: which stage a turn is at, who may see what, and what each tap does."""

from __future__ import annotations

import asyncio
from enum import Enum, auto
from typing import TYPE_CHECKING

from bivouac_engine import Refusal
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex
from bivouac_engine.landmarks.state import PARTY, SCOUT, Explored, State, View, seat_of

from ..device import Cue
from ..screen import Tap
from ..table import Table
from ..table_screen import TableScreen
from ..tags import Node
from .computer import Computer, NoLexicon
from .desk import Desk
from .referee import Referee
from .seating import Seating
from .thoughts import Thought, with_thought
from .wording import exploration, few_tiles

if TYPE_CHECKING:
    from ..app import App

SUGGESTIONS = 3
_DISCOVERY_SECONDS = 1.6
_REASON_SECONDS = 1.8
_CUES: dict[Find | None, Cue] = {
    Find.EMPTY: "step",
    Find.WATER: "good",
    Find.AMULET: "good",
    Find.TRAP: "bad",
    Find.CURSE: "alarm",
}


class Stage(Enum):
    PAIRING = auto()
    TO_SCOUT = auto()
    SCOUTING = auto()
    DICTATING = auto()
    """The scout reads the map on a second phone, and the clue is typed on this one."""
    TO_PARTY = auto()
    PLACING = auto()
    COMPUTER = auto()
    LAST_TILE = auto()
    """It is seen to land, and its find held up, before the verdict and the whole map."""
    OVER = auto()


class Play(TableScreen[State, View]):
    """Who is holding the phone is never saved, so a reload always lands on a hand-over."""

    def __init__(self, app: App, table: Table[State, View]) -> None:
        super().__init__(app, table)
        self.language: str = table.match.game.read_setup(table.match.record.setup)["language"]
        self.seating = Seating.of(table.match.record)
        self.computer = Computer(app, self.language)
        self.referee = Referee(self, self.computer, self.language)
        self.desk = Desk()
        self.holder: str | None = None
        """The role that last said it has the phone."""
        self.chosen: Hex | None = None
        self.fresh: Explored | None = None
        """The find that is being shown off."""
        self.musing: Thought | None = None
        """Where the computer is about to place its tile, and why."""
        self.trouble: Refusal | None = None
        """What keeps the computer from playing."""
        self.suggesting = False
        self._landing = False
        self._job: asyncio.Task[None] | None = None

    @property
    def role(self) -> str:
        return SCOUT if self.table.match.state.clue is None else PARTY

    @property
    def stage(self) -> Stage:
        state, seating = self.table.match.state, self.seating
        crew = seating.crews[state.team]
        if state.outcome:
            return Stage.LAST_TILE if self._landing else Stage.OVER
        if seating.second_phone and not self.table.notes.get("paired"):
            return Stage.PAIRING
        if self.role in crew.computer or self.trouble:
            return Stage.COMPUTER
        if seating.second_phone:
            return Stage.DICTATING if self.role == SCOUT else Stage.PLACING
        if self.role == SCOUT:
            return Stage.TO_SCOUT if seating.keeps_a_secret and self.holder != SCOUT else Stage.SCOUTING
        return Stage.PLACING if self.holder == PARTY or SCOUT in crew.computer else Stage.TO_PARTY

    @property
    def view(self) -> View:
        """What may be drawn now: a party's view, unless no party is looking."""
        map_is_out = self.stage is Stage.SCOUTING or not self.seating.has_people(PARTY)
        return self.view_of(SCOUT if map_is_out else PARTY)

    @property
    def tip(self) -> Node:
        """What the guided game says."""
        return None

    @property
    def pointed_hex(self) -> Hex | None:
        """The hex that the guided game wants tapped next."""
        return None

    def view_of(self, role: str) -> View:
        return self.table.view(seat_of(role, self.table.match.state.team))

    def draw(self) -> Node:
        from .stages import table_at_stage

        return table_at_stage(self)

    async def open(self) -> None:
        if self.seating.has_people(SCOUT):
            self._read_ahead()

    def drawn(self) -> None:
        if self.stage is Stage.COMPUTER and not self._job and not self.trouble:
            self._job = self.spawn(self._computer_moves())

    def hidden(self) -> None:
        if self.stage is Stage.SCOUTING or self.role == PARTY:
            self._hand_to(None)
        self.sheet = None

    def _hand_to(self, role: str | None) -> None:
        self.holder, self.chosen, self.fresh = role, None, None

    def on_look(self, tap: Tap) -> None:
        self._hand_to(SCOUT)
        self.app.cue("flip")

    def on_hide(self, tap: Tap) -> None:
        self._hand_to(None)

    def on_ready(self, tap: Tap) -> None:
        self._hand_to(PARTY)

    def on_hex(self, tap: Tap) -> None:
        if not self.musing:
            hex = HEX_NAMED[tap.arg]
            self.chosen = None if hex == self.chosen and self.stage is not Stage.PLACING else hex
            self.app.cue("tap")

    def on_draft(self, tap: Tap) -> None:
        self.desk.write(tap.fields["value"])
        self.app.device.page.after_paint(self._read_ahead)

    def _read_ahead(self) -> None:
        self.referee.read_ahead(self.desk.draft, self.view)

    def on_offer(self, tap: Tap) -> None:
        self.desk.take(tap.arg)
        if thought := self.desk.offers.get(tap.arg):
            self.chosen = thought.hex

    async def on_clue(self, tap: Tap) -> None:
        self.desk.write(tap.fields.get("clue", ""))
        await self._give_clue(overruled=False)

    async def on_overrule(self, tap: Tap) -> None:
        await self._give_clue(overruled=True)

    async def _give_clue(self, *, overruled: bool) -> None:
        view = self.view
        reader = self.computer if PARTY in self.seating.crews[view.team].computer else None
        try:
            clue = await self.desk.approve(view, self.referee, self.say, reader=reader, overruled=overruled)
        except NoLexicon as refusal:
            self.trouble = refusal
            return self._hand_to(None)
        if clue is not None:
            await self.make(f"clue {clue}")
        return None

    async def on_place(self, tap: Tap) -> None:
        if self.chosen:
            await self.make(f"place {self.chosen}")

    async def on_undo(self, tap: Tap) -> None:
        clue = self.view.clue
        await self.table.undo()
        self._stop_job()
        self.desk = Desk(clue or "")
        self._hand_to(None)

    async def make(self, move: str, thought: Thought | None = None) -> None:
        notes = {"thoughts": with_thought(self.table.match.record, thought)} if thought else {}
        await self.table.play(move, **notes)
        if self.suggesting:
            self._stop_job()
        self.desk, self.musing = Desk(), None
        self._hand_to(None)
        view, event = self.view, self.table.match.events[0]
        if isinstance(event, Explored):
            self.fresh = event
            self.app.announce(exploration(event, self.say))
            self._landing = bool(view.outcome) and not self.app.device.page.reduced_motion
            if self._landing or not view.outcome:
                self.app.cue(_CUES.get(event.landmark.find, "great"))
            if view.outcome:
                self.spawn(self._give_verdict("lost" if view.outcome.result == "lost" else "won"))
        else:
            self.app.announce(self.say("clue-given", word=view.clue))
            self.app.cue("flip")
        if view.last_tiles is not None:
            self.app.announce(few_tiles(view.last_tiles, self.say))

    async def _give_verdict(self, cue: Cue) -> None:
        if self._landing:
            await self.pause(_DISCOVERY_SECONDS, drawn=True)
        self._landing, self.fresh = False, None
        self.app.cue(cue)

    def on_verdict(self, tap: Tap) -> None:
        self._landing = False
        # The next game's button comes up in the same place: a double tap must not land on it.
        self.app.moves_made += 1
        self.skip()

    async def _computer_moves(self) -> None:
        view, started = self.view_of(self.role), self.app.device.now()
        try:
            if view.clue is None:
                [(clue, thought)] = (await self.computer.clues(view, 1)).items()
                if self.fresh:
                    await self.pause(max(_DISCOVERY_SECONDS - (self.app.device.now() - started) / 1000, 0))
                await self.make(f"clue {clue}", thought)
            else:
                self.musing = thought = await self.computer.place(view)
                self.chosen = thought.hex
                self.app.announce(thought.as_reason(view.clue, self.say))
                await self.pause(_REASON_SECONDS)
                await self.make(f"place {thought.hex}", thought)
        except Refusal as refusal:
            self.trouble = refusal
        self._job = None

    def _stop_job(self) -> None:
        """Call it after saving, never before: the job may be halfway through a save of its own."""
        if self._job:
            self._job.cancel()
        self._job, self.musing, self.suggesting = None, None, False

    def on_suggest(self, tap: Tap) -> None:
        if not self._job:
            self.suggesting, self._job = True, self.spawn(self._suggest())

    async def _suggest(self) -> None:
        try:
            offers = await self.computer.clues(self.view_of(SCOUT), SUGGESTIONS)
            await self.table.note(hints=True)
            self.desk.offer(offers)
        except NoLexicon as refusal:
            self.desk.refusal = self.say.refusal(refusal)
        self._job, self.suggesting = None, False

    def on_retry(self, tap: Tap) -> None:
        self.trouble = None

    async def on_without_computer(self, tap: Tap) -> None:
        await self._reseat(computer=None)

    async def on_computer(self, tap: Tap) -> None:
        notes = self.seating.with_computer(tap.arg, tap.fields.get("value") != "off").to_notes()
        await self._reseat(computer=notes.get("computer"), second_phone=notes.get("second_phone"))

    async def on_paired(self, tap: Tap) -> None:
        await self.table.note(paired=True)

    async def on_use_phone(self, tap: Tap) -> None:
        await self._reseat(second_phone=tap.arg == "second" or None, paired=None)
        self.sheet = None

    async def _reseat(self, **notes: object) -> None:
        await self.table.note(**notes)
        self._stop_job()
        self.seating, self.desk, self.trouble = Seating.of(self.table.match.record), Desk(), None
        self._hand_to(None)

    def on_seats(self, tap: Tap) -> None:
        from .pairing import seats_sheet

        self.show_sheet(self.say("seats"), lambda: seats_sheet(self))

    def on_journal(self, tap: Tap) -> None:
        from .journal import journal

        self.show_sheet(self.say("journal"), lambda: journal(self.view, self.table.match.record, self.say))

    async def on_rematch(self, tap: Tap) -> None:
        setup = {"mode": self.view.mode.value, "language": self.language}
        await self.app.dealer.new(self.game, setup, **self.seating.rotated().to_notes())

"""The table's phone, or one linked to it: each player's turn, each round's results, and the ending."""

from bivouac_engine.spotlight.events import Dialled
from bivouac_engine.spotlight.kit import Kit
from bivouac_engine.spotlight.view import NightView

from ..kit.actions import Tap
from ..kit.icons import icon
from ..kit.parts import icon_button
from ..kit.tags import Node
from ..screens.mode import TableContext
from ..table.sitting import Turn
from . import guide, phones
from .dial import face_down_dials
from .ending import ending
from .entry import Entry
from .notes import NightNotes
from .parts import aside, caption, following, round_title
from .results import Results
from .search import Search, SearchScreen


class Play(SearchScreen):
    def __init__(self, context: TableContext[NightView, NightNotes], kit: Kit) -> None:
        super().__init__(context, kit)
        self.results, self.entry = Results(self), Entry(self)
        self.parts += [self.results, self.entry]
        self._called = self.sitting.notes.called

    @property
    def search(self) -> Search | None:
        view, here = self.sitting.view, self.sitting.seating.here
        seat = next((int(seat) for seat in self.sitting.to_play if seat in here), None)
        return Search(seat, view.round, seat in view.weak_lamps) if seat in view.waiting else None

    @property
    def at_ending(self) -> bool:
        return bool(self.sitting.finished) and self.results.stage is None

    @property
    def _at_farewell(self) -> bool:
        return self.mode.guided and self.sitting.view.round >= guide.ROUNDS and self.results.stage is None

    @property
    def look(self) -> str | None:
        return None if self.at_ending or self._at_farewell or self.seats.inviting else "dark"

    def draw(self) -> Node:
        say, view, stage, search = self.say, self.sitting.view, self.results.stage, self.search
        settled = self.playback.now is None
        tip = guide.tip(view, stage or self.phase, say, settled=settled) if self.mode.guided else None
        if self.seats.inviting:
            return [
                self.bar(),
                phones.lobby(self.seats, self.sitting.notes, say, all_linked=not self.sitting.phones.by_code),
            ]
        if stage is not None:
            return [self._bar(len(view.solved) - 1), tip, self.results.draw(stage)]
        if self.at_ending:
            return [self.bar(), ending(view, self.targets, self.sitting.notes, self.end_actions(), say)]
        if self._at_farewell:
            return [self.bar(), guide.farewell(self.end_actions(), say)]
        bar, others = self._bar(view.round), self.sitting.phones
        if self._to_call:
            here = search.seat if search else None
            if search:
                # It must be painted by the end of the countdown.
                self.boards.board(self.picture(search.seat))
            target, notes = self.targets[view.round], self.sitting.notes
            return [bar, phones.call(view, target, notes, here, say, live=bool(others.linked))]
        if search:
            return self.search_view(search, bar, tip, self._change())
        # No number is called out while a linked player is still counting.
        if others.follows or set(others.linked) & set(self.sitting.to_play):
            return [bar, self._waiting()]
        return [bar, self.entry.draw(self._change())]

    def _bar(self, round: int) -> Node:
        say, sitting = self.say, self.sitting
        if not sitting.phones.at_table:
            tool: Node = icon_button("players", say("my-seat"), "guest-menu")
        else:
            tool = (
                sitting.view.setup.players > 1
                and bool(sitting.code)
                and icon_button("phone", say("invite"), "invite")
            )
        return self.bar(tool, title=round_title(round, say, self.rounds))

    @property
    def _to_call(self) -> bool:
        view, others = self.sitting.view, self.sitting.phones
        untouched = len(view.waiting) == view.setup.players and self.sand.untouched
        return (
            not others.follows
            and self._called != view.round
            and bool(others.linked or (others.by_code and untouched))
        )

    def _waiting(self) -> Node:
        say, view = self.say, self.sitting.view
        searching = [int(seat) for seat in self.sitting.to_play] or list(view.waiting)
        names = say.listed([self.names[seat] for seat in searching])
        return face_down_dials(
            range(view.setup.players),
            self.names,
            caption(None, say("wait-for-others"), say("still-counting", names=names, count=len(searching))),
            self._change(),
            unset=searching,
        )

    def held_back(self) -> Node:
        others = self.sitting.phones
        early = others.follows and not others.broken and self._called != self.sitting.view.round
        return early and self.sand.untouched and following(self.say("wait-for-start"))

    def _change(self) -> Node:
        seat = self.sitting.undoable
        if seat is None or seat in self.sitting.phones.linked:
            return None
        return aside(self.say("change-dial", name=self.names[int(seat)]), "undo", icon("undo"))

    def changed(self, turn: Turn[NightView] | None) -> None:
        if turn and isinstance(turn.events[0], Dialled) and self.results.stage is None:
            self.window.cue("flip")
        self.noted()

    def noted(self) -> None:
        self.next_turn()
        self.results.keep_up()
        if self._called != (called := self.sitting.notes.called):
            self._called = called
            if self.sitting.phones.linked and called == self.sitting.view.round and self.sand.untouched:
                self.countdown.start(self._light)

    async def _light(self) -> None:
        """A lamp is never lit for a player who can't see it."""
        search, page = self.search, self.window.device.page
        if search and self.boards.board(self.picture(search.seat)) and not (page.hidden or self.window.sheet):
            await self.on_take(Tap())

    def drawn(self) -> None:
        super().drawn()
        if self.at_ending:
            self.boards.forget()

    async def on_dial(self, tap: Tap) -> None:
        if self.number is not None and self.search:
            await self.sitting.play(
                f"dial {self.search.seat} {self.number}", sands=self.sands_with(self.sand)
            )

    async def on_undo(self, tap: Tap) -> None:
        """The player finds their sand as they left it."""

        say, name = self.say, self.names[int(self.sitting.undoable or 0)]
        text = say("change-dial-text", name=name)
        self.window.ask(
            say("change-dial", name=name),
            text,
            yes=say("change-dial-yes"),
            no=say("leave-as-is"),
            then=self.sitting.take_back,
        )

    async def on_called(self, tap: Tap) -> None:
        await self.sitting.note(called=self.sitting.view.round)

    def on_invite(self, tap: Tap) -> None:
        def sheet() -> Node:
            seats = self.seats
            return [
                seats.invitation(),
                phones.who_has_a_phone(seats, self.sitting.notes, self.say),
                seats.moving_button(),
            ]

        self.window.show_sheet(self.say("invite"), sheet)

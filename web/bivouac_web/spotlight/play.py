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
from .pair import Pair
from .parts import aside, caption, following, round_title
from .results import Results
from .search import SearchScreen
from .searcher import Search


class Play(SearchScreen):
    def __init__(self, context: TableContext[NightView, NightNotes], kit: Kit) -> None:
        super().__init__(context, kit)
        self.results, self.entry, self.pair = Results(self), Entry(self), Pair(self)
        self.parts += [self.results, self.entry, self.pair]
        self._called = self.sitting.notes.called
        self.next_turn()

    @property
    def _searching_here(self) -> list[int]:
        view, here = self.sitting.view, self.sitting.seating.here
        return [int(seat) for seat in self.sitting.to_play if seat in here and int(seat) in view.waiting]

    @property
    def searches(self) -> list[Search]:
        """A search that has begun keeps its arrangement, whatever becomes of the screen."""
        two = len(self.searchers) > 1 if self.pair.begun else self.pair.wanted
        view, seats = self.sitting.view, self._searching_here[: 2 if two else 1]
        return [Search(seat, view.round, seat in view.weak_lamps) for seat in seats]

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
        return [self._scene(), self.sitting.view.setup.players > 1 and self.pair.gauge()]

    def _scene(self) -> Node:
        say, view, stage = self.say, self.sitting.view, self.results.stage
        searches = [each.search for each in self.searchers]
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
            here = searches[0].seat if searches else None
            for search in searches:
                # It must be painted by the end of the countdown.
                self.boards.board(self.picture(search.seat))
            target, notes = self.targets[view.round], self.sitting.notes
            return [bar, phones.call(view, target, notes, here, say, live=bool(others.linked))]
        if len(searches) > 1:
            return self.pair.draw(bar, self._change(), self.pair.choice())
        if searches:
            return self.search_view(
                bar, tip, self._change(), len(self._searching_here) > 1 and self.pair.choice()
            )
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
        untouched = len(view.waiting) == view.setup.players and self.untouched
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
        return early and self.untouched and following(self.say("wait-for-start"))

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
            if self.sitting.phones.linked and called == self.sitting.view.round and self.untouched:
                self.countdown.start(self._light)

    async def _light(self) -> None:
        """A lamp is never lit for a player who can't see it."""
        boards = [self.boards.board(self.picture(search.seat)) for search in self.searches]
        if boards and all(boards) and not (self.window.device.page.hidden or self.window.sheet):
            await self.on_take(Tap())

    async def on_take(self, tap: Tap) -> None:
        """Of two, one whose dial is set has done searching."""
        self.pair.begun = True
        await self.light([each for each in self.searchers if not self.pair.has_set(each)])

    def on_to_dial(self, tap: Tap) -> None:
        self.pair.begun = True
        super().on_to_dial(tap)

    def on_put_down(self, tap: Tap) -> None:
        self.pair.begun = False
        super().on_put_down(tap)

    def drawn(self) -> None:
        super().drawn()
        if self.at_ending:
            self.boards.forget()

    async def on_dial(self, tap: Tap) -> None:
        if self.searchers and (searcher := self.searchers[0]).number is not None:
            await self.sitting.play(
                f"dial {searcher.search.seat} {searcher.number}", sands=self.sands_with({})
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

"""A player's own phone. It has the deal but not the moves: the table's phone keeps the track."""

from collections.abc import Sequence
from typing import NamedTuple

from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.kit import Kit
from bivouac_engine.spotlight.pieces import ROUNDS
from bivouac_engine.spotlight.view import NightView

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import icon_button, options, sprite
from ..kit.tags import Node, a, button, div, li, span, ul
from ..screens.mode import TableContext
from .dial import dial_face, face_down_dials, star_row, turn_over
from .difficulty import eyes_name, eyes_picture
from .notes import NightNotes, Stage
from .parts import aside, caption, lamp, lamp_name, onward, pawn, round_title, spread
from .search import SearchScreen
from .searcher import Search
from .solution import solution_caption, turned_dials, verdict


class Foretold(NamedTuple):
    """What the deal alone tells of a round."""

    solution: int
    weak: bool | None


class OwnPhone(SearchScreen):
    def __init__(
        self,
        context: TableContext[NightView, NightNotes],
        kit: Kit,
        rounds: Sequence[Foretold],
    ) -> None:
        self._rounds = rounds
        super().__init__(context, kit)
        self._joining: int | None = None
        """The round to join at, while a seat is being chosen."""
        self.next_turn()

    @property
    def look(self) -> str:
        return "dark"

    @property
    def searches(self) -> list[Search]:
        notes, seat = self.sitting.notes, self.sitting.phones.picked_seat
        if seat is None or notes.round == ROUNDS or notes.stage:
            return []
        foretold = self._rounds[notes.round].weak
        return [Search(seat, notes.round, bool(notes.weak if foretold is None else foretold))]

    def noted(self) -> None:
        self.next_turn()

    def draw(self) -> Node:
        say, notes, setup = self.say, self.sitting.notes, self.sitting.view.setup
        seat, round, number = self.sitting.phones.picked_seat, notes.round, notes.number
        if seat is None or seat not in range(setup.players) or self._joining is not None:
            return [self.bar(icon_button("players", say("my-seat"), "guest-menu")), self._seats()]
        change = icon_button("players", say("change-seat"), "change-seat")
        if round == ROUNDS:
            done = caption(None, say("phone-done"), say("phone-done-how"))
            again = aside(say("seat-afresh"), "seat-afresh", icon("again"))
            home = a(".btn.primary.wide", href="#/")[say("phone-home")]
            return [self.bar(change), spread("done", div(".line-up")[pawn(seat)], done, again, home)]
        bar, (solution, weak) = self.bar(change, title=round_title(round, say)), self._rounds[round]
        correct = aside(say("change-my-dial"), "unlock", icon("undo"))
        if notes.stage is Stage.EYES:
            return [bar, self._which_eyes(seat)]
        if notes.stage is Stage.LOCKED:
            words = caption(None, say("wait-for-others"), say("turn-together"))
            return [bar, face_down_dials([seat], self.names, words, correct, turn_over(say))]
        if notes.stage is Stage.TURNED:
            shown = div(".line-up.shown-dial")[dial_face(seat, number), star_row(number, say)]
            tell = caption(pawn(seat), say("tell-table"), say("tell-table-how"))
            return [
                bar,
                spread(
                    "turned",
                    shown,
                    tell,
                    correct,
                    onward(say("to-solution"), "solution", sprite("lamp-full")),
                ),
            ]
        if notes.stage is Stage.SOLUTION:
            return [bar, self._solution(seat, solution)]
        if not self.searchers or (weak is None and notes.weak is None):
            return [bar, self._which_lamp(seat)]
        return self.search_view(
            bar, None, weak is None and aside(say("change-lamp"), "change-lamp", icon("undo"))
        )

    def _solution(self, seat: int, solution: int) -> Node:
        say, notes, setup = self.say, self.sitting.notes, self.sitting.view.setup
        target, board = self.targets[notes.round], self.solution_board(seat, notes.round)
        return spread(
            "solution",
            [board, turned_dials(((seat, notes.number),), solution, None, self.names, say)],
            solution_caption(setup, target, solution, verdict(notes.number, solution, say), say),
            onward(
                say("next-card") if notes.round < ROUNDS - 1 else say("to-ending"), "next", sprite("card")
            ),
        )

    def _seats(self) -> Node:
        say = self.say
        seats = (
            li[
                button(do("seat", seat), id=f"seat-{seat}")[
                    pawn(seat), span(".name", translate="no", dir="auto")[self.names[seat]]
                ]
            ]
            for seat in range(self.sitting.view.setup.players)
        )
        rounds = [(str(round), str(round + 1)) for round in range(ROUNDS)]
        return spread(
            "seats",
            ul(".line-up")[seats],
            caption(sprite("phone"), say("pick-seat"), say("pick-seat-how")),
            options(say("joining-round"), "round", rounds, str(self._joining or 0)),
        )

    def _which_eyes(self, seat: int) -> Node:
        say = self.say
        choices = (
            li[
                button(do("eyes", eyes), id=f"eyes-{eyes}")[
                    eyes_picture(eyes), span(".name")[eyes_name(eyes, say)]
                ]
            ]
            for eyes in Eyes
        )
        return spread(
            "eyes", ul(".line-up")[choices], caption(pawn(seat), say("which-eyes"), say("which-eyes-how"))
        )

    def _which_lamp(self, seat: int) -> Node:
        say = self.say
        lamps = (
            li[button(do("lamp", name), id=f"lamp-{name}")[lamp(weak), span(".name")[lamp_name(weak, say)]]]
            for name, weak in (("full", False), ("weak", True))
        )
        return spread(
            "lamps", ul(".line-up")[lamps], caption(pawn(seat), say("which-lamp"), say("which-lamp-how"))
        )

    async def _begin(self, round: int, stage: Stage | None = None, **notes: object) -> None:
        finished = self.window.device.now() if round == ROUNDS else None
        await self.sitting.note(round=round, stage=stage, weak=None, number=None, finished=finished, **notes)

    def on_change_seat(self, tap: Tap) -> None:
        self._joining = self.sitting.notes.round % ROUNDS

    def on_round(self, tap: Tap) -> None:
        self._joining = int(tap.arg)

    async def on_seat(self, tap: Tap) -> None:
        """The same seat again loses nothing and gives no time back, but asks for the lamp anew.

        A typed code says nothing of the player's difficulty, so they are asked, until their lamp is lit.
        """
        seat, round, notes = int(tap.arg), self._joining or 0, self.sitting.notes
        ask = None if self.sitting.phones.knows_the_table or f"{round}/{seat}" in notes.sands else Stage.EYES
        if (seat, round) == (self.sitting.phones.picked_seat, notes.round):
            await self.sitting.note(weak=None, stage=notes.stage or ask)
        else:
            await self._begin(round, ask, **self.sitting.phones.picking(seat))
        self._joining = None

    async def on_eyes(self, tap: Tap) -> None:
        notes, seats = self.sitting.notes, range(self.sitting.view.setup.players)
        eyes = [tap.arg if seat == self.sitting.phones.picked_seat else notes.eyes_at(seat) for seat in seats]
        await self.sitting.note(eyes=eyes, stage=None)

    async def on_lamp(self, tap: Tap) -> None:
        await self.sitting.note(weak=tap.arg == "weak")

    async def on_change_lamp(self, tap: Tap) -> None:
        await self.sitting.note(weak=None)

    async def on_dial(self, tap: Tap) -> None:
        if self.searchers and (number := self.searchers[0].number) is not None:
            await self.sitting.note(stage=Stage.LOCKED, number=number, sands=self.sands_with({}))

    async def on_unlock(self, tap: Tap) -> None:
        """Back to the dial, with the sand as it was left."""
        number = self.sitting.notes.number
        await self.sitting.note(stage=None)
        self.on_to_dial(tap)
        self.searchers[0].picked = number

    async def on_turn_dials(self, tap: Tap) -> None:
        self.window.cue("flip")
        await self.sitting.note(stage=Stage.TURNED)

    async def on_solution(self, tap: Tap) -> None:
        await self.sitting.note(stage=Stage.SOLUTION)

    async def on_next(self, tap: Tap) -> None:
        if self.sitting.notes.stage is Stage.SOLUTION:
            await self._begin(self.sitting.notes.round + 1)

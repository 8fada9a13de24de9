"""A player's own phone. It has the deal but not the moves: the table's phone keeps the track."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import TYPE_CHECKING

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.pieces import ROUNDS
from bivouac_engine.spotlight.rules import Night, lamp_foretold

from ..parts import icon_button, icon_link, options, sprite, top_bar
from ..screen import Tap, do
from ..tags import Node, a, button, div, li, span, ul
from .dial import dial_face, face_down_dials, star_row
from .parts import caption, lamp, lamp_name, onward, pawn, player_names, round_title, spread
from .progress import KEY, Progress
from .sand import Sand
from .search import SearchScreen, Turn
from .solution import lit_board, solution_caption, turned_dials, verdict

if TYPE_CHECKING:
    from ..app import App


class Companion(SearchScreen):
    def __init__(self, app: App, code: DealCode) -> None:
        super().__init__(app, "spotlight")
        record = deal(code)
        self._night: Night = Match.replay(record).state
        self._kit = kit_of(self._night, record.deal)
        self._progress = Progress(str(replace(code, companion=True)))
        self._choosing = False
        self._joining_round = 0

    async def open(self) -> None:
        await super().open()
        saved = Progress.read(await self.app.shelf.read(KEY))
        if saved and saved.code == self._progress.code and saved.seat in range(self._night.setup.players):
            self._progress = saved
        self.restore_sand(self._progress.sand, "companion")

    @property
    def waits_for_other_phones(self) -> bool:
        return self._progress.seat is not None and not self._progress.over

    async def _save(self, progress: Progress) -> None:
        await self.app.shelf.write({KEY: json.dumps(progress._asdict())})

    async def _keep(self, progress: Progress) -> None:
        await self._save(progress)
        self._progress = progress
        self.app.moves_made += 1

    async def _show(self, progress: Progress) -> None:
        """As `_keep`, but drawn first: for a step that the player would only have to take again."""
        self._progress = progress
        self.app.moves_made += 1
        await self.app.draw_before(self._save(progress))

    async def show_sand(self, sand: Sand) -> None:
        await self._show(self._progress._replace(sand=sand._asdict()))

    def draw(self) -> Node:
        say, (_, seat, round, stage, weak, number, _) = self.say, self._progress
        rules = icon_link("rules", say("rules"), "/spotlight/rules")
        if seat is None or self._choosing:
            return [top_bar(say("box-name"), say, rules), self._seats()]
        title = round_title(round, say) if round < ROUNDS else say("box-name")
        bar = top_bar(title, say, icon_button("players", say("change-seat"), "change-seat"), rules)
        if round == ROUNDS:
            done = caption(None, say("phone-done"), say("phone-done-how"))
            home = a(".btn.primary.wide", href="#/")[say("phone-home")]
            return [bar, spread("done", div(".line-up")[pawn(seat)], done, home)]
        setup, names = self._night.setup, player_names((), say)
        target, picture = self._kit.targets[round], self._kit.pictures[seat]
        if stage == "search":
            foretold = lamp_foretold(self._night, round)
            if (weak := weak if foretold is None else foretold) is None:
                return [bar, self._which_lamp(seat)]
            return self.turn_view(Turn(setup, seat, names[seat], target, weak, picture, shared=False), bar)
        if stage == "locked":
            return [bar, face_down_dials([seat], names, say("wait-for-others"), say)]
        if stage == "turned":
            shown = div(".line-up.shown-dial")[dial_face(seat, number), star_row(number, say)]
            tell = caption(pawn(seat), say("tell-table"), say("tell-table-how"))
            return [
                bar,
                spread("turned", shown, tell, onward(say("to-solution"), "solution", sprite("lamp-full"))),
            ]
        solution = self._night.cards[round].solution(setup.covered)
        board = lit_board(self, picture, target, setup.covered, names[seat])
        return [
            bar,
            spread(
                "solution",
                [board, turned_dials(((seat, number),), solution, None, names, say)],
                solution_caption(setup, target, solution, verdict(number, solution, say), say),
                onward(say("next-card") if round < ROUNDS - 1 else say("to-ending"), "next", sprite("card")),
            ),
        ]

    def _seats(self) -> Node:
        say, names = self.say, player_names((), self.say)
        seats = (
            li[button(do("seat", seat), id=f"seat-{seat}")[pawn(seat), span(".name")[names[seat]]]]
            for seat in range(self._night.setup.players)
        )
        rounds = [(str(round), str(round + 1)) for round in range(ROUNDS)]
        return spread(
            "seats",
            ul(".line-up")[seats],
            caption(sprite("phone"), say("pick-seat"), say("pick-seat-how")),
            options(say("joining-round"), "round", rounds, str(self._joining_round)),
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

    def on_change_seat(self, tap: Tap) -> None:
        self._choosing, self._joining_round = True, self._progress.round % ROUNDS

    def on_round(self, tap: Tap) -> None:
        self._joining_round = int(tap.arg)

    async def on_seat(self, tap: Tap) -> None:
        """The same seat again loses nothing and gives no time back, but asks for the lamp anew."""
        progress, seat = self._progress, int(tap.arg)
        if (seat, self._joining_round) == (progress.seat, progress.round):
            await self._keep(progress._replace(weak=None))
        else:
            await self._keep(Progress(progress.code, seat, self._joining_round))
            self.next_turn()
        self._choosing = False

    async def on_lamp(self, tap: Tap) -> None:
        await self._keep(self._progress._replace(weak=tap.arg == "weak"))

    async def on_dial(self, tap: Tap) -> None:
        if self.number is not None:
            await self._keep(self._progress._replace(stage="locked", number=self.number, sand=None))
            self.next_turn()

    async def on_turn_dials(self, tap: Tap) -> None:
        self.app.cue("flip")
        await self._show(self._progress._replace(stage="turned"))

    async def on_solution(self, tap: Tap) -> None:
        await self._show(self._progress._replace(stage="solution"))

    async def on_next(self, tap: Tap) -> None:
        progress = self._progress
        if progress.stage == "solution":
            await self._show(Progress(progress.code, progress.seat, progress.round + 1))

"""A puzzle being played. A wrong choice is shown failing, and never joins the record."""

from collections.abc import Callable
from functools import reduce

from bivouac_engine.galerapagos.camp import Camp, Need
from bivouac_engine.galerapagos.endgames import face_up, promises, refute
from bivouac_engine.galerapagos.events import Ended
from bivouac_engine.galerapagos.lookahead import dusk
from bivouac_engine.galerapagos.luck import Balls
from bivouac_engine.galerapagos.pieces import CASTAWAYS, ROUNDS
from bivouac_engine.galerapagos.puzzles import grade_reached
from bivouac_engine.galerapagos.rounds import Island, play_round
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.galerapagos.view import CampView, view_of

from ...kit.actions import Tap, do
from ...kit.icons import icon
from ...kit.slices import in_slices
from ...kit.tags import Node, button, div, h2, p, section, span
from ...saves.tally import Tally
from ...screens.mode import TableContext
from ...screens.results import share_and_more
from ..beach import beach, gear
from ..cards import Hand
from ..gauges import stores
from ..moment import Moment, moment_after
from ..notes import CampNotes
from ..play import Play
from ..tokens import amount
from ..words import headline, reasons
from .days import day_in_full, days_ahead, fishing_balls
from .dealing import deal_puzzle
from .failure import failure
from .ladder import ladder, pearls_in, pearls_of, standing


class PuzzlePlay(Play):
    pace = 0.7

    def __init__(
        self,
        context: TableContext[CampView, CampNotes],
        island: Callable[[], Island],
    ) -> None:
        """Nothing is secret in a puzzle, so this screen alone is given the `island` as it stands."""
        super().__init__(context)
        self._island = island
        self._lost: CampView | None = None
        """The end of the wrong line that is on show."""
        self._pearls = pearls_in(Tally())

    async def open(self) -> None:
        self._pearls = pearls_in(await self.dealer.history.overview())

    def look_ahead(self) -> None:
        """There is nothing to forecast."""

    @property
    def scene(self) -> object:
        return self.sitting.moves, self._lost is None

    @property
    def coffee(self) -> Balls:
        return self._island().today.coffee

    @property
    def _gear(self) -> Camp:
        """The camp with the picked cards, so that the days ahead show what they would change."""
        view, choice = self.view, self.hand.choice
        return dusk(self._island().today, view.camp, choice) if choice in view.choices else view.camp

    def coffee_balls(self) -> Node:
        balls = face_up(self._island())[0].coffee
        return balls and span(".luck")[fishing_balls(balls, self._gear)]

    def heading(self, moment: Moment) -> Node:
        say, grade = self.say, self.sitting.notes.grade
        rank = button("#rank.btn.small.quiet", do("ladder"))[
            span(".rank")[grade], " ", span[say(f"level-puzzle-{grade}")]
        ]
        return self.bar(rank, title=say("round-title", round=moment.round, total=ROUNDS))

    def shore(self, moment: Moment) -> Node:
        say, days = self.say, face_up(self._island())
        if self._lost:
            moment = moment_after(self._lost.story)
        over, ahead = moment.ending, days[1:] and not self._lost
        goal = [amount(need.value, str(CASTAWAYS), say) for need in Need]
        return div(class_=["shore", "open", {"laid-out": bool(ahead), "refuted": bool(self._lost)}])[
            not over and p("#goal.goal")[span[say("puzzle-goal")], goal],
            beach(moment, say),
            stores(moment, say),
            bool(ahead) and div(".without-beach")[gear(moment.camp.held, say)],
            bool(ahead) and days_ahead(days, self._gear, say),
        ]

    def choosing(self) -> Node:
        if not self._lost:
            return super().choosing()
        return section("#failure.ending")[
            failure(self._lost, self.view.round, self.say),
            button("#retry.btn.primary.wide", do("retry"))[icon("again"), self.say("puzzle-retry")],
        ]

    def ending(self, ending: Ended) -> Node:
        say, notes, match = self.say, self.sitting.notes, self.sitting.finished
        assert match
        how = "hinted" if notes.hints else "at-last" if notes.misses or notes.again else "at-once"
        reached = grade_reached(self._pearls)
        earned = pearls_of(self.mode.result(match, self.dealer.adapter).feats)
        promoted = reached > grade_reached(
            {grade: count - earned[grade] for grade, count in self._pearls.items()}
        )
        return section("#ending.ending", data_outcome="won" if ending.won else "lost")[
            h2(tabindex=-1, autofocus=True)[say(f"solved-{how}") if ending.won else headline(ending, say)],
            standing(notes.grade, self._pearls, say) if ending.won else p[" ".join(reasons(ending, say))],
            promoted and p("#promoted")[say("puzzle-promoted", rank=say(f"level-puzzle-{reached}"))],
            div(".end-actions")[
                button("#next.btn.primary.wide", do("next"))[say("puzzle-next"), icon("next")],
                share_and_more(say),
            ],
        ]

    async def on_keep(self, tap: Tap) -> None:
        now, choice = self._island(), self.hand.choice
        if self.allows(choice) and (
            refutation := await in_slices(refute([now, tried := play_round(now, choice)]))
        ):
            await self.sitting.note(misses=self.sitting.notes.misses + 1)
            self._lost = view_of(reduce(play_round, refutation.line, tried))
            self._hold(Hand(self.view.wreck))
            self.window.cue("bad")
            return
        await super().on_keep(tap)
        if self.sitting.finished:
            await self.open()

    def on_retry(self, tap: Tap) -> None:
        self._lost = None

    async def hint(self) -> None:
        """It picks the cards, and leaves the player to keep them."""
        if line := await in_slices(winning_line(self._island())):
            await self.sitting.note(hints=max(self.sitting.notes.hints, 0) + 1)
            self._hold(Hand.holding(self.view.wreck, line[0]))
        self.window.notify(self.say("puzzle-hinted") if line else self.say("puzzle-hopeless"))

    def on_day(self, tap: Tap) -> None:
        self.hurry()
        ahead = promises(face_up(self._island())[1:], self._gear)
        promise = next(promise for promise in ahead if promise.day.round == int(tap.arg))
        self.window.show_sheet(self.say("round", round=tap.arg), lambda: day_in_full(promise, self.say))

    def on_ladder(self, tap: Tap) -> None:
        self.hurry()
        self.window.show_sheet(self.say("ladder"), lambda: ladder(self._pearls, self.say))

    async def on_grade(self, tap: Tap) -> None:
        self.window.close_sheet()
        await deal_puzzle(self.window, self.dealer, int(tap.arg))

    async def on_next(self, tap: Tap) -> None:
        notes = self.sitting.notes
        await deal_puzzle(self.window, self.dealer, notes.grade if notes.grade_chosen else None)

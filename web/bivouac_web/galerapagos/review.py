"""A finished game: each choice judged on what the player knew, and only then with hindsight."""

from typing import Any

from bivouac_engine import Match
from bivouac_engine.galerapagos.chief.game import read_any_move
from bivouac_engine.galerapagos.hindsight import Hindsight, Par, Slip, look_back, par
from bivouac_engine.galerapagos.judgement import Cause, Judged, cause_of, judge, luck_after
from bivouac_engine.galerapagos.rounds import Island
from bivouac_engine.galerapagos.view import PLAYER, CampView

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import waiting
from ..kit.slices import in_slices
from ..kit.tags import Node, button, div, h2, p, section
from ..saves.stored_notes import notes_of
from ..screens.review import Review
from .cards import Hand, laid_out
from .chances import Reviewed, chance_chart, move_judged, turning_points
from .chart import chart
from .gauges import landscape
from .moment import moment_after
from .notes import PUZZLE
from .par import beside_par
from .posts import posts_after
from .sheets import told
from .words import choice_name


def _given(match: Match[Any, CampView]) -> int:
    """How many of the moves were not the player's own."""
    return max(min(notes_of(match.record).mode.given, len(match.record.moves) - 1), 0)


def _face_up(match: Match[Any, CampView]) -> bool:
    return notes_of(match.record).mode.slot == PUZZLE


def islands_of(match: Match[Any, CampView]) -> list[Island]:
    """A printed game at each choice that was the player's own, then as it stands. A chief's has none."""
    return [step.state for step in match.steps[_given(match) :] if isinstance(step.state, Island)]


class LookBack(Review[Any, CampView]):
    hindsight: Hindsight | None = None
    par: Par | None = None

    async def open(self) -> None:
        self._first, self._judged = _given(self.match), list[Judged]()
        self._end = self.match.view(PLAYER)
        self._won = bool(self._end.ending and self._end.ending.won)
        self.spawn(self._look_back() if _face_up(self.match) else self._judge_next())

    async def _judge_next(self) -> None:
        """One move to a job, so that the chart is drawn as it grows."""
        match, count = self.match, self._first + len(self._judged)
        view, move = match.after(count).view(PLAYER), read_any_move(match.record.moves[count])
        self._judged.append(await in_slices(judge(view, move)))
        self.spawn(self._look_back() if self._all_judged else self._judge_next())

    async def _look_back(self) -> None:
        if self.bookmark.now.position is None:
            self.bookmark.change(position=self._costliest or self._first + 1)
        if islands := islands_of(self.match):
            self.par = await in_slices(par(islands))
            self.hindsight = await in_slices(look_back(islands))

    @property
    def _all_judged(self) -> bool:
        return self._first + len(self._judged) == len(self.match.record.moves)

    @property
    def _costliest(self) -> int | None:
        """The position just after the worst fault, if there is one."""
        faults = {self._first + n: move.given_up for n, move in enumerate(self._judged, 1) if move.fault}
        return max(faults, key=faults.__getitem__, default=None)

    @property
    def _slip(self) -> Slip | None:
        """With hindsight: the choice that lost the game, or that lost par."""
        return self.par.slip if self.par else self.hindsight and self.hindsight.slip

    def picture(self, shown: Match[Any, CampView]) -> Node:
        """It stops at the end of the move's own round."""
        say, before = self.say, self.match.after(self.position - 1).view(PLAYER)
        story = tuple(event for event in shown.view(PLAYER).story if event.round <= before.round)
        move = read_any_move(shown.record.moves[-1]) if self.position else ()
        judged = dict(enumerate(self._judged, self._first + 1)).get(self.position)
        return [
            not _face_up(self.match) and self._verdict(),
            landscape(moment_after(story, posts=posts_after(story)), say),
            isinstance(move, tuple) and before.wreck and laid_out(Hand.holding(before.wreck, move), say),
            section("#round-told.card")[
                h2[say("round", round=before.round)],
                judged and move_judged(judged, say),
                told(tuple(event for event in story if event.round == before.round), say),
            ],
            section(".card")[chart(self._end.story, before.round, say)],
            bool(islands_of(self.match)) and self._with_hindsight(),
        ]

    def _verdict(self) -> Node:
        say, steps, done = self.say, self.match.steps, self._all_judged
        lucks = luck_after(self._judged, self._won) if self._judged else []
        moves = [
            Reviewed(position, judged, luck, steps[position].events)
            for position, (judged, luck) in enumerate(zip(self._judged, lucks, strict=True), self._first + 1)
        ]
        cause = cause_of(self._judged, self._won) if done else None
        retry = cause in (Cause.MISTAKE, Cause.INACCURACIES) and self._costliest
        return section("#verdict.card.verdict")[
            div(role="status")[h2[say(f"cause-{cause}")]] if cause else waiting(say("verdict-thinking")),
            p(".soft")[say("chances-title")],
            chance_chart(moves if done else moves[:-1], self.position, say),
            done and turning_points(moves, say),
            retry and self._retry("retry", retry - 1, "primary"),
        ]

    def _with_hindsight(self) -> Node:
        say, hindsight, best = self.say, self.hindsight, self.par
        found: Node = None
        if hindsight is None:
            found = waiting(say("hindsight-thinking"))
        elif slip := self._slip:
            details = {"round": slip.round, "kept": choice_name(slip.better, say)}
            found = [
                p("#better")[
                    say("hindsight-par", count=best.most, **details)
                    if best
                    else say("hindsight-win", **details)
                ],
                not _face_up(self.match) and p(".soft")[say("hindsight-why")],
                self._retry("retry-knowing", slip.round - 1, None),
            ]
        elif not hindsight.winnable:
            found = p[say("hindsight-hopeless")]
        return section("#hindsight.card")[h2[say("hindsight-title")], best and beside_par(best, say), found]

    def _retry(self, name: str, moves: int, look: str | None) -> Node:
        number = self.match.after(moves).view(PLAYER).round
        return button(do(name), id=name, class_=["btn", look])[
            icon("again"), self.say("retry-from", round=number)
        ]

    async def on_retry(self, tap: Tap) -> None:
        if position := self._costliest:
            await self.mode.play_again(self.dealer, self.match, position - 1, answer_seen=True)

    async def on_retry_knowing(self, tap: Tap) -> None:
        if slip := self._slip:
            await self.mode.play_again(self.dealer, self.match, slip.round - 1, answer_seen=True)

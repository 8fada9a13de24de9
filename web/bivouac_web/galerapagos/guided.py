"""The playing screen, with the guide's voice over it."""

from bivouac_engine.galerapagos.choices import Choice, Move
from bivouac_engine.galerapagos.pieces import ROUNDS

from ..kit.actions import Tap, do
from ..kit.parts import guide_tip
from ..kit.tags import Node, button, div, p
from .beach import Extras
from .guide import FIRST_LESSON, PLAIN_LESSON, Tip, lesson
from .moment import Moment
from .play import Play


class Guiding(Play):
    """What both guided games share: a story to begin with, then tips that point at what to tap."""

    pace = 1.4
    first_lesson: int
    introduced = False

    @property
    def story(self) -> str:
        raise NotImplementedError

    def lesson(self) -> Tip:
        """During the show as well as at a choice."""
        raise NotImplementedError

    async def open(self) -> None:
        self.introduced = self.view.round > self.first_lesson

    @property
    def tip(self) -> Tip:
        if not self.introduced:
            return Tip(self.say("lesson-goal"))
        return Tip(self.say("lesson-end")) if self.at_ending else self.lesson()

    @property
    def pointed(self) -> str | None:
        return None if self.window.sheet else self.tip.pointed

    def allows(self, move: Move) -> bool:
        return self.pointed in ("go", move) and super().allows(move)

    def tools(self) -> Node:
        return None

    def above(self) -> Node:
        return guide_tip(self.tip.text, "galerapagos")

    def extras(self, moment: Moment) -> Extras:
        """One voice at a time: the castaways leave the talking to the guide."""
        return super().extras(moment)._replace(remark=None) if self.introduced else Extras()

    def choosing(self) -> Node:
        if self.introduced:
            return super().choosing()
        return [
            div(".stage")[p(".story")[self.story]],
            div(".actions")[button("#go.btn.primary.wide.pointed", do("begin"))[self.say("lesson-begin")]],
        ]

    def on_begin(self, tap: Tap) -> None:
        self.introduced = True
        self.playback.play(
            self.retelling([event for event in self.view.story if event.round == self.view.round])
        )


class GuidedPlay(Guiding):
    first_lesson = FIRST_LESSON

    @property
    def story(self) -> str:
        return self.say("lesson-story")

    def lesson(self) -> Tip:
        say, view = self.say, self.view
        if self.playback.now is not None:
            return Tip(say(f"lesson-watch-{ROUNDS + 1 if view.ending else view.round}"))
        return lesson(view.round, self.hand, bool(self.sitting.notes.hints), say)

    def picked_for_the_player(self) -> Choice | None:
        """Only once, so that the other rounds can teach picking."""
        return super().picked_for_the_player() if self.view.round == PLAIN_LESSON else None

    @property
    def coach_offered(self) -> bool:
        return self.view.round == ROUNDS

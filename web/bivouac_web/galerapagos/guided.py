"""The playing screen, with the guide's voice over it."""

from bivouac_engine.galerapagos.pieces import ROUNDS

from ..kit.actions import Tap, do
from ..kit.parts import guide_tip
from ..kit.tags import Node, button, div, p
from .guide import FIRST_LESSON, Tip, lesson
from .play import Play


class GuidedPlay(Play):
    pace = 1.4
    introduced = False

    async def open(self) -> None:
        self.introduced = self.view.round > FIRST_LESSON

    @property
    def tip(self) -> Tip:
        say, view = self.say, self.view
        if not self.introduced:
            return Tip(say("lesson-goal"))
        if self.playback.now is not None:
            return Tip(say(f"lesson-watch-{ROUNDS + 1 if view.ending else view.round}"))
        if view.ending:
            return Tip(say("lesson-end"))
        return lesson(view.round, self.hand, bool(self.sitting.notes.hints), say)

    @property
    def pointed(self) -> str | None:
        return None if self.window.sheet else self.tip.pointed

    @property
    def ready(self) -> bool:
        return self.pointed == "go"

    @property
    def coach_offered(self) -> bool:
        return self.view.round == ROUNDS

    def tools(self) -> Node:
        return None

    def above(self) -> Node:
        return guide_tip(self.tip.text, "galerapagos")

    def choosing(self) -> Node:
        if self.introduced:
            return super().choosing()
        return [
            div(".stage")[p(".story")[self.say("lesson-story")]],
            div(".actions")[button("#go.btn.primary.wide.pointed", do("begin"))[self.say("lesson-begin")]],
        ]

    def on_begin(self, tap: Tap) -> None:
        self.introduced = True
        self.playback.play(
            self.retelling([event for event in self.view.story if event.round == self.view.round])
        )

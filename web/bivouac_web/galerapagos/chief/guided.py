"""The camp chief's table, with the guide's voice over it."""

from bivouac_engine.galerapagos.chief.rounds import Task

from ...kit.actions import Tap
from ..guide import Tip
from ..guided import Guiding
from .guide import FIRST_LESSON, lesson
from .play import ChiefPlay


class GuidedChief(Guiding, ChiefPlay):
    first_lesson = FIRST_LESSON

    async def open(self) -> None:
        await ChiefPlay.open(self)
        await super().open()
        self.introduced = self.introduced or self.view.task is not Task.ORDERS

    @property
    def story(self) -> str:
        return self.say("chief-lesson-story")

    def lesson(self) -> Tip:
        if self.playback.now is not None:
            return Tip(self.say("chief-lesson-watch"))
        if self.view.task is not Task.WRECK:
            return lesson(self.view, self.posts, self.called, self.say)
        return Tip(self.say("chief-lesson-keep"), "go")

    def on_pick(self, tap: Tap) -> None:
        """The cards stay as they came: the printed game's guide teaches them."""

    @property
    def coach_offered(self) -> bool:
        return False

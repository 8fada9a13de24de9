"""A finished game, round by round, with the solver's verdict."""

from bivouac_engine import Match
from bivouac_engine.galerapagos.choices import read_move
from bivouac_engine.galerapagos.game import PLAYER
from bivouac_engine.galerapagos.hindsight import Hindsight, Slip, look_back
from bivouac_engine.galerapagos.rounds import Island
from bivouac_engine.galerapagos.view import CampView

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import waiting
from ..kit.slices import in_slices
from ..kit.tags import Node, button, details, h2, p, section, summary
from ..screens.review import Review
from .cards import Hand, laid_out
from .chart import chart
from .gauges import landscape
from .moment import moment_after
from .sheets import told
from .words import choice_name


class LookBack(Review[Island, CampView]):
    hindsight: Hindsight | None = None

    async def open(self) -> None:
        self.spawn(self._judge())

    async def _judge(self) -> None:
        self.hindsight = await in_slices(look_back([step.state for step in self.match.steps]))

    def picture(self, shown: Match[Island, CampView]) -> Node:
        """Move n is all of round n; the start is the first morning."""
        say, number = self.say, max(self.position, 1)
        story = tuple(event for event in shown.view(PLAYER).story if event.round <= number)
        choice = read_move(shown.record.moves[-1]) if self.position else ()
        return [
            self._verdict(),
            landscape(moment_after(story), say),
            laid_out(Hand.holding(shown.state.days[number - 1].wreck, choice), say),
            self._chart(),
            section("#round-told.card")[
                h2[say("round", round=number)], told(tuple(e for e in story if e.round == number), say)
            ],
        ]

    def _chart(self) -> Node:
        slip = self.hindsight.slip if self.hindsight else None
        story = self.match.view(PLAYER).story
        return section(".card")[chart(story, self.position, slip.round if slip else None, self.say)]

    def _verdict(self) -> Node:
        say, hindsight = self.say, self.hindsight
        verdict: Node
        if hindsight is None:
            verdict = waiting(say("verdict-thinking"))
        elif hindsight.slip:
            verdict = self._slip(hindsight.slip)
        elif hindsight.winnable:
            verdict = h2[say("verdict-won")]
        else:
            verdict = [h2[say("verdict-hopeless")], p[say("verdict-hopeless-why")]]
        return section("#verdict.card.verdict", role="status")[verdict]

    def _slip(self, slip: Slip) -> Node:
        say = self.say
        kept = choice_name(read_move(self.match.record.moves[slip.round - 1]), say)
        return [
            h2[say("verdict-winnable")],
            p[say("verdict-slip", round=slip.round, kept=kept)],
            details[
                summary[say("verdict-reveal")],
                p("#better")[say("verdict-better", kept=choice_name(slip.better, say))],
            ],
            button("#retry.btn.primary.wide", do("retry"))[
                icon("again"), say("retry-from", round=slip.round)
            ],
        ]

    async def on_retry(self, tap: Tap) -> None:
        if self.hindsight and (slip := self.hindsight.slip):
            await self.dealer.again(self.match, slip.round - 1, answer_seen=True)

"""A finished game, round by round, with the solver's verdict."""

from bivouac_engine import Match
from bivouac_engine.galerapagos.choices import read_move
from bivouac_engine.galerapagos.game import PLAYER
from bivouac_engine.galerapagos.hindsight import Hindsight, Par, Slip, look_back, par
from bivouac_engine.galerapagos.rounds import Island
from bivouac_engine.galerapagos.view import CampView

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import waiting
from ..kit.slices import in_slices
from ..kit.tags import Node, button, details, div, h2, p, section, summary
from ..saves.stored_notes import notes_of
from ..screens.review import Review
from .cards import Hand, laid_out
from .chart import chart
from .gauges import landscape
from .moment import moment_after
from .par import beside_par
from .sheets import told
from .words import choice_name


def islands_of(match: Match[Island, CampView]) -> list[Island]:
    """The game at each choice that was the player's own, then as it stands."""
    given = min(notes_of(match.record).mode.given, len(match.record.moves) - 1)
    return [step.state for step in match.steps[max(given, 0) :]]


class LookBack(Review[Island, CampView]):
    hindsight: Hindsight | None = None
    par: Par | None = None

    async def open(self) -> None:
        self.spawn(self._judge())

    async def _judge(self) -> None:
        islands = islands_of(self.match)
        self.par = await in_slices(par(islands))
        self.hindsight = await in_slices(look_back(islands))
        if self.bookmark.now.position is None:
            first = islands[0].round
            self.bookmark.change(position=self.slip.round if self.slip else first if first > 1 else 0)

    @property
    def slip(self) -> Slip | None:
        """The choice that lost the game, or that lost par."""
        return self.par.slip if self.par else self.hindsight and self.hindsight.slip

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
        story = self.match.view(PLAYER).story
        return section(".card")[chart(story, self.position, self.slip.round if self.slip else None, self.say)]

    def _verdict(self) -> Node:
        say, hindsight = self.say, self.hindsight
        verdict: Node
        if hindsight is None:
            verdict = waiting(say("verdict-thinking"))
        elif self.par:
            verdict = [h2[say("verdict-won")], beside_par(self.par, say)]
        elif hindsight.winnable:
            verdict = h2[say("verdict-winnable")]
        else:
            verdict = [h2[say("verdict-hopeless")], p[say("verdict-hopeless-why")]]
        return section("#verdict.card.verdict", role="status")[
            verdict, hindsight and self.slip and self._slip(self.slip)
        ]

    def _slip(self, slip: Slip) -> Node:
        say, best = self.say, self.par and self.par.most
        kept = choice_name(read_move(self.match.record.moves[slip.round - 1]), say)
        better = choice_name(slip.better, say)
        return [
            p[say("par-slip" if best else "verdict-slip", round=slip.round, kept=kept)],
            details[
                summary[say("verdict-reveal")],
                p("#better")[say("par-better" if best else "verdict-better", kept=better, count=best)],
            ],
            div(".buttons")[
                self.position != slip.round
                and button("#to-slip.btn", do("step-to", slip.round))[say("see-round", round=slip.round)],
                button("#retry.btn.primary", do("retry"))[icon("again"), say("retry-from", round=slip.round)],
            ],
        ]

    async def on_retry(self, tap: Tap) -> None:
        if slip := self.slip:
            await self.mode.play_again(self.dealer, self.match, slip.round - 1, answer_seen=True)

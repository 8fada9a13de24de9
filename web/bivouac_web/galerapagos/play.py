"""The game being played: a short show, then a choice, until the end."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from bivouac_engine.galerapagos.choices import Choice, Move, read_move, write_move
from bivouac_engine.galerapagos.events import Ended, Event
from bivouac_engine.galerapagos.habits import plain_choice
from bivouac_engine.galerapagos.luck import Balls
from bivouac_engine.galerapagos.pieces import ROUNDS, Chore
from bivouac_engine.galerapagos.view import CampView

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import icon_button, waiting
from ..kit.slices import in_slices
from ..kit.tags import Node, a, button, div, h2, p, section
from ..saves.drafts import Draft
from ..saves.filing import log_key
from ..screens.mode import TableContext
from ..screens.playback import Beat
from ..screens.table_screen import TableScreen
from ..table.sitting import Turn
from .beach import Extras
from .cards import Hand, offer
from .gauges import Forecast, landscape
from .moment import Moment, moment_after
from .notes import CampNotes
from .outlook import outlook
from .posts import ONE_EACH, Posts
from .remarks import bubble, remark
from .review import islands_of
from .scene_panel import scene_panel
from .setup import remembered
from .sheets import deck, log
from .show import Pacing, Scene, scenes
from .words import headline, reasons, retold

if TYPE_CHECKING:
    from bivouac_engine.galerapagos.coach import Rating
    from bivouac_engine.galerapagos.forecast import Prospect

_JUST_DEALT_MS = 3000


@dataclass(frozen=True)
class _Picked:
    places: tuple[Annotated[int, range(3)], ...] = ()
    chore: Chore | None = None


class Play(TableScreen[CampView, CampNotes, Scene]):
    """The printed game's table. The camp chief, puzzles and the guides build on it."""

    pace = 1.0
    """Stretches the time that each scene stays on screen."""

    def __init__(self, context: TableContext[CampView, CampNotes]) -> None:
        super().__init__(context)
        self._skipped = False
        self._coaching: asyncio.Task[None] | None = None
        self._looking: asyncio.Task[None] | None = None
        self._forecasts = remembered(self.window.device).forecast and not self.mode.guided
        self._par: Node = None
        self._pacing = Pacing(self.window.device)
        self.new_choice()

    def new_choice(self) -> None:
        for job in filter(None, (self._coaching, self._looking)):
            job.cancel()
        self._coaching = self._looking = None
        self._prospects: tuple[Prospect, ...] = ()
        self._forecast: Forecast = {}
        self._ratings: tuple[Rating, ...] = ()
        self._plain = self.picked_for_the_player()
        hand = Hand.holding(self.view.wreck, self._plain or ())
        about = f"{self.game_id}/{self.sitting.moves}"
        self._picked = Draft(self.window.device, "hand", _Picked, about, places=hand.places, chore=hand.chore)

    @property
    def game_id(self) -> str:
        return str(self.sitting.notes.id)

    def picked_for_the_player(self) -> Choice | None:
        return plain_choice(self.view)

    async def open(self) -> None:
        if not self.sitting.moves and self.window.device.now() - self.sitting.notes.started < _JUST_DEALT_MS:
            self.playback.play(self.beats(self.sitting.turn(0)))
        self.look_ahead()

    def look_ahead(self) -> None:
        """Work out the forecast, or a win's par, while the move is being shown."""
        if self.has_par:
            self._looking = self.spawn(self._find_par())
        elif self._forecasts and not self.view.ending:
            self._looking = self.spawn(self._foresee())

    @property
    def has_par(self) -> bool:
        return bool(self.view.ending and self.view.ending.won) and not self.mode.guided

    async def _foresee(self) -> None:
        from bivouac_engine.galerapagos.forecast import forecast

        from .prospects import in_brief

        self._prospects = await in_slices(forecast(self.view))
        self._forecast = {prospect.need: in_brief(prospect, self.say) for prospect in self._prospects}

    async def _find_par(self) -> None:
        from bivouac_engine.galerapagos.hindsight import par

        from .par import beside_par

        if (match := self.sitting.finished) and (found := await in_slices(par(islands_of(match)))):
            self._par = beside_par(found, self.say)

    @property
    def view(self) -> CampView:
        return self.sitting.view

    @property
    def hand(self) -> Hand:
        return Hand(self.view.wreck, self._picked.now.places, self._picked.now.chore)

    def _hold(self, hand: Hand) -> None:
        self._picked.change(places=hand.places, chore=hand.chore)

    @property
    def pointed(self) -> str | None:
        return None

    def allows(self, move: Move) -> bool:
        return move in self.view.options

    @property
    def coach_offered(self) -> bool:
        return len(self.view.options) > 1

    def posts_at(self, story: tuple[Event, ...]) -> Posts:
        return ONE_EACH

    @property
    def coffee(self) -> Balls:
        """Its balls, if they are face up."""
        return ()

    def coffee_balls(self) -> Node:
        return None

    def tools(self) -> Node:
        return [icon_button("copy", self.say("deck"), "deck"), icon_button("list", self.say("log"), "log")]

    def above(self) -> Node:
        return None

    def draw(self) -> Node:
        say, view, scene = self.say, self.view, self.playback.now
        moment = moment_after(view.story, scene, self.posts_at(view.story[: scene.end if scene else None]))
        if scene is None:
            below = div("#at-rest.spot")[self.ending(view.ending) if view.ending else self.choosing()]
        else:
            skip = button("#go.btn.quiet.wide", do("skip", harmless=True))[say("skip"), icon("next")]
            below = div("#happening.spot")[scene_panel(scene, moment.posts, say), div(".actions")[skip]]
        island = div(class_=["island", {"ended": scene is None and bool(view.ending)}])
        return [self.heading(moment), island[self.shore(moment), div(".hand")[self.above(), below]]]

    def heading(self, moment: Moment) -> Node:
        return self.bar(self.tools(), title=self.say("round-title", round=moment.round, total=ROUNDS))

    def shore(self, moment: Moment) -> Node:
        """The forecast waits for the show to end, as it knows how the morning went."""
        forecast = self._forecast if moment.scene is None else {}
        shown = forecast if self._forecasts and not self.at_ending else None
        return landscape(moment, self.say, shown, None if moment.scene else self.extras(moment))

    def extras(self, moment: Moment) -> Extras:
        """What the beach has when it is at rest."""
        said = remark(self.view, moment)
        return Extras(said and bubble(said, self.say))

    def choosing(self) -> Node:
        say, view, hand = self.say, self.view, self.hand
        count = len(hand.places)
        label = (
            say("keep-cards", count=count) if count else say("keep-none") if view.offer else say("carry-on")
        )
        return self.panel(
            offer(hand, self.pointed, say, self.coffee_balls()),
            outlook(view, hand.choice, say, self.coffee, plain=hand.choice == self._plain),
            self.main_button("keep", label, ready=self.allows(hand.choice)),
        )

    def panel(self, pieces: Node, consequences: Node, buttons: Node) -> Node:
        """Any choice is laid out alike, so that the beach keeps its size."""
        hint = button("#hint", do("hint"), class_=["btn", {"pointed": self.pointed == "hint"}])
        return [
            pieces,
            div("#outlook.outlook", role="status")[consequences],
            div(".actions")[self.coach_offered and hint[icon("hint"), self.say("coach")], buttons],
        ]

    def main_button(self, action: str, label: str, *, ready: bool) -> Node:
        classes = {"btn primary wide": True, "pointed": self.pointed == "go"}
        return button("#go", do(action), class_=classes, aria_disabled=str(not ready).lower())[label]

    def ending(self, ending: Ended) -> Node:
        say, match = self.say, self.sitting.finished
        review = f"#/galerapagos/review/{log_key(match.record)}" if match else None
        hinted = bool(self.sitting.notes.hints) and not self.mode.guided
        return section("#ending.ending", data_outcome="won" if ending.won else "lost")[
            h2(tabindex=-1, autofocus=True)[headline(ending, say)],
            p[" ".join(reasons(ending, say))],
            self.has_par and (self._par or div(".par")),
            not ending.won and a("#to-review.to-review", href=review)[say("end-see-review")],
            hinted and p("#hinted.chip")[icon("hint"), say("played-with-hints")],
            self.end_actions(),
        ]

    def changed(self, turn: Turn[CampView] | None) -> None:
        self.new_choice()
        super().changed(turn)
        self.look_ahead()

    def beats(self, turn: Turn[CampView]) -> Iterator[Beat[Scene]]:
        return self.retelling([event for event in turn.events if isinstance(event, Event)])

    def retelling(self, events: Sequence[Event]) -> Iterator[Beat[Scene]]:
        """The end of the story. It is announced whole, ahead of its pictures."""
        story = self.view.story
        yield Beat(None, 0, None, retold(events, self.view, self.say))
        for scene in scenes(story, len(story) - len(events)):
            timed = self._pacing.timed(scene, self.pace)
            yield Beat(timed, timed.seconds, scene.cue)

    def hurry(self) -> bool:
        self._skipped = self.playback.now is not None and not self.view.ending
        return super().hurry()

    def drawn(self) -> None:
        super().drawn()
        if scene := self.playback.now:
            self._pacing.shown(scene)
        # What was skipped must not go on being played out behind the cards.
        if self._skipped:
            self._skipped = False
            self.window.device.page.skip_animations()

    def on_pick(self, tap: Tap) -> None:
        self._hold(self.hand.toggled(int(tap.arg)))
        self.window.cue("tap")

    def on_repeat(self, tap: Tap) -> None:
        self._hold(self.hand.repeating(Chore(tap.arg)))
        self.window.cue("tap")

    async def on_keep(self, tap: Tap) -> None:
        await self.sitting.play(write_move(self.hand.choice))

    def on_log(self, tap: Tap) -> None:
        self.hurry()
        self.window.show_sheet(self.say("log"), lambda: log(self.view.story, self.say))

    def on_deck(self, tap: Tap) -> None:
        self.hurry()
        self.window.show_sheet(self.say("deck"), lambda: deck(self.view, self.say))

    def on_forecast(self, tap: Tap) -> None:
        from .prospects import explained

        self.window.show_sheet(self.say("forecast"), lambda: explained(self._prospects, self.say))

    async def on_hint(self, tap: Tap) -> None:
        await self.give_hint(self.hint)

    async def hint(self) -> None:
        if not self._coaching:
            await self.sitting.note(hints=max(self.sitting.notes.hints, 0) + 1)
            self._coaching = self.spawn(self._coach())
        self.window.show_sheet(self.say("coach-title"), self._advice)

    async def _coach(self) -> None:
        from bivouac_engine.galerapagos.coach import advise

        self._ratings = await in_slices(advise(self.view))
        self.window.announce(self.say("coach-ready"))

    def _advice(self) -> Node:
        if not self._ratings:
            return waiting(self.say("coach-thinking"))
        from .advice import advice

        return advice(self._ratings, self.view, self.say, pointing=self.mode.guided)

    def on_follow(self, tap: Tap) -> None:
        self._hold(Hand.holding(self.view.wreck, read_move(tap.arg)))
        self.window.close_sheet()

"""A camp chief's table: the printed game's, with the orders and the jungle before the wreck."""

from dataclasses import dataclass
from typing import cast

from bivouac_engine.galerapagos.chief.game import read_any_move
from bivouac_engine.galerapagos.chief.rounds import Task
from bivouac_engine.galerapagos.chief.view import ChiefView
from bivouac_engine.galerapagos.choices import Orders, Venture
from bivouac_engine.galerapagos.events import Event
from bivouac_engine.galerapagos.pieces import Chore

from ...kit.actions import Tap, do
from ...kit.parts import sprite
from ...kit.tags import Node, button
from ...saves.drafts import Draft
from ..beach import Extras
from ..moment import Moment
from ..play import Play
from ..posts import Posts, moved, obeying, orders_of, posts_after, with_one_more
from ..words import capital, orders_name
from .jungle import question, stakes
from .orders import handles, prospect, weather, workplaces


@dataclass(frozen=True)
class _Arranged:
    round: int = 0
    posts: tuple[Chore | None, ...] = ()


class ChiefPlay(Play):
    called: int | None = None
    """The hand who has been tapped, and waits to be told where to go."""
    _advised: Venture | None = None

    async def open(self) -> None:
        self._arranged = Draft(self.window.device, "galerapagos/posts", _Arranged, self.game_id)
        await super().open()
        await self.window.device.page.script("galerapagos/drag")

    def new_choice(self) -> None:
        super().new_choice()
        self.called = self._advised = None

    @property
    def view(self) -> ChiefView:
        return cast(ChiefView, super().view)

    @property
    def has_par(self) -> bool:
        """Par comes from the solver, which knows only the printed game."""
        return False

    def posts_at(self, story: tuple[Event, ...]) -> Posts:
        return posts_after(story, self._arranged.now.round, self._arranged.now.posts)

    @property
    def posts(self) -> Posts:
        return self.posts_at(self.view.story)

    def extras(self, moment: Moment) -> Extras:
        extras = super().extras(moment)
        if self.view.task is not Task.ORDERS:
            return extras
        return extras._replace(
            workplaces=workplaces(moment.posts, self.pointed, self.say),
            handles=handles(moment.posts, self.called, self.pointed, self.say),
        )

    def choosing(self) -> Node:
        say, view = self.say, self.view
        if view.task is Task.ORDERS:
            go = self.main_button("give-orders", say("orders-go"), ready=self.allows(orders_of(self.posts)))
            return self.panel(weather(view, say), prospect(view, orders_of(self.posts), say), go)
        if view.task is Task.JUNGLE:
            return self.panel(stakes(view, say), question(view, say), map(self._venture, Venture))
        return super().choosing()

    def _venture(self, venture: Venture) -> Node:
        """Neither is the main action, as either may be right."""
        classes = {"primary": venture is self._advised, "pointed": self.pointed == venture}
        return button(
            do("venture", venture),
            id=venture.value,
            class_=["btn", "venture", classes],
            aria_disabled=str(not self.allows(venture)).lower(),
        )[sprite("bag" if venture is Venture.DEEPER else "fire"), self.say(f"venture-{venture}")]

    def _arrange(self, posts: Posts) -> None:
        if self.view.task is Task.ORDERS:
            self._arranged.change(round=self.view.round, posts=posts)
            self.called = None
            self.window.cue("step")
            self.window.announce(capital(orders_name(orders_of(posts), self.say)))

    def on_call(self, tap: Tap) -> None:
        """With someone already called, a tap on a castaway at another chore means that place."""
        hand, called, posts = int(tap.arg), self.called, self.posts
        if called is not None and posts[hand] is not posts[called]:
            self._arrange(moved(posts, called, posts[hand]))
        else:
            self.called = None if hand == called else hand
            self.window.cue("tap")

    def on_send_to(self, tap: Tap) -> None:
        chore, called = Chore(tap.arg), self.called
        self._arrange(
            with_one_more(self.posts, chore) if called is None else moved(self.posts, called, chore)
        )

    def on_drop(self, tap: Tap) -> None:
        hand, chore = tap.arg.split()
        self._arrange(moved(self.posts, int(hand), Chore(chore)))

    async def on_give_orders(self, tap: Tap) -> None:
        await self.sitting.play(str(orders_of(self.posts)))

    async def on_venture(self, tap: Tap) -> None:
        await self.sitting.play(tap.arg)

    def on_follow(self, tap: Tap) -> None:
        match move := read_any_move(tap.arg):
            case Orders():
                self._arrange(obeying(self.posts, move.chores))
            case Venture():
                self._advised = move
            case _:
                super().on_follow(tap)
        self.window.close_sheet()

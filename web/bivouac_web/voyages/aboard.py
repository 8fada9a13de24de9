"""What a voyage adds to its game's table: the goals in the top bar, and the stars at the ending."""

from collections.abc import Awaitable, Callable

from bivouac_engine.voyages import Voyage, measures, voyages_of

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Element, Node, a, b, button, div, p, span
from ..kit.translator import Translator
from ..screens.dealer import Dealer
from ..screens.mode import Extras, Mode
from ..screens.results import share_and_more
from ..screens.window import Window
from ..table.table import Table
from .stars import goals_met
from .views import STARS, goal_list, heading, idea, name_of, star, stars, words


class Aboard(Extras):
    look = "vy-aboard"

    def __init__(self, window: Window, dealer: Dealer, table: Table, mode: Mode, voyage: Voyage) -> None:
        self._window, self._dealer, self._table, self._mode, self._voyage = (
            window,
            dealer,
            table,
            mode,
            voyage,
        )

    @property
    def _say(self) -> Translator:
        return words(self._dealer.box, self._window.language)

    def tool(self) -> Element:
        text = self._say("voyage-goals")
        return button("#tool-goals.tool", do("goals"), type="button", aria_label=text, title=text)[star(True)]

    def _met(self) -> tuple[bool, ...] | None:
        """The goals that earn a star, in a game that is over. `None` if it can earn none."""
        match = self._table.match
        return goals_met(self._voyage, match, self._dealer.adapter.result(match))

    async def allow_hint(self, give: Callable[[], Awaitable[None]]) -> None:
        """Once the player has agreed to go without stars."""
        if self._table.notes.hints:
            return await give()
        say = self._say
        return self._window.ask(
            say("help-title"), say("help-text"), yes=say("help-yes"), no=say("help-no"), then=give
        )

    def on_goals(self, tap: Tap) -> None:
        self._window.show_sheet(name_of(self._voyage, self._say), self._sheet)

    def _sheet(self) -> Node:
        say, voyage, match = self._say, self._voyage, self._table.match
        met = (self._met() or (False,) * STARS) if match.over else ()
        return [
            heading(voyage, say),
            goal_list(voyage, say, measures(match), met),
            p(".vy-best")[say("voyage-how")],
            idea(voyage, say, told=all(met) and match.over),
            div(".buttons")[
                a(".btn", href=f"#/{voyage.game}/rules")[icon("rules"), say("rules")],
                not match.over and button(".btn", do("try-again"))[icon("again"), say("voyage-restart")],
            ],
        ]

    def ending(self) -> Element:
        say, voyage, match, met = self._say, self._voyage, self._table.match, self._met()
        count, route = sum(met or ()), f"#/voyages/{voyage.game}"
        after = "".join(f"/{later.name}" for later in voyages_of(voyage.game)[voyage.number :][:1])
        main = (
            a("#onward.btn.primary.wide", href=route + after, data_replace=True)[
                icon("next"), say("voyage-next" if after else "voyage-route")
            ]
            if count
            else button("#try-again.btn.primary.wide", do("try-again"))[icon("again"), say("voyage-again")]
        )
        return div(".end-actions.vy-end")[
            div("#voyage-result.vy-result")[
                p[b[name_of(voyage, say)], stars(count, say)],
                p(".marks")[say("voyage-no-stars")]
                if met is None
                else goal_list(voyage, say, measures(match), met),
            ],
            main,
            share_and_more(say),
        ]

    def more_ways(self) -> Node:
        say = self._say
        return [
            any(self._met() or ())
            and button("#try-again.btn", do("try-again"))[icon("again"), say("voyage-again")],
            button(".btn", do("idea"))[icon("hint"), span[say("voyage-idea")]],
            a(".btn", href=f"#/voyages/{self._voyage.game}", data_replace=True)[
                icon("back"), say("voyage-route")
            ],
        ]

    def on_idea(self, tap: Tap) -> None:
        say, voyage = self._say, self._voyage
        self._window.show_sheet(
            name_of(voyage, say), lambda: [heading(voyage, say), idea(voyage, say, told=True)]
        )

    async def on_try_again(self, tap: Tap) -> None:
        self._window.close_sheet()
        await self._mode.play_again(self._dealer, self._table.match)

"""What a voyage adds to its game's table: the goals in the top bar, and the stars at the ending."""

from collections.abc import Callable
from inspect import isawaitable
from typing import Any

from bivouac_engine.voyages import Voyage, measures, voyage_of, voyages_of

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Element, Node, a, b, button, div, p, span
from ..kit.translator import Translator
from ..saves.filing import log_key
from ..saves.stars import earns_stars
from ..screens.screen import Screen
from ..screens.sharing import line_of
from ..screens.table_screen import TableScreen
from ..screens.who import who_button
from ..screens.window import Window
from ..table.table import Table
from .views import STARS, goal_list, heading, idea, name_of, star, stars, words


async def boarded(window: Window, table: Table, screen_for: Callable[[], Screen]) -> Screen:
    """A table's screen, made that of a voyage if it has a voyage's deal."""
    if voyage := voyage_of(table.match.record):
        await window.device.page.load_styles(f"voyages/{voyage.game}")
    screen = screen_for()
    if voyage and isinstance(screen, TableScreen):
        screen.errand, screen.purpose = Aboard(screen, table, voyage), "vy-aboard"
        screen.parts.insert(0, screen.errand)
    return screen


class Aboard:
    def __init__(self, screen: TableScreen[Any, Any, Any], table: Table, voyage: Voyage) -> None:
        self._window, self._dealer, self._table, self._voyage = screen.window, screen.dealer, table, voyage
        self._screen = screen

    @property
    def _say(self) -> Translator:
        return words(self._dealer.box, self._window.language)

    def tool(self) -> Element:
        text = self._say("voyage-goals")
        return button("#tool-goals.tool", do("goals"), type="button", aria_label=text, title=text)[star(True)]

    def _met(self) -> tuple[bool, ...] | None:
        """The goals that earn a star, in a game that is over. `None` if it can earn none."""
        match = self._table.match
        fair = earns_stars(self._voyage, match, self._dealer.customs.result(match))
        return self._voyage.met(match) if fair else None

    async def on_hint(self, tap: Tap) -> None:
        await self._warned("on_hint", tap)

    async def on_suggest(self, tap: Tap) -> None:
        await self._warned("on_suggest", tap)

    async def _warned(self, action: str, tap: Tap) -> None:
        """The game's own action, once the player has agreed to go without stars."""

        async def helped() -> None:
            part = next(part for part in self._screen.parts if part is not self and hasattr(part, action))
            if isawaitable(outcome := getattr(part, action)(tap)):
                await outcome

        if self._table.notes.hints:
            return await helped()
        say = self._say
        return self._window.ask(
            say("help-title"), say("help-text"), yes=say("help-yes"), no=say("help-no"), then=helped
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

    def end_actions(self) -> Element:
        say, voyage, match, met = self._say, self._voyage, self._table.match, self._met()
        count, route = sum(met or ()), f"#/voyages/{voyage.game}"
        after = "".join(f"/{later.name}" for later in voyages_of(voyage.game)[voyage.number :][:1])
        leads_on, line = bool(count), line_of(match, self._dealer.customs)
        retry = button(
            "#try-again", do("try-again"), class_=["btn", "stacked" if leads_on else "primary wide"]
        )[icon("again"), say("voyage-again")]
        onward = a(
            "#onward",
            class_=["btn", "primary wide" if leads_on else "stacked"],
            href=route + (after if leads_on else ""),
            data_replace=True,
        )[icon("next" if leads_on else "back"), say("voyage-next" if leads_on and after else "voyage-route")]
        return div(".end-actions.vy-end")[
            div("#voyage-result.vy-result")[
                p[b[name_of(voyage, say)], stars(count, say)],
                p(".marks")[say("voyage-no-stars")]
                if met is None
                else goal_list(voyage, say, measures(match), met),
            ],
            [onward, retry] if leads_on else [retry, onward],
            button(".btn.stacked", do("idea"))[icon("hint"), span[say("voyage-idea")]],
            a(".btn.stacked", href=f"#/{voyage.game}/review/{log_key(match.record)}")[
                icon("review"), say("review")
            ],
            button(".btn.stacked", do("send", self._boast(count)))[icon("share"), say("share")],
            line.can_be_signed and leads_on and who_button(line.players, say),
        ]

    def _boast(self, count: int) -> str:
        say, voyage = self._say, self._voyage
        link = self._window.device.history.link(f"/voyages/{voyage.game}/{voyage.name}")
        title = " · ".join(["Bivouac", say("box-name"), say("voyages")])
        return f"{title}\n{name_of(voyage, say)} {'★' * count}{'☆' * (STARS - count)}\n{link}"

    def on_idea(self, tap: Tap) -> None:
        say, voyage = self._say, self._voyage
        self._window.show_sheet(
            name_of(voyage, say), lambda: [heading(voyage, say), idea(voyage, say, told=True)]
        )

    async def on_try_again(self, tap: Tap) -> None:
        self._window.close_sheet()
        await self._dealer.again(self._table.match, **self._voyage.opening_notes)

"""Choosing a voyage: the routes, and each voyage's sheet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from bivouac_engine.voyages import Voyage, voyage_of, voyages_of

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import options, top_bar
from ..kit.tags import Element, Node, a, b, button, div, p, small, span
from ..kit.translator import LANGUAGES, Translator
from ..saves.drafts import Draft
from ..saves.stored_notes import notes_of
from ..saves.tally import Overview
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.who import WhoPlays
from ..screens.window import Window
from .chart import chart
from .mode import Voyage as VoyageMode
from .views import STARS, goal_list, heading, idea, name_of, star, stars, words


@dataclass(frozen=True)
class _Chosen:
    game: str = ""
    language: Annotated[str, LANGUAGES] = "en"
    """Of a deal's words."""


def route_screen(
    window: Window, boxes: Mapping[str, Box], dealer: Callable[[str], Dealer], path: list[str]
) -> Screen | None:
    """At `#/voyages`, the route that was last looked at; then `/<game>`, and `/<voyage>` for its sheet."""
    boxes = {game: box for game, box in boxes.items() if voyages_of(game)}
    draft = Draft(window.device, "voyages", _Chosen, language=window.language)
    game, *names = path or [draft.now.game if draft.now.game in boxes else next(iter(boxes))]
    if game not in boxes:
        return None
    asked = next((voyage for voyage in voyages_of(game) if [voyage.name] == names), None)
    if names and not asked:
        return None
    draft.change(game=game)
    return Route(window, boxes, dealer(game), draft, asked)


class Route(Screen):
    def __init__(
        self,
        window: Window,
        boxes: Mapping[str, Box],
        dealer: Dealer,
        draft: Draft[_Chosen],
        asked: Voyage | None,
    ) -> None:
        super().__init__(window, dealer.box)
        self._boxes, self._dealer, self._draft = boxes, dealer, draft
        self._voyages, self._asked = {voyage.name: voyage for voyage in voyages_of(dealer.game)}, asked
        self._tally = Overview()
        self._who_plays = WhoPlays(self, dealer.roster)
        self.parts.append(self._who_plays)
        self._scroller: Any = None
        self._under_way: Voyage | None = None

    @property
    def say(self) -> Translator:
        return words(self._dealer.box, self.window.language)

    async def open(self) -> None:
        await self.window.device.page.load_styles(f"voyages/{self._dealer.game}")
        self._scroller = await self.window.device.page.script("voyages/scroll")
        self._tally, record = (
            await self._dealer.history.overview(),
            await self._dealer.history.saved(VoyageMode.name),
        )
        await self._who_plays.read()
        if record and ((notes := notes_of(record)).finished is None or notes.unseen):
            self._under_way = voyage_of(record)
        if self._asked:
            self._show(self._asked)

    def _earned(self, game: str) -> Mapping[str, int]:
        """The stars of whoever is playing, the best of each if they are several; or everyone's."""
        earned: dict[str, int] = {}
        for figures in list(map(self._tally.of, self._who_plays.names)) or [self._tally]:
            earned |= {
                name: max(count, earned.get(name, 0))
                for name, count in figures.feats_in(game, "stars").items()
            }
        return earned

    def draw(self) -> Node:
        say, earned, voyages = self.say, self._earned(self._dealer.game), list(self._voyages.values())
        # The first with no star; when all have one, the first that has more to give.
        wanting = [voyage for voyage in voyages if earned.get(voyage.name, 0) < STARS]
        here = (
            self._under_way
            or self._asked
            or min(wanting, key=lambda voyage: voyage.name in earned, default=None)
        )
        return [
            top_bar(say("voyages"), say),
            div(".vy-tabs")[(self._tab(box) for box in self._boxes.values())],
            div(".vy-page")[
                p(".vy-pitch")[say(f"route-{self._dealer.game}" if wanting else "route-done")],
                self._who_plays.draw(),
                chart(voyages, earned, here, bool(self._under_way), say),
            ],
        ]

    def drawn(self) -> None:
        if scroller := self._scroller:
            self._scroller = None
            scroller.toCurrentStop()

    def _tab(self, box: Box) -> Element:
        count, total = sum(self._earned(box.game).values()), STARS * len(voyages_of(box.game))
        return a(
            href=f"#/voyages/{box.game}",
            id=f"route-{box.game}",
            data_replace=True,
            data_harmless=True,
            aria_current=box == self.box and "page",
        )[
            b[box.name(self.window.language)],
            small(aria_hidden="true")[star(count > 0), f"{count}/{total}"],
            span(".unseen")[self.say("voyage-stars", count=count, total=total)],
        ]

    def on_voyage(self, tap: Tap) -> None:
        self._show(self._voyages[tap.arg])

    def _show(self, voyage: Voyage) -> None:
        self.window.show_sheet(name_of(voyage, self.say), lambda: self._sheet(voyage))

    def _sheet(self, voyage: Voyage) -> Node:
        say, best = self.say, self._earned(voyage.game).get(voyage.name, 0)
        start, language = do("set-out", voyage.name), self._draft.now.language
        return [
            heading(voyage, say),
            p(".vy-story")[say(f"story-{voyage.name}")],
            goal_list(voyage, say),
            p(".vy-best")[say("voyage-best"), stars(best, say)] if best else p(".vy-best")[say("voyage-how")],
            idea(voyage, say, told=best == STARS),
            len(voyage.codes) > 1 and options(say("voyage-words"), "language", LANGUAGES.items(), language),
            div(".buttons")[
                [
                    button(".btn", start)[icon("again"), say("voyage-restart")],
                    a("#resume.btn.primary", href=f"#/{voyage.game}/play/{VoyageMode.name}")[
                        icon("play"), say("continue")
                    ],
                ]
                if voyage == self._under_way
                else button("#set-out.btn.primary.wide", start)[say("voyage-start"), icon("play")]
            ],
        ]

    def on_language(self, tap: Tap) -> None:
        self._draft.change(language=tap.arg)

    async def on_set_out(self, tap: Tap) -> None:
        voyage = self._voyages[tap.arg]
        self.window.close_sheet()
        code = voyage.code(self._draft.now.language)
        await self._dealer.from_code(code, replace, **voyage.opening_notes, mode=VoyageMode(voyage).notes)

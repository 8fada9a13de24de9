"""One player's page of the logbook."""

from collections.abc import Callable, Mapping

from ..kit.box import Box
from ..kit.parts import top_bar
from ..kit.tags import Node, b, div, li, p, small, ul
from ..saves.lines import Line, Result
from ..saves.logbook import Logbook
from ..saves.tally import Figures
from ..screens.dealer import Dealer
from ..screens.results import STAR
from ..screens.window import Window
from .figures import game_card, initial, stars_of
from .logbook import LogbookScreen


class PlayerPage(LogbookScreen):
    def __init__(
        self,
        window: Window,
        boxes: Mapping[str, Box],
        logbook: Logbook,
        dealer: Callable[[str], Dealer],
        name: str,
    ) -> None:
        super().__init__(window, boxes, logbook, dealer)
        self._name = name

    @property
    def _own(self) -> Figures:
        return self.tally.of(self._name)

    async def _page(self, count: int, before: str | None) -> list[Line]:
        keys = [] if before else self._own.latest
        found = await self._logbook.lines(keys)
        lines = [found[key] for key in keys if key in found]
        # Looking for more than there are would read the whole logbook.
        missing = min(count, self._own.finished - (len(self.lines) if before else 0)) - len(lines)
        before = before or min(keys, default="")
        return lines + await self._logbook.page_of(self._name, missing, before) if before else lines

    def _result_of(self, line: Line) -> Result | None:
        return line.result and line.part_of(self._name)

    def draw(self) -> Node:
        say, own, language = self.say, self._own, self.window.language
        won = sum(standing.won for game in self._boxes for standing in own.standings(game).values())
        totals: tuple[tuple[Node, str], ...] = (
            (own.finished, say("figure-games", count=own.finished)),
            (won, say("figure-victories", count=won)),
            ([STAR, stars_of(own)], say("figure-stars", count=stars_of(own))),
        )
        return [
            top_bar(self._name, say, parent="/logbook"),
            div(".page.logbook")[
                [
                    div(".card.portrait-card")[
                        initial(self._name, self.tally),
                        ul(".cells")[(li[b[number], " ", small[name]] for number, name in totals)],
                    ],
                    (game_card(game, own, {}, box.translator(language)) for game, box in self._boxes.items()),
                    self._past(),
                ]
                if own.finished
                else p(".centred.trouble")[say("logbook-nobody")]
            ],
        ]

"""One player's page of the logbook."""

from ..kit.parts import icon_button, top_bar
from ..kit.tags import Node, b, bdi, div, li, p, small, ul
from ..saves.lines import Line, Result
from ..saves.players import Player
from ..saves.tally import Figures
from ..screens.names import face
from ..screens.results import STAR
from ..screens.window import Window
from .figures import game_card, stars_of
from .logbook import LogbookScreen, Shelves
from .player_card import PlayerCard


class PlayerPage(LogbookScreen):
    def __init__(self, window: Window, shelves: Shelves, name: str) -> None:
        super().__init__(window, shelves)
        self._name = name
        self._card = PlayerCard(self, self.roster, lambda: (self.players, self._player))
        self.parts.append(self._card)

    @property
    def _player(self) -> Player:
        return self.players.whose(self._name)

    @property
    def _own(self) -> Figures:
        return self.tally.of(self._player.name)

    async def _page(self, count: int, before: str | None) -> list[Line]:
        logbook, keys = self.shelves.logbook, [] if before else self._own.latest
        found = await logbook.lines(keys)
        lines = [found[key] for key in keys if key in found]
        # Looking for more than there are would read the whole logbook.
        missing = min(count, self._own.finished - (len(self.lines) if before else 0)) - len(lines)
        before = before or min(keys, default="")
        return (
            lines + await logbook.page_of(self._player.name, missing, before, self.players)
            if before
            else lines
        )

    def _result_of(self, line: Line) -> Result | None:
        return line.result and line.part_of(self._player.name)

    def draw(self) -> Node:
        say, own, player = self.say, self._own, self._player
        if not (own.finished or player in self.players.regulars):
            return [
                top_bar(bdi(translate="no")[player.name], say, parent="/logbook"),
                p(".page.centred.trouble")[say("logbook-nobody")],
            ]
        totals: tuple[tuple[Node, str], ...] = (
            (own.finished, say("figure-games", count=own.finished)),
            (own.won, say("figure-victories", count=own.won)),
            ([STAR, stars_of(own)], say("figure-stars", count=stars_of(own))),
        )
        cards = (
            game_card(game, own, {}, box.translator(say.language)) for game, box in self.shelves.boxes.items()
        )
        return [
            top_bar(
                player.name, say, icon_button("pen", say("player-edit"), "edit-player"), parent="/logbook"
            ),
            div(".page.logbook")[
                div(".card.portrait-card")[
                    face(player), ul(".cells")[(li[b[number], " ", small[name]] for number, name in totals)]
                ],
                self._card.lookalike(),
                cards,
                bool(self.lines) and self._past(),
            ],
        ]

"""A finished game, move by move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic

from bivouac_engine import Match
from bivouac_engine.game import State, View

from .parts import icon_button, top_bar
from .screen import Screen, Tap
from .tags import Node, div, input, output

if TYPE_CHECKING:
    from .app import App


class Review(Screen, Generic[State, View]):
    """A game provides `picture`, and may add `analysis` below it."""

    game: str

    def __init__(self, app: App, match: Match[State, View]) -> None:
        super().__init__(app, match.record.game)
        self.match = match
        self.position = 0
        """How many moves have been played in what is shown."""

    def picture(self, shown: Match[State, View]) -> Node:
        """The table after `shown`'s last move, and that move in words."""
        raise NotImplementedError

    def analysis(self) -> Node:
        return None

    def draw(self) -> Node:
        say, at, last = self.say, self.position, len(self.match.record.moves)
        where = say("review-position", at=at, last=last) if at else say("review-opening")
        return [
            top_bar(say("review"), say, icon_button("share", say("share"), "share-game"), parent="/logbook"),
            div(".page.review")[self.picture(self.match.after(at)), self.analysis()],
            div(".dock.stepper")[
                icon_button("previous", say("review-previous"), "step-by", -1, disabled=at == 0),
                div[
                    output(for_="review-slider")[where],
                    input(
                        "#review-slider",
                        type="range",
                        min=0,
                        max=last,
                        value=at,
                        data_input="step-to",
                        aria_label=say("review-slider"),
                        aria_valuetext=where,
                    ),
                ],
                icon_button("next", say("review-next"), "step-by", 1, disabled=at == last),
            ],
        ]

    def on_step_by(self, tap: Tap) -> None:
        self.on_step_to(Tap(str(self.position + int(tap.arg))))

    def on_step_to(self, tap: Tap) -> None:
        self.position = min(max(int(tap.arg), 0), len(self.match.record.moves))

    def on_share_game(self, tap: Tap) -> None:
        from .sharing import share_game

        share_game(self, self.match)

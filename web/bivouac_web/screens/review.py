"""A finished game, move by move."""

from dataclasses import dataclass
from typing import Generic

from bivouac_engine import Match
from bivouac_engine.game import State, View

from ..kit.actions import Tap
from ..kit.parts import icon_button, top_bar
from ..kit.tags import Node, div, input, output
from ..saves.drafts import Draft
from ..saves.filing import log_key
from .dealer import Dealer
from .mode import Mode
from .screen import Screen
from .sharing import share
from .window import Window


@dataclass(frozen=True)
class Bookmark:
    position: int | None = None


class Review(Screen, Generic[State, View]):
    """A review. A game provides `picture`, and may add `analysis` below it."""

    def __init__(self, window: Window, dealer: Dealer, match: Match[State, View], mode: Mode) -> None:
        super().__init__(window, dealer.box)
        self.dealer, self.match, self.mode = dealer, match, mode
        self.bookmark = Draft(window.device, f"review/{dealer.game}", Bookmark, log_key(match.record))

    @property
    def position(self) -> int:
        """How many moves have been played in what is shown."""
        return min(max(self.bookmark.now.position or 0, 0), len(self.match.record.moves))

    def picture(self, shown: Match[State, View]) -> Node:
        """The table after `shown`'s last move, and that move in words."""
        raise NotImplementedError

    def analysis(self) -> Node:
        return None

    def draw(self) -> Node:
        say, at, last = self.say, self.position, len(self.match.record.moves)
        where = say("review-position", at=at, last=last) if at else say("review-opening")
        slider = {"aria-label": say("review-slider"), "aria-valuetext": where, "data-input": "step-to"}
        return [
            top_bar(say("review"), say, icon_button("share", say("share"), "share-game"), parent="/logbook"),
            div(".page.review")[self.picture(self.match.after(at)), self.analysis()],
            div(".dock.stepper")[
                icon_button("previous", say("review-previous"), "step-by", -1, disabled=at == 0),
                div[
                    output(for_="review-slider")[where],
                    input("#review-slider", slider, type="range", min=0, max=last, value=at),
                ],
                icon_button("next", say("review-next"), "step-by", 1, disabled=at == last),
            ],
        ]

    def on_step_by(self, tap: Tap) -> None:
        self.bookmark.change(position=self.position + int(tap.arg))

    def on_step_to(self, tap: Tap) -> None:
        self.bookmark.change(position=int(tap.arg))

    def on_share_game(self, tap: Tap) -> None:
        share(
            self.window, self.dealer.roster, self.say, self.mode.boast(self.window, self.dealer, self.match)
        )

"""A finished night watch, tap by tap, with the copies of each card lit."""

from bivouac_engine import Match
from bivouac_engine.spotlight.kit import watch_pictures
from bivouac_engine.spotlight.watch.rules import WATCHER, Watch, WatchView

from ...kit.tags import Node, div
from ...screens.dealer import Dealer
from ...screens.mode import Mode
from ...screens.review import Review
from ...screens.window import Window
from ..boards import Boards
from ..parts import caption, portrait
from ..solution import lit_board


class WatchReview(Review[Watch, WatchView]):
    def __init__(self, window: Window, dealer: Dealer, match: Match[Watch, WatchView], mode: Mode) -> None:
        super().__init__(window, dealer, match, mode)
        self._boards, self._pictures = Boards(self), watch_pictures(match.state)

    def picture(self, shown: Match[Watch, WatchView]) -> Node:
        say, view = self.say, shown.view(WATCHER)
        so_far = say("watch-so-far", count=len(view.found), copies=view.copies)
        score = say("mode-name-watch-score", count=view.score)
        board = lit_board(
            self._boards, self._pictures[view.board], view.target, None, say("watch"), say, whole=True
        )
        return div(".night-review.hunt-review", data_at="review")[
            div(aria_live="polite")[
                caption(
                    portrait(view.target),
                    so_far,
                    f"{score} · {say('watch-sand', count=view.sand)}",
                )
            ],
            div(".pictures")[board],
        ]

"""A finished hunt, find by find."""

from bivouac_engine import Match
from bivouac_engine.spotlight.hunt.rules import Hunt, HuntView
from bivouac_engine.spotlight.kit import picture_of

from ...kit.actions import Tap
from ...kit.tags import Node, div
from ...screens.dealer import Dealer
from ...screens.mode import Mode
from ...screens.review import Review
from ...screens.window import Window
from ..living.playground import Playground
from ..parts import caption, portrait, target_name
from .pieces import emblem, so_far


class HuntReview(Review[Hunt, HuntView]):
    def __init__(self, window: Window, dealer: Dealer, match: Match[Hunt, HuntView], mode: Mode) -> None:
        super().__init__(window, dealer, match, mode)
        self._playground = Playground(self, dealer.history, picture_of(match.state), "review")

    def picture(self, shown: Match[Hunt, HuntView]) -> Node:
        say, found, theme = self.say, shown.state.found, shown.state.theme
        last = portrait(found[-1]) if found else emblem(theme)
        name = target_name(found[-1], say) if found else say(f"scene-{theme}")
        return div(".night-review.hunt-review", data_at="review")[
            div(aria_live="polite")[caption(last, name, so_far(found, say))],
            div(".pictures")[self._playground.lit(found, so_far(found, say))],
            self._playground.name_tag(),
        ]

    async def on_touch(self, tap: Tap) -> None:
        await self._playground.touch(tap)

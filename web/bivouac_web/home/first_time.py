"""What a newcomer is told of a game, whichever way they come to it."""

from ..device import Device
from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import cover, sprite, top_bar
from ..kit.tags import Node, button, div, h2, p, span
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.window import Window


async def is_newcomer(dealer: Dealer, device: Device) -> bool:
    """No one has been offered this title's guide here, nor finished one of its games."""
    if device.recall(f"guide-offered/{dealer.game}"):
        return False
    games = (await dealer.history.overview()).games
    return not any(f"{dealer.game}/{mode}".rstrip("/") in games for mode in ("", "voyage"))


class FirstTime(Screen):
    """It stands at the address that the player was going to, until they answer."""

    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer.box)
        self._game = dealer.game

    def draw(self) -> Node:
        """A child who can't read can tell the two ways apart: the box itself, or the owl who guides."""
        say = self.say
        return [
            top_bar(say("box-name"), say),
            div("#first-time.page.centred.first-time")[
                div(".setup-cover")[cover(self._game)],
                h2[say("box-goal")],
                p[say("guide-offer")],
                div(".guide-offer")[
                    button("#decline-guide.btn", do("decline-guide"))[
                        span[cover(self._game), icon("play")], say("guide-decline")
                    ],
                    button("#accept-guide.btn.primary", do("accept-guide"), autofocus=True)[
                        span[sprite("owl"), icon("play")], say("guide-accept")
                    ],
                ],
            ],
        ]

    async def on_decline_guide(self, tap: Tap) -> None:
        self.window.device.remember(f"guide-offered/{self._game}", "yes")
        await self.window.go(self.window.device.history.route, replace=True)

    async def on_accept_guide(self, tap: Tap) -> None:
        self.window.device.remember(f"after-guide/{self._game}", self.window.device.history.route)
        await self.window.go(f"/{self._game}/guide", replace=True)

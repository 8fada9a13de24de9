"""What the set-up screens of all games share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .box import box_of
from .icons import icon
from .parts import cover, icon_link, top_bar
from .saves.names import regulars
from .saves.progress import in_progress
from .screen import Screen, Tap, do
from .tags import Node, a, button, div, p, span

if TYPE_CHECKING:
    from .app import App


class SetupScreen(Screen):
    """A game provides `choices`, and `on_start`, which ends with `app.dealer.new`."""

    game: str

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.regulars: list[str] = []
        """The names of earlier games, latest first."""
        self._playing = False

    async def open(self) -> None:
        self.regulars = await regulars(self.app.shelf)
        self._playing = await in_progress(self.app.shelf, self.game)
        if not self.app.device.recall(f"guide-offered/{self.game}"):
            self.app.device.remember(f"guide-offered/{self.game}", "yes")
            self.show_sheet(self.say("guide-offer-title"), self._guide_offer)

    def choices(self) -> Node:
        raise NotImplementedError

    def draw(self) -> Node:
        say, game = self.say, self.game
        return [
            top_bar(box_of(game).name(say.language), say, icon_link("rules", say("rules"), f"/{game}/rules")),
            div(".page.setup")[
                div(".setup-cover")[cover(game), p[say("box-pitch")]],
                self._playing
                and a(".btn.wide", href=f"#/{game}/play", data_replace=True)[
                    icon("play"), say("continue-game")
                ],
                self.choices(),
                div(".setup-links")[
                    a(".btn.quiet", href=f"#/{game}/guide", data_replace=True)[icon("guide"), say("guide")],
                    a(".btn.quiet", href=f"#/{game}/daily")[icon("daily"), say("daily")],
                ],
            ],
            div(".dock")[
                button(".btn.primary.wide", do("start"), id="start")[span[say("start")], icon("play")]
            ],
        ]

    def _guide_offer(self) -> Node:
        return [
            p[self.say("guide-offer")],
            div(".buttons")[
                button(".btn", do("close-sheet"))[self.say("guide-decline")],
                button(".btn.primary", do("accept-guide"), autofocus=True)[self.say("guide-accept")],
            ],
        ]

    async def on_accept_guide(self, tap: Tap) -> None:
        await self.app.go(f"/{self.game}/guide", replace=True)

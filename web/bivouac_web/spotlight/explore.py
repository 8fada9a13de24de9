"""Wandering through a picture with the lamp: no timer and no score."""

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.catalogue import LATEST

from ..kit.actions import Tap
from ..kit.parts import icon_button, sprite, top_bar
from ..kit.tags import Node, a, img, li, p, span, ul
from ..screens.screen import Screen
from ..screens.window import Window
from . import BOX
from .boards import FULL_LAMP, Boards
from .parts import caption, full_screen, spread, target_name

_HERE = "/spotlight/explore"


class _Dark(Screen):
    @property
    def look(self) -> str:
        return "dark"


class Places(_Dark):
    def draw(self) -> Node:
        say = self.say
        places = (
            li[
                a(href=f"#{_HERE}/{theme}", id=f"place-{theme}")[
                    img(src=f"art/themes/{theme}.svg", alt=""), span(".name")[say(f"scene-{theme}")]
                ]
            ]
            for theme in LATEST.themes
        )
        invitation = caption(sprite("lamp-full"), say("explore-where"), say("explore-how"))
        return [
            top_bar(say("explore"), say, parent="/spotlight"),
            spread("places", ul(".line-up")[places], invitation),
        ]


class Explore(_Dark):
    def __init__(self, window: Window, theme: str, seed: int | None) -> None:
        super().__init__(window, BOX)
        self._boards = Boards(self)
        self._picture = Picture(theme, window.device.seed() if seed is None else seed, {})
        self._found: str | None = None

    async def open(self) -> None:
        # With its seed in the address, a reload comes back to the same picture.
        self.window.device.history.go(f"{_HERE}/{self._picture.theme}/{self._picture.seed}", replace=True)

    def draw(self) -> Node:
        say = self.say
        another = icon_button("again", say("explore-another"), "another")
        name = p("#found", role="status")[
            span(".found", id=f"found-{self._found}")[target_name(self._found, say)]
            if self._found
            else say("explore-tap")
        ]
        return full_screen(
            "explore",
            top_bar(say(f"scene-{self._picture.theme}"), say, another, parent=_HERE),
            self._boards.view(
                self._picture,
                "lamp",
                radius=FULL_LAMP,
                naming=True,
                role="application",
                tabindex=0,
                autofocus=True,
                aria_label=say("explore-lamp-how"),
            ),
            name,
        )

    def on_touch(self, tap: Tap) -> None:
        board = self._boards.board(self._picture)
        character = board and board.character_at(*map(float, tap.arg.split()))
        self._found = character.name if character else None
        if character:
            self.window.cue("good")

    async def on_another(self, tap: Tap) -> None:
        await self.window.go(f"{_HERE}/{self._picture.theme}", replace=True)


def explore_screen(window: Window, path: list[str]) -> Screen | None:
    match path:
        case []:
            return Places(window, BOX)
        case [theme] if theme in LATEST.themes:
            return Explore(window, theme, None)
        case [theme, seed] if theme in LATEST.themes and seed.isdecimal() and len(seed) < 20:
            return Explore(window, theme, int(seed))
        case _:
            return None

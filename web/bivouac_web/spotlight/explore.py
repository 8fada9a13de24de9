"""Wandering through a picture with the lamp: no timer and no score."""

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.catalogue import LATEST

from ..device import Music
from ..kit.actions import Tap
from ..kit.parts import icon_button, sprite, top_bar
from ..kit.tags import Node, a, img, li, span, ul
from ..screens.screen import Screen
from ..screens.window import Window
from . import BOX
from .boards import FULL_LAMP
from .living.playground import Playground
from .parts import caption, full_screen, spread

_HERE = "/spotlight/explore"


class Dark(Screen):
    @property
    def look(self) -> str:
        return "dark"


class Places(Dark):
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


class Explore(Dark):
    def __init__(self, window: Window, theme: str, seed: int | None) -> None:
        super().__init__(window, BOX)
        self._picture = Picture(theme, window.device.seed() if seed is None else seed, {})
        self._playground = Playground(self, self._picture)

    @property
    def ambience(self) -> Music:
        return self._playground.ambience

    async def open(self) -> None:
        # With its seed in the address, a reload comes back to the same picture.
        self.window.device.history.go(f"{_HERE}/{self._picture.theme}/{self._picture.seed}", replace=True)

    def draw(self) -> Node:
        say = self.say
        another = icon_button("again", say("explore-another"), "another")
        return full_screen(
            "explore",
            top_bar(say(f"scene-{self._picture.theme}"), say, another, parent=_HERE),
            self._playground.under_lamp(FULL_LAMP, say("explore-lamp-how")),
            self._playground.name_tag(say("explore-tap")),
        )

    def on_touch(self, tap: Tap) -> None:
        self._playground.touch(tap)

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

"""The hunt's free play: a lit picture with nothing to find, and stickers to stick on it."""

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH
from bivouac_engine.spotlight.scenes.manners import VOICES

from ...device import Music
from ...kit.actions import Tap, do
from ...kit.parts import icon_button, top_bar
from ...kit.tags import Element, Node, button, div
from ...screens.dealer import Dealer
from ...screens.window import Window
from ..living.playground import Playground
from ..living.voices import sound_of
from ..parts import Dark, full_screen, portrait, target_name
from .album import EVERY_STICKER, Album
from .pieces import FREE_PLAY, PLACES
from .stuck import Stuck, decorated, stuck_on

_MARGIN = 16


class FreePlay(Dark):
    """With no seed, it is the place's picture on which a sticker was last stuck, or else a new one."""

    def __init__(self, window: Window, dealer: Dealer, theme: str, seed: int | None) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._history, self._theme, self._seed = dealer, dealer.history, theme, seed
        self._held: str | None = None
        """The sticker that the next touch on the picture sticks."""

    @property
    def ambience(self) -> Music:
        return self._playground.ambience

    async def open(self) -> None:
        keepsakes = await self._history.keepsakes()
        self._decorated = decorated(keepsakes, self._theme)
        seed = next(iter(self._decorated), self.window.device.seed()) if self._seed is None else self._seed
        self._picture, self._stuck = Picture(self._theme, seed, {}), stuck_on(keepsakes, self._theme, seed)
        self._playground = Playground(self, self._history, self._picture, "free")
        self._earned = (await Album.read(self._dealer)).stickers
        # With its seed in the address, a reload comes back to the same picture.
        self.window.device.history.go(f"{FREE_PLAY}/{self._theme}/{seed}", replace=True)

    def draw(self) -> Node:
        say, playground = self.say, self._playground
        place, another = say(f"scene-{self._theme}"), icon_button("again", say("free-another"), "another")
        loose = [each for each in EVERY_STICKER if each in self._earned and each not in self._stuck]
        advice = say("free-stick") if self._held else not playground.named and say("free-tap")
        return full_screen(
            "free-play",
            top_bar(place, say, another, parent=PLACES),
            playground.lit((), place, div(".stuck")[map(self._on_picture, self._stuck.values())]),
            playground.pocket(),
            playground.name_tag(advice),
            div(".tray", role="group", aria_label=say("album"))[map(self._in_tray, loose)],
        )

    def _in_tray(self, sticker: str) -> Element:
        return button(
            ".sticker",
            do("hold", sticker, harmless=True),
            id=f"loose-{sticker}",
            aria_pressed=str(sticker == self._held).lower(),
            aria_label=target_name(sticker, self.say),
        )[portrait(sticker)]

    def _on_picture(self, stuck: Stuck) -> Element:
        return button(
            ".sticker",
            do("peel", stuck.sticker),
            id=f"stuck-{stuck.sticker}",
            style=f"left:{stuck.x / WIDTH:.1%};top:{stuck.y / HEIGHT:.1%}",
            aria_label=self.say("free-peel", name=target_name(stuck.sticker, self.say)),
        )[portrait(stuck.sticker)]

    async def on_touch(self, tap: Tap) -> None:
        if self._held:
            await self._stick(self._held, *map(float, tap.arg.split()))
        else:
            await self._playground.touch(tap)
            self._earned |= self._playground.earned

    async def on_hold(self, tap: Tap) -> None:
        """A second press, as from a keyboard, sticks it where the picture was last touched."""
        if self._held == tap.arg:
            await self._stick(tap.arg, *self._playground.last_touch)
        else:
            self._take_up(tap.arg)

    async def on_peel(self, tap: Tap) -> None:
        if stuck := self._stuck.get(tap.arg):
            await self._history.keep({stuck.key(self._theme, self._picture.seed): None})
            del self._stuck[tap.arg]
            self._take_up(tap.arg)

    def _take_up(self, sticker: str) -> None:
        self._held, self._playground.named = sticker, None
        self.window.sound(sound_of(VOICES[sticker], sticker), target_name(sticker, self.say))

    async def _stick(self, sticker: str, x: float, y: float) -> None:
        x, y = (min(max(along, _MARGIN), most - _MARGIN) for along, most in ((x, WIDTH), (y, HEIGHT)))
        stuck = Stuck(sticker, round(x), round(y), self.window.device.now())
        await self._history.keep({stuck.key(self._theme, self._picture.seed): stuck.text})
        self._stuck[sticker], self._held = stuck, None
        self.window.cue("good")

    async def on_another(self, tap: Tap) -> None:
        """The older pictures that have stickers come first, so that none is ever out of reach."""
        seeds, here = self._decorated, self._picture.seed
        older = seeds[seeds.index(here) + 1 :] if here in seeds else []
        await self.window.go(
            f"{FREE_PLAY}/{self._theme}/{next(iter(older), self.window.device.seed())}", replace=True
        )

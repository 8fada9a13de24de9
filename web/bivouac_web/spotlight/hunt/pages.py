"""The ways into a hunt: a place to choose, the album, and a friend's code."""

from bivouac_engine import DealCode, deal
from bivouac_engine.spotlight.hunt.stickers import STICKERS
from bivouac_engine.spotlight.scenes.manners import VOICES

from ...kit.actions import Tap, do
from ...kit.icons import icon
from ...kit.parts import sprite, top_bar
from ...kit.tags import Element, Node, a, b, button, div, h2, h3, header, li, nav, p, section, span, ul
from ...saves.notes import ModeNotes
from ...screens.dealer import Dealer
from ...screens.screen import Screen
from ...screens.window import Window
from ..living.voices import sound_of
from ..parts import Dark, caption, onward, portrait, spread, target_name
from .album import EVERY_STICKER, PAGES, SURPRISES, Album
from .free_play import FreePlay
from .pieces import ALBUM, FREE_PLAY, PLACES, emblem, pips

_ALL = len(EVERY_STICKER)


class _WithAlbum(Dark):
    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._album = dealer, Album(frozenset(), {})

    async def open(self) -> None:
        self._album = await Album.read(self._dealer)

    async def on_hunt(self, tap: Tap) -> None:
        await self.open()
        await self._album.hunt_in(tap.arg, self.window, self._dealer)


class HuntPlaces(_WithAlbum):
    def draw(self) -> Node:
        say, album = self.say, self._album
        places = [
            li[
                button(do("hunt", theme), id=f"place-{theme}")[
                    emblem(theme),
                    span(".name")[say(f"scene-{theme}")],
                    theme in album.under_way and pips(album.under_way[theme].found, say),
                ],
                a(
                    ".sunlit",
                    id=f"free-{theme}",
                    href=f"#{FREE_PLAY}/{theme}",
                    aria_label=say("free-play", place=say(f"scene-{theme}")),
                )[sprite("sun")],
            ]
            for theme in STICKERS
        ]
        book = li[
            a("#album", href=f"#{ALBUM}")[
                sprite("album"),
                span(".name")[say("album")],
                bool(album.stickers) and b(".earned")[len(album.stickers)],
            ]
        ]
        invitation = caption(sprite("firefly"), say("hunt-where"), say("hunt-pitch"))
        return [top_bar(say("hunt"), say), spread("places", ul(".line-up.hunts")[places, book], invitation)]


class AlbumPage(_WithAlbum):
    def __init__(self, window: Window, dealer: Dealer, theme: str) -> None:
        super().__init__(window, dealer)
        self._theme = theme
        self._place = theme if theme in STICKERS else next(iter(STICKERS))
        """Where its buttons lead: the last place whose page was open."""
        self._pressed, self._presses = "", 0

    def draw(self) -> Node:
        say, theme, total = self.say, self._theme, len(self._album.stickers)
        earned, page = self._album.page(theme), PAGES[theme]
        count = span(".chip", role="img", aria_label=say("album-count", count=total, all=_ALL))[
            f"{total} / {_ALL}"
        ]
        return [
            top_bar(say("album"), say, count, parent=PLACES),
            div(".album")[
                nav(".album-tabs", aria_label=say("album-pages"))[map(self._tab, PAGES)],
                section(".album-page", id=f"page-{theme}", data_place=theme)[
                    header[h2[self._title(theme)], span[f"{len(earned)} / {len(page)}"]],
                    div[self._stickers(page) if theme in STICKERS else self._surprises()],
                ],
                div(".album-ways")[
                    a("#stick-here.btn", href=f"#{FREE_PLAY}/{self._place}", aria_label=say("album-stick"))[
                        sprite("sun")
                    ],
                    button("#hunt-here.btn.primary", do("hunt", self._place))[
                        sprite("lamp-full"), say("album-hunt"), icon("play")
                    ],
                ],
            ],
        ]

    def _title(self, page: str) -> str:
        return self.say(f"scene-{page}") if page in STICKERS else self.say("album-surprises")

    def _stickers(self, names: tuple[str, ...]) -> Element:
        return ul(".stickers")[(self._sticker(each, each in self._album.stickers) for each in names)]

    def _surprises(self) -> Element:
        parts = (
            [h3[self.say(f"album-{heading}")], self._stickers(names)] for heading, names in SURPRISES.items()
        )
        return div(".surprises", tabindex=0, role="group", aria_label=self.say("album-surprises"))[parts]

    def _tab(self, theme: str) -> Element:
        full, name = len(self._album.page(theme)) == len(PAGES[theme]), self._title(theme)
        return button(
            do("turn", theme, harmless=True),
            id=f"tab-{theme}",
            data_place=theme,
            aria_current=theme == self._theme and "page",
            aria_label=self.say("album-full", place=name) if full else name,
        )[emblem(theme) if theme in STICKERS else sprite("firefly", "emblem"), full and sprite("star")]

    def _sticker(self, thing: str, earned: bool) -> Element:
        if not earned:
            return li[span(".missing", role="img", aria_label=self.say("album-missing"))[portrait(thing)]]
        # A new id starts its dance again.
        dance = {"id": f"dance-{self._presses}", "class": "dancing"} if thing == self._pressed else {}
        return li[
            button(".sticker", do("sticker", thing, harmless=True), id=f"sticker-{thing}")[
                span(dance)[portrait(thing)], span(".name")[target_name(thing, self.say)]
            ]
        ]

    def on_turn(self, tap: Tap) -> None:
        self._theme, self._pressed = tap.arg, ""
        self._place = tap.arg if tap.arg in STICKERS else self._place
        self.window.device.history.go(f"{ALBUM}/{tap.arg}", replace=True)
        self.window.cue("flip")

    def on_sticker(self, tap: Tap) -> None:
        self._pressed, self._presses = tap.arg, self._presses + 1
        self.window.sound(sound_of(VOICES[tap.arg], tap.arg), target_name(tap.arg, self.say))


class HuntInvitation(Dark):
    def __init__(self, window: Window, dealer: Dealer, code: DealCode) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._code, self._theme = dealer, code, str(code.setup["hunt"])
        self._record = deal(code)

    def draw(self) -> Node:
        say = self.say
        things = (
            li[span(role="img", aria_label=target_name(thing, say))[portrait(thing)]]
            for thing in self._record.deal["things"]
        )
        picture = div(".hunt-card")[
            emblem(self._theme), ul(".finds")[things], p(".code", translate="no")[self._record.code]
        ]
        words = caption(None, say(f"scene-{self._theme}"), say("hunt-invitation"))
        start = onward(say("hunt-start"), "start", sprite("lamp-full"))
        return [top_bar(say("hunt"), say), spread("hunt-invitation", picture, words, start)]

    async def on_start(self, tap: Tap) -> None:
        """The same link, followed twice, goes on with its hunt."""
        here = (await Album.read(self._dealer)).under_way.get(self._theme)
        if here and here.seed == self._record.deal["seed"]:
            await self.window.go(f"/spotlight/play/{self._theme}", replace=True)
        else:
            await self._dealer.from_code(self._code, mode=ModeNotes(slot=self._theme))


def hunt_page(window: Window, dealer: Dealer, path: list[str]) -> Screen | None:
    match path:
        case ["hunt" | "explore"]:
            return HuntPlaces(window, dealer)
        case ["hunt", "album"]:
            return AlbumPage(window, dealer, next(iter(STICKERS)))
        case ["hunt", "album", page] if page in PAGES:
            return AlbumPage(window, dealer, page)
        case ["explore", theme] if theme in STICKERS:
            return FreePlay(window, dealer, theme, None)
        case ["explore", theme, seed] if theme in STICKERS and seed.isdecimal() and len(seed) < 20:
            return FreePlay(window, dealer, theme, int(seed))
        case _:
            return None

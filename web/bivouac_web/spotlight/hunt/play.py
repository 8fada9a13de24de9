"""A hunt being played, up to its lit picture."""

from collections.abc import Iterable

from bivouac_engine import DealCode
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.hunt.rules import HuntView
from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.manners import VOICES

from ...device import Music
from ...kit.actions import Tap, do
from ...kit.icons import icon
from ...kit.music import at, tune
from ...kit.parts import icon_button, sprite
from ...kit.tags import Element, Node, a, b, button, div, h1, header, li, ul
from ...kit.translator import Translator
from ...screens.mode import TableContext
from ...screens.playback import Beat
from ...screens.sharing import Boast, share
from ...screens.table_screen import TableScreen
from ...table.sitting import Turn
from ..living.playground import Playground
from ..living.voices import sound_of
from ..notes import NightNotes
from ..parts import full_screen, portrait, target_name
from ..sounds import music_box
from .album import Album
from .firefly import Firefly
from .pieces import ALBUM, PLACES, emblem, so_far

_COUNTING = ("G5", "A5", "B5", "D6", "E6")
"""A find is counted with as many notes."""
_LAST_FIND_SECONDS = 1.4


def hunt_boast(code: DealCode | None, theme: str, say: Translator) -> Boast:
    heading = f"Bivouac · {say('hunt-in', place=say(f'scene-{theme}'))}"
    return Boast(heading, [say("hunt-invitation")], f"/code/{code}" if code else None, code=code)


class Hunting(TableScreen[HuntView, NightNotes, str]):
    def __init__(self, context: TableContext[HuntView, NightNotes], picture: Picture) -> None:
        super().__init__(context)
        self._playground, self._firefly = (
            Playground(self, self.dealer.history, picture, "hunt"),
            Firefly(self),
        )
        self._chosen: str | None = None
        """The thing last tapped in the strip, to which the firefly leads."""
        self._cheering = False

    @property
    def look(self) -> str:
        return "dark"

    @property
    def ambience(self) -> Music:
        return self._playground.ambience

    def draw(self) -> Node:
        say, view, playground = self.say, self.sitting.view, self._playground
        back = a(".tool", href=f"#{PLACES}", data_replace=True, aria_label=say("back"))[icon("back")]
        invite = bool(self.sitting.code) and icon_button("share", say("share"), "share-game")
        title = h1(".unseen")[say("hunt-in", place=say(f"scene-{view.theme}"))]
        bar = header(".finds-bar")[back, title, ul(".finds")[map(self._thing, view.things)], invite]
        if self.at_ending:
            return full_screen(
                "hunt-done",
                bar,
                playground.lit(view.found, say("hunt-done")),
                playground.pocket(),
                playground.name_tag(),
                self._ways_on(),
            )
        board = playground.under_lamp(Eyes.LITTLE.lamp(), say("hunt-lamp-how"), view.found, *self._hint())
        return full_screen(
            "hunt", bar, board, playground.pocket(), playground.name_tag(not view.found and say("hunt-how"))
        )

    def _thing(self, thing: str) -> Element:
        say, found = self.say, self.sitting.view.found
        count, name = found.index(thing) + 1 if thing in found else 0, target_name(thing, say)
        return li[
            button(
                do("ask", thing, harmless=True),
                id=f"thing-{thing}",
                class_={"got": bool(count), "chosen": thing == self._chosen and not count},
                aria_label=say("hunt-got", name=name) if count else name,
            )[portrait(thing), count > 0 and b(aria_hidden="true")[count]]
        ]

    def _hint(self) -> tuple[Node, str | None]:
        """The firefly, and where to look for it."""
        left, board = self.sitting.view.left, self._playground.board
        if not (left and board):
            return None, None
        (thing,) = board.copies(self._chosen if self._chosen in left else left[0])
        firefly = self._firefly.view(thing, self._playground.last_touch)
        return firefly, f"{thing.y:.0f} {self._firefly.stage}" if firefly else None

    def _ways_on(self) -> Element:
        say, theme = self.say, self.sitting.view.theme
        return div(".ways-on")[
            a("#album.btn", href=f"#{ALBUM}/{theme}", aria_label=say("album"))[sprite("album")],
            button("#again.btn.primary", do("again"), autofocus=True)[
                emblem(theme), say("hunt-again"), icon("play")
            ],
        ]

    def drawn(self) -> None:
        super().drawn()
        view = self.sitting.view
        if view.left and self._playground.board and not (self.window.device.page.hidden or self.window.sheet):
            self._firefly.wait()
        else:
            self._firefly.dismiss()
        if self._cheering and self.at_ending:
            self._cheering = False
            self._playground.cheer(view.found)

    def hurry(self) -> bool:
        """A child who taps on must still see the last ring."""
        return False

    def beats(self, turn: Turn[HuntView]) -> Iterable[Beat[str]]:
        say, found = self.say, turn.after.found
        yield Beat(None, 0, "step", so_far(found, say))
        if turn.after.outcome:
            yield Beat(found[-1], _LAST_FIND_SECONDS, said=say("hunt-done"))

    async def on_touch(self, tap: Tap) -> None:
        view = self.sitting.view
        touched = await self._playground.touch(tap, view.left, view.found)
        if touched and touched.name in view.left:
            await self.sitting.play(f"find {touched.name}")
            self.window.sound(at(tune(music_box, " ".join(_COUNTING[: len(view.found) + 1]), 0.14), 0.2))
            self._firefly.dismiss()
            self._cheering = bool(self.sitting.finished)
            await self._playground.earn(touched.name)

    def on_ask(self, tap: Tap) -> None:
        self._chosen = tap.arg
        self._playground.call(tap.arg, sound_of(VOICES[tap.arg], tap.arg))
        if tap.arg in self.sitting.view.found:
            self._playground.cheer([tap.arg])

    async def on_again(self, tap: Tap) -> None:
        await (await Album.read(self.dealer)).hunt_in(self.sitting.view.theme, self.window, self.dealer)

    def on_share_game(self, tap: Tap) -> None:
        """At any time: its code gives nothing away."""
        boast = hunt_boast(self.sitting.code, self.sitting.view.theme, self.say)
        share(self.window, self.dealer.roster, self.say, boast, self.say("hunt-share"))

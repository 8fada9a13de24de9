"""A picture in which everything answers a touch."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bivouac_engine.spotlight.hunt.stories import CHAINS, Progress, gave
from bivouac_engine.spotlight.hunt.surprises import RARITIES, Season
from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH, Board, Character, Prop
from bivouac_engine.spotlight.scenes.manners import VOICES

from ...device import Music, StorageError
from ...kit.actions import Tap, do
from ...kit.music import at, tune
from ...kit.parts import sprite
from ...kit.tags import Element, Node, button, div, p, span
from ...saves.drafts import Draft
from ...screens.history import History
from ...screens.screen import Screen
from ..boards import Boards
from ..parts import portrait, target_name
from ..sounds import CUES, music_box
from .ambiences import AMBIENCES
from .voices import sound_of

_OUT_AFTER = 0.45
"""Seconds, from the touch on a hideout to its dweller's greeting."""
_TAKEN = at(tune(music_box, "D6 G6", 0.1), 0.25)


@dataclass(frozen=True)
class _Played:
    cues: tuple[str, ...] = ()


class Playground:
    """A part of a screen. What is `found` is ringed, and stays out of its hideout.

    Its chains are remembered under its `name`, until another picture of that place takes it.
    """

    def __init__(self, screen: Screen, history: History, picture: Picture, name: str) -> None:
        device = screen.window.device
        self._screen, self._history, self._boards = screen, history, Boards(screen)
        self._picture = picture._replace(season=Season.of(int(device.today()[5:7])))
        self._played = Draft(device, f"chains/{name}/{picture.theme}", _Played, str(picture.seed))
        self._opened: set[int] = set()
        self._prize: str | None = None
        self._asked: tuple[str, int] | None = None
        self.ambience: Music = AMBIENCES[picture.theme]
        self.earned: set[str] = set()
        """The stickers that have been earned on this screen."""
        self.named: str | None = None
        self.last_touch = WIDTH / 2, HEIGHT / 2
        screen.parts.append(self)

    @property
    def board(self) -> Board | None:
        return self._boards.board(self._picture)

    @property
    def _progress(self) -> Progress:
        return Progress(CHAINS[self._picture.theme], self._played.now.cues)

    async def touch(
        self, tap: Tap, wanted: Sequence[str] = (), found: Sequence[str] = ()
    ) -> Character | Prop | None:
        """Have what a finger means answer it."""
        board, (x, y), before = self.board, map(float, tap.arg.split()), self._progress
        opened, lying = self._open_with(found), [chain[0].wants for chain in before.chains]
        touched = board.at(x, y, opened, (*wanted, *lying, *RARITIES), before.cues) if board else None
        self.last_touch, self.named, self._prize, self._asked = (x, y), None, None, None
        if board is None or touched is None:
            return None
        dweller = next((each for each in board.characters if each.inside == touched.id), None)
        # A small finger that misses a thing in its doorway must not shut it in again.
        if dweller and touched.id in opened and dweller.name in (*wanted, *found):
            touched = dweller
        sound = sound_of(touched.voice, touched.name)
        if cues := before.touching(touched.name, touched.wants):
            self._played.change(cues=(*before.cues, *cues))
            sound += at(CUES["great"], 0.3) if touched.wants else _TAKEN
        if isinstance(touched, Prop) and touched.opens:
            self._opened ^= {touched.id}
        else:
            self._boards.stir(self._picture, touched)
        if dweller and touched.id in self._open_with(found) - opened:
            sound += at(sound_of(dweller.voice, dweller.name), _OUT_AFTER)
        self.call(touched.name, sound)
        for sticker in {*self._progress.told} - {*before.told} or {touched.name} & RARITIES:
            self._prize = sticker
            await self.earn(sticker)
        return touched

    async def earn(self, sticker: str) -> None:
        """A store that fails is warned of by the frame, and must not stop the play."""
        self.earned.add(sticker)
        with suppress(StorageError):
            await self._history.keep({f"stickers/{sticker}": ""})

    def call(self, name: str, sound: Music) -> None:
        """Sound something, and show and speak its name."""
        self.named, self._prize = name, None
        self._screen.window.sound(sound, target_name(name, self._screen.say))

    def on_carried(self, tap: Tap) -> None:
        """A thing in the pocket says what it is, and whoever wants it answers."""
        self.call(tap.arg, sound_of(VOICES[tap.arg], tap.arg))
        self._asked = tap.arg, self._asked[1] + 1 if self._asked else 0
        for each in self._wishers([tap.arg]):
            self._boards.stir(self._picture, each)

    def cheer(self, found: Sequence[str]) -> None:
        for each in self._drawn(found):
            self._boards.stir(self._picture, each)

    def _drawn(self, things: Sequence[str]) -> list[Character]:
        board = self.board
        return [each for thing in things for each in board.copies(thing)] if board else []

    def _wishers(self, things: Sequence[str]) -> list[Character | Prop]:
        everyone: list[Character | Prop] = [*board.characters, *board.props] if (board := self.board) else []
        return [each for each in everyone if each.wants in things]

    def _open_with(self, found: Sequence[str]) -> set[int]:
        props, cues = board.props if (board := self.board) else (), self._played.now.cues
        unlocked = {prop.id for prop in props if prop.wants and gave(prop.wants) in cues}
        return (
            self._opened | unlocked | {each.inside for each in self._drawn(found) if each.inside is not None}
        )

    def under_lamp(
        self, radius: int, how: str, found: Sequence[str], mark: Node, look_at: str | None
    ) -> Element:
        """A picture taller than the screen slides to each new `look_at`, which begins with a level."""
        keys = {"role": "application", "tabindex": 0, "autofocus": True, "aria_label": how}
        return self._view("lamp", found, mark, radius=radius, naming=True, look_at=look_at, **keys)

    def lit(self, found: Sequence[str], label: str, mark: Node = None) -> Element:
        x, y = self.last_touch
        source = f"--from: {x / WIDTH:.0%} {y / HEIGHT:.0%}"
        return self._view("all", found, mark, naming=True, role="group", aria_label=label, style=source)

    def _view(self, light: str, found: Sequence[str], mark: Node, **attributes: Any) -> Element:
        attributes["found"] = " ".join(str(each.id) for each in self._drawn(found))
        attributes["opened"] = " ".join(map(str, sorted(self._open_with(found))))
        attributes["cues"] = " ".join(self._played.now.cues)
        attributes["beckoning"] = " ".join(str(each.id) for each in self._wishers(self._progress.pocket))
        for each in self._wishers(self._asked[:1]) if self._asked else ():
            attributes["look_at"] = f"{each.y:.0f} {self._asked}"
        return self._boards.view(self._picture, light, None, mark, **attributes)

    def pocket(self) -> Element:
        """What has been picked up for someone."""
        say = self._screen.say
        return div("#pocket.pocket")[
            (
                button(
                    do("carried", thing, harmless=True),
                    id=f"carried-{thing}",
                    aria_label=say("hunt-carried", name=target_name(thing, say)),
                )[portrait(thing)]
                for thing in self._progress.pocket
            )
        ]

    def name_tag(self, otherwise: Node = None) -> Element:
        name, earned, say = self.named, self._prize, self._screen.say
        looks = {"plain-words": not (earned or name)}
        if earned:
            otherwise = span(".found.prize", id=f"prize-{earned}")[
                portrait(earned),
                target_name(name or earned, say),
                span(".unseen")[say("hunt-earned")],
                sprite("album"),
            ]
        elif name:
            otherwise = span(".found", id=f"found-{name}")[target_name(name, say)]
        return p("#found", class_=looks, role="status")[otherwise]

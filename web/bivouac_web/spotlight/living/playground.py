"""A picture in which everything answers a touch."""

from collections.abc import Sequence
from typing import Any

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH, Board, Character, Prop

from ...device import Music
from ...kit.actions import Tap
from ...kit.music import at
from ...kit.tags import Element, Node, p, span
from ...screens.screen import Screen
from ..boards import Boards
from ..parts import target_name
from .ambiences import AMBIENCES
from .voices import sound_of

_OUT_AFTER = 0.45
"""Seconds, from the touch on a hideout to its dweller's greeting."""


class Playground:
    """A part of a screen. What is `found` is ringed, and stays out of its hideout."""

    def __init__(self, screen: Screen, picture: Picture) -> None:
        self._screen, self._picture, self._boards = screen, picture, Boards(screen)
        self._opened: set[int] = set()
        self.ambience: Music = AMBIENCES[picture.theme]
        self.named: str | None = None
        self.last_touch = WIDTH / 2, HEIGHT / 2

    @property
    def board(self) -> Board | None:
        return self._boards.board(self._picture)

    def touch(
        self, tap: Tap, wanted: Sequence[str] = (), found: Sequence[str] = ()
    ) -> Character | Prop | None:
        """Have what a finger means answer it."""
        board, (x, y) = self.board, map(float, tap.arg.split())
        opened = self._open_with(found)
        touched = board.at(x, y, opened, wanted) if board else None
        self.last_touch, self.named = (x, y), None
        if board is None or touched is None:
            return None
        dweller = next((each for each in board.characters if each.inside == touched.id), None)
        # A small finger that misses a thing in its doorway must not shut it in again.
        if dweller and touched.id in opened and dweller.name in (*wanted, *found):
            touched = dweller
        sound = sound_of(touched.voice, touched.name)
        if isinstance(touched, Prop) and touched.opens:
            self._opened ^= {touched.id}
            if dweller and touched.id in self._opened:
                sound += at(sound_of(dweller.voice, dweller.name), _OUT_AFTER)
        else:
            self._boards.stir(self._picture, touched)
        self.call(touched.name, sound)
        return touched

    def call(self, name: str | None, sound: Music) -> None:
        """Sound something, and show and speak its name if it has one."""
        self.named = name
        self._screen.window.sound(sound, target_name(name, self._screen.say) if name else "")

    def cheer(self, found: Sequence[str]) -> None:
        for each in self._drawn(found):
            self._boards.stir(self._picture, each)

    def _drawn(self, things: Sequence[str]) -> list[Character]:
        board = self.board
        return [each for thing in things for each in board.copies(thing)] if board else []

    def _open_with(self, found: Sequence[str]) -> set[int]:
        return self._opened | {each.inside for each in self._drawn(found) if each.inside is not None}

    def under_lamp(self, radius: int, how: str, found: Sequence[str] = (), mark: Node = None) -> Element:
        keys = {"role": "application", "tabindex": 0, "autofocus": True, "aria_label": how}
        return self._view("lamp", found, mark, radius=radius, naming=True, **keys)

    def lit(self, found: Sequence[str], label: str, *, alive: bool = True) -> Element:
        x, y = self.last_touch
        source = f"--from: {x / WIDTH:.0%} {y / HEIGHT:.0%}"
        return self._view("all", found, None, naming=alive, role="img", aria_label=label, style=source)

    def _view(self, light: str, found: Sequence[str], mark: Node, **attributes: Any) -> Element:
        attributes["found"] = " ".join(str(each.id) for each in self._drawn(found))
        attributes["opened"] = " ".join(map(str, sorted(self._open_with(found))))
        return self._boards.view(self._picture, light, None, mark, **attributes)

    def name_tag(self, otherwise: Node = None) -> Element:
        name, say = self.named, self._screen.say
        return p("#found", role="status")[
            span(".found", id=f"found-{name}")[target_name(name, say)] if name else otherwise
        ]

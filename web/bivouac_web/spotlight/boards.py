"""The boards of one screen: composed in Python, painted once by a script, and let go with the screen."""

import asyncio
from typing import Any

from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.board import Board, Character, Prop

from ..device import FetchError
from ..kit.actions import Tap, do
from ..kit.parts import sprite, waiting
from ..kit.slices import in_slices
from ..kit.tags import Element, Node, button, div, p, span
from ..screens.screen import Screen
from .parts import symbol

FULL_LAMP, WEAK_LAMP = Eyes.PRINTED.lamp(), Eyes.PRINTED.lamp(weak=True)
"""Radii, in board units."""

night_board = Element("night-board")


class Boards:
    """A part of a screen. A board that is asked for while drawing is prepared, and then drawn."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._boards: dict[str, Board] = {}
        self._painter: Any = None
        self._painting: asyncio.Task[None] | None = None
        self._failed = False
        screen.parts.append(self)
        screen.at_close.append(self.forget)

    def board(self, picture: Picture) -> Board | None:
        board = self._boards.get(_key(picture))
        if board is None and not self._painting and not self._failed:
            self._painting = self._screen.spawn(self._prepare(picture))
        return board

    async def _prepare(self, picture: Picture) -> None:
        from bivouac_engine.spotlight.scenes.generator import compose

        try:
            self._painter = await self._screen.window.device.page.script("spotlight/boards")
            self._painter.warmUp()
            board = await in_slices(compose(*picture))
            self._failed = not await self._painter.prepare(_key(picture), board.drawing)
            self._boards |= {} if self._failed else {_key(picture): board}
        except FetchError:
            self._failed = True
        self._painting = None

    def on_paint_again(self, tap: Tap) -> None:
        self._failed = False

    def stir(self, picture: Picture, thing: Character | Prop) -> None:
        """Have something in a living picture make its movement."""
        self._painter.stir(_key(picture), thing.id, thing.movement.value)

    def forget(self) -> None:
        self._boards = {}
        if self._painter:
            self._painter.forget()

    def view(
        self, picture: Picture, light: str, covered: str | None = None, *marks: Node, **attributes: Any
    ) -> Element:
        """`light` is `off`, `lamp`, `spots` or `all`. Until it is painted, a sign stands in its place."""
        say, board = self._screen.say, self.board(picture)
        if board is None and self._failed:
            again = button(".btn", do("paint-again"))[say("paint-again")]
            return div("#board-failure.board-sign", role="alert")[p[say("painting-failed")], again]
        if board is None:
            return div("#board-sign.board-sign")[waiting(say("painting"))]
        quadrants = (
            div(class_={"covered": name == covered})[name == covered and sprite("cover"), symbol(name)]
            for name in board.quadrants
        )
        place = board.quadrants.index(covered) if covered else None
        attributes = {"id": f"board-{light}"} | attributes
        return night_board(picture=_key(picture), light=light, covered=place, **attributes)[
            marks,
            bool(picture.cards) and div(".quadrants", aria_hidden="true")[quadrants],
            light == "lamp"
            and [span(slot=f"torch-{lamp}")[sprite("torch")] for lamp in range(1 if picture.cards else 2)],
        ]


def _key(picture: Picture) -> str:
    """A seed is drawn differently for the owl-eyed, and for each hunt."""
    deeper = [picture.eyes] if picture.eyes is Eyes.OWL else []
    return "-".join([picture.theme, str(picture.seed), *deeper, *(thing.name for thing in picture.sought)])

"""The boards of one screen: composed in Python, painted once by a script, and let go with the screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.board import Board

from ..locales import Translator
from ..parts import sprite, waiting
from ..screen import Screen, Tap, do
from ..tags import Element, Node, button, div, p, span
from .parts import symbol

FULL_LAMP, WEAK_LAMP = 52, 37
"""Radii, in board units."""

night_board = Element("night-board")


class BoardScreen(Screen):
    """Asking for a board while drawing is enough: it is prepared next, and the screen is drawn again."""

    _painter: Any = None
    _wanted: Picture | None = None
    _painting = False
    _failed = False

    async def open(self) -> None:
        self._boards: dict[str, Board] = {}

    def board(self, picture: Picture) -> Board | None:
        board = self._boards.get(_key(picture))
        if board is None:
            self._wanted = picture
        return board

    @contextmanager
    def not_asking(self) -> Iterator[None]:
        """For what is drawn ahead: painting a board would slow the screen that is on show."""
        wanted = self._wanted
        yield
        self._wanted = wanted

    def drawn(self) -> None:
        wanted, self._wanted = self._wanted, None
        if wanted and not self._painting and not self._failed:
            self._painting = True
            self.spawn(self._prepare(wanted))

    async def _prepare(self, picture: Picture) -> None:
        from ..device import FetchError

        try:
            self._painter = await self.app.device.page.script("spotlight/boards")
            self._painter.warmUp()
            from bivouac_engine.spotlight.scenes.generator import compose

            board = await self.app.work(compose(*picture))
            if await self._painter.prepare(_key(picture), board.drawing):
                self._boards[_key(picture)] = board
            else:
                self._failed = True
        except FetchError:
            self._failed = True
        finally:
            self._painting = False

    def on_paint_again(self, tap: Tap) -> None:
        self._failed = False

    def forget_boards(self) -> None:
        self._boards = {}
        if self._painter:
            self._painter.forget()

    def close(self) -> None:
        super().close()
        self.forget_boards()

    def board_view(
        self, picture: Picture, light: str, covered: str | None = None, *marks: Node, **attributes: Any
    ) -> Element:
        """`light` is `off`, `lamp` or `all`. Until the board is painted, a sign stands in its place."""
        board = self.board(picture)
        if board is None:
            return _failure(self.say) if self._failed else _progress(self.say)
        place = board.quadrants.index(covered) if covered else None
        return night_board(
            id=f"board-{light}", picture=_key(picture), light=light, covered=place, **attributes
        )[
            marks,
            _quadrants(tuple(board.quadrants), covered) if picture.cards else None,
            light == "lamp" and span(slot="torch")[sprite("torch")],
        ]


def _key(picture: Picture) -> str:
    return f"{picture.theme}-{picture.seed}"


@lru_cache(maxsize=8)
def _quadrants(symbols: tuple[str, ...], covered: str | None) -> Element:
    return div(".quadrants", aria_hidden="true")[
        (
            div(class_={"covered": name == covered})[name == covered and sprite("cover"), symbol(name)]
            for name in symbols
        )
    ]


def _progress(say: Translator) -> Element:
    return div("#board-sign.board-sign")[waiting(say("painting"))]


def _failure(say: Translator) -> Element:
    return div("#board-failure.board-sign", role="alert")[
        p[say("painting-failed")], button(".btn", do("paint-again"))[say("paint-again")]
    ]

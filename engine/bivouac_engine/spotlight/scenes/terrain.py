"""A map of what the ground is and where there is still room.

A set of cells is one big integer, a bit a cell, so that a whole map is searched in a few shifts.
"""

from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ...chance import Chance
from .board import HEIGHT, WIDTH
from .curves import flattened, paced
from .shapes import Point

_CELL = 3
_MARGIN = 5  # Cells past the sides and the bottom, so that trees can lean in from outside.
_COLUMNS = WIDTH // _CELL + 2 * _MARGIN
_ROWS = HEIGHT // _CELL + _MARGIN
_STRIDE = 144  # Whole bytes, with empty cells that keep a shift from joining two rows.

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""
_BOARD = (3, 0, WIDTH - 3, HEIGHT - 6)


class Room(NamedTuple):
    width: float
    height: float
    headroom: float
    """Above it: this may overlap other things, but no story."""


@cache
def _block(columns: int, rows: int) -> int:
    return int.from_bytes(((1 << columns) - 1).to_bytes(_STRIDE // 8, "little") * rows, "little")


def _cells(length: float) -> int:
    return max(1, round(length / _CELL))


def _rectangle(left: float, top: float, right: float, bottom: float) -> int:
    first, last = max(0, round(left / _CELL) + _MARGIN), min(_COLUMNS, round(right / _CELL) + _MARGIN)
    high, low = max(0, round(top / _CELL)), min(_ROWS, round(bottom / _CELL))
    return _block(last - first, low - high) << (high * _STRIDE + first) if first < last and high < low else 0


def _area(points: list[Point]) -> int:
    rows = [0] * _ROWS
    for a, b in pairwise(flattened(points, closed=True)):
        (x, y), (far_x, far_y) = (a, b) if a[1] < b[1] else (b, a)
        for row in range(max(0, ceil(y / _CELL - 0.5)), min(_ROWS, ceil(far_y / _CELL - 0.5))):
            crossing = x + (far_x - x) * ((row + 0.5) * _CELL - y) / (far_y - y)
            rows[row] ^= (1 << min(_COLUMNS, max(0, round(crossing / _CELL) + _MARGIN))) - 1
    return int.from_bytes(b"".join(row.to_bytes(_STRIDE // 8, "little") for row in rows), "little")


def _strip(points: list[Point], width: float) -> int:
    cells, half = 0, width * 0.46
    for x, y in paced(points, max(half * 0.7, _CELL)):
        cells |= _rectangle(x - half, y - half, x + half, y + half)
    return cells


def _fitting(cells: int, width: float, height: float) -> int:
    """The top left cells of the rectangles that lie wholly in `cells`."""
    for length, unit in ((_cells(width), 1), (_cells(height), _STRIDE)):
        done = 1
        while done < length:
            step = min(done, length - done)
            cells &= cells >> step * unit
            done += step
    return cells


def _centre_of_any(corners: int, width: float, height: float, chance: Chance) -> Point | None:
    """Of the rectangles that start at these cells, each as likely as the next."""
    if not corners:
        return None
    place, span, rank = 0, corners.bit_length(), chance.below(corners.bit_count())
    while half := span // 2:
        low = corners & ((1 << half) - 1)
        if rank < (count := low.bit_count()):
            corners, span = low, half
        else:
            corners, span, place, rank = corners >> half, span - half, place + half, rank - count
    row, column = divmod(place, _STRIDE)
    return (column - _MARGIN + _cells(width) / 2) * _CELL, (row + _cells(height) / 2) * _CELL


class Footholds:
    """The places on one terrain where a character could stand."""

    def __init__(self, kind: str, cells: int) -> None:
        self.kind = kind
        self.area = cells.bit_count()
        self._cells = cells

    def within(self, left: float, top: float, right: float, bottom: float) -> "Footholds":
        return Footholds(self.kind, self._cells & _rectangle(left, top, right, bottom))

    def without(self, left: float, top: float, right: float, bottom: float) -> "Footholds":
        near = self._cells & _rectangle(left, top, right, bottom)
        return Footholds(self.kind, self._cells ^ near) if near else self

    def any(self, chance: Chance) -> Point:
        return _centre_of_any(self._cells, _CELL, _CELL, chance) or (0, 0)


class Terrain:
    def __init__(self) -> None:
        self._kinds: dict[str, int] = {}
        self._free = _block(_COLUMNS, _ROWS)
        self._plain = self._free
        """Where there is no story or landmark that ought to stay in view."""

    def paint(self, kind: str, points: list[Point], width: float) -> None:
        cells = _strip(points, width) if width else _area(points)
        self._kinds = {other: old & ~cells for other, old in self._kinds.items()}
        self._kinds[kind] = self._kinds.get(kind, 0) | cells

    def at(self, x: float, y: float) -> str | None:
        column = min(_COLUMNS - 1, max(0, int(x // _CELL) + _MARGIN))
        cell = 1 << min(_ROWS - 1, max(0, int(y // _CELL))) * _STRIDE + column
        return next((kind for kind, cells in self._kinds.items() if cells & cell), None)

    def claim(self, left: float, top: float, right: float, bottom: float) -> None:
        self._free &= ~_rectangle(left, top, right, bottom)

    def keep_in_view(self, left: float, top: float, right: float, bottom: float) -> None:
        self._plain &= ~_rectangle(left, top, right, bottom)

    def footholds(self, kind: str, width: float, depth: float, *, polite: bool) -> Footholds:
        """With so much of the terrain under and behind the feet. `polite` ones block the view of nothing."""
        cells = _fitting(self._kinds.get(kind, 0), width, depth)
        cells <<= (_cells(depth) - 2) * _STRIDE + _cells(width) // 2
        if polite:
            cells &= _fitting(self._plain, 5 * _CELL, 6 * _CELL) << 5 * _STRIDE + 2
        return Footholds(kind, cells)

    def plot(
        self, kind: str, width: float, height: float, chance: Chance, within: Bounds = _BOARD
    ) -> Point | None:
        """The centre of a free plot on the board, tucked into a corner so as to leave room for more."""
        room = self._kinds.get(kind, 0) & self._free & _rectangle(*within)
        fits = _fitting(room, width, height)
        corners = fits & ~(fits << 1 & fits >> 1) & ~(fits << _STRIDE & fits >> _STRIDE)
        return _centre_of_any(corners, width, height, chance)

    def gap(self, kind: str, room: Room, beside: str | None, chance: Chance) -> Point | None:
        """The centre of a free rectangle, in a wide open space while there is one."""
        width, height, headroom = room
        free = self._kinds.get(kind, 0) & self._free
        fits = _fitting(free, width, height)
        fits &= _fitting(self._plain, width, height + headroom) << _cells(headroom) * _STRIDE
        # Two cells more on every side.
        wider, taller, inset = width + 4 * _CELL, height + 4 * _CELL, 2 * _STRIDE + 2
        if beside:
            fits &= ~(_fitting(~self._kinds.get(beside, 0), wider, taller) << inset)
        else:
            fits = fits & _fitting(free, wider, taller) << inset or fits
        return _centre_of_any(fits, width, height, chance)

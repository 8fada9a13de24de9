"""The island: 37 flat-topped hexes in axial coordinates, north up."""

from collections.abc import Collection
from typing import NamedTuple

RADIUS = 3
DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
"""Clockwise from north."""


class Hex(NamedTuple):
    q: int
    r: int

    def __str__(self) -> str:
        return f"{self.q},{self.r}"

    def distance(self, other: "Hex") -> int:
        q, r = self.q - other.q, self.r - other.r
        return max(abs(q), abs(r), abs(q + r))


_SPAN = range(-RADIUS, RADIUS + 1)
ISLAND = tuple(Hex(q, r) for q in _SPAN for r in _SPAN if abs(q + r) <= RADIUS)
"""Column by column from the west, each from north to south."""

HEX_NAMED = {str(hex): hex for hex in ISLAND}
_ASHORE = frozenset(ISLAND)
NEIGHBOURS = {
    hex: tuple(other for q, r in DIRECTIONS if (other := Hex(hex.q + q, hex.r + r)) in _ASHORE)
    for hex in ISLAND
}


def frontier(taken: Collection[Hex]) -> tuple[Hex, ...]:
    """The free hexes that touch one of `taken`, in the island's order."""
    return tuple(sorted({other for hex in taken for other in NEIGHBOURS[hex] if other not in taken}))

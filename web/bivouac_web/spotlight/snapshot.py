"""The very picture that was searched, lit, with rings round what was looked for."""

from collections.abc import Sequence

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH, Character
from bivouac_engine.spotlight.scenes.generator import compose

from ..device import Page
from ..kit.slices import in_slices
from ..kit.svg import disc, group
from ..kit.tags import Element, Node

_ZOOM = 300 / WIDTH
_BAND = round(200 / _ZOOM)
"""The height of board that a postcard has room for."""
_RING_ROOM = 5


def _fullest_band(things: Sequence[Character]) -> int:
    """The top of the band that holds the most of them whole; among equals, the nearest to the middle."""

    def worth(top: int) -> tuple[int, float]:
        whole = sum(
            top <= thing.y - thing.radius and thing.y + thing.radius <= top + _BAND for thing in things
        )
        return whole, -abs(2 * top + _BAND - HEIGHT)

    return max(range(0, HEIGHT - _BAND + 1, 10), key=worth)


async def snapshot(picture: Picture, sought: Sequence[str], page: Page) -> Node:
    board = await in_slices(compose(*picture))
    things = [each for each in board.characters if each.name in sought and each.inside is None]
    top, painter = _fullest_band(things), await page.script("spotlight/snapshot")
    if not (address := await painter.snapshot(board.drawing, top, _BAND)):
        return None
    rings = [
        disc(thing.x * _ZOOM, (thing.y - top) * _ZOOM, round(thing.radius * _ZOOM) + _RING_ROOM, "none")
        for thing in things
        if top < thing.y < top + _BAND
    ]
    return [
        Element("image")(".snapshot", href=address, width=300, height=200),
        group(stroke="#231a45", stroke_width=4)[rings],
        group(stroke="#ffd84d", stroke_width="2.2")[rings],
    ]

"""The track: a path that winds up through the night, with the Moon and the pawns on it."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from markupsafe import Markup

from bivouac_engine.spotlight.pieces import PAWN_START

from ..kit.parts import sprite
from ..kit.tags import Element, div, span
from ..kit.translator import Translator
from .parts import pawn

_PER_ROW, _FEWEST_ROWS = 6, 6
_STRAIGHT, _BEND, _MARGIN, _HEADROOM = 220, 36, 26, 52
_DIGIT = 8
_WIDTH = _STRAIGHT + 2 * (_BEND + _MARGIN)
_ROW_LENGTH = _STRAIGHT + pi * _BEND
# Each is drawn from its foot, as layers of one colour.
_PINE = {"#5b3d33": "m-2 0h4v-5h-4z", "#2f8f6c": "m-11-4h22l-7-9h4l-8-13-8 13h4z"}
_TOADSTOOL = {
    "#e9dcc3": "m-2 0h5l-1-8h-3z",
    "#d9564f": "m-8-7c0-12 17-12 17 0z",
    "#fff": "m-3-12h3v3h-3zm6 2h2v2h-2z",
}
_BUSH = {
    "#2a7d6a": "m-13 0c-4-9 4-12 7-9 1-8 12-8 13 0 6-2 10 5 6 9z",
    "#ffd75e": "m-7-6h3v3h-3zm7-5h3v3h-3zm5 6h3v3h-3z",
}
_PLANTS = (_PINE, _TOADSTOOL, _BUSH, _PINE, _BUSH)
_HUDDLES = (
    ((0, 0),),
    ((-11, 0), (11, 3)),
    ((0, -9), (-15, 4), (15, 5)),
    ((-9, -9), (13, -8), (-15, 6), (8, 8)),
    ((-11, -10), (11, -10), (-20, 5), (20, 5), (0, 9)),
)


class Places(NamedTuple):
    pawns: tuple[int, ...]
    moon: int | None
    """`None` when the players are against each other."""


def _height(rows: int) -> int:
    return (rows - 1) * 2 * _BEND + _MARGIN + _HEADROOM


def _centre(space: int, rows: int) -> tuple[float, float]:
    """Spaces are evenly spread along straights joined by half circles, from the bottom left."""
    row, step = divmod(space, _PER_ROW)
    along = step * _ROW_LENGTH / _PER_ROW + (_STRAIGHT - 4 * _ROW_LENGTH / _PER_ROW) / 2
    turn = max(along - _STRAIGHT, 0) / _BEND
    x = _MARGIN + _BEND + min(along, _STRAIGHT) + _BEND * sin(turn)
    y = _height(rows) - _MARGIN - row * 2 * _BEND - _BEND * (1 - cos(turn))
    return _WIDTH - x if row % 2 else x, y


def _wayside(rows: int) -> str:
    """Something grows between each two straights, and outside each bend."""
    layers: dict[str, str] = {}
    for row in range(rows - 1):
        foot = _height(rows) - _MARGIN - (2 * row + 1) * _BEND + 11
        for place, across in enumerate((0.78, 0.42, 0.06)):
            x = _WIDTH * (1 - across if row % 2 else across)
            for colour, shape in _PLANTS[(2 * row + place) % len(_PLANTS)].items():
                layers[colour] = f"{layers.get(colour, '')}M{x:.0f} {foot}{shape}"
    return "".join(f'<path fill="{colour}" d="{shapes}"/>' for colour, shapes in layers.items())


def _numbers(centres: Sequence[tuple[float, float]]) -> str:
    """All in one text, with a place for each digit: a browser lays out each SVG text at great cost."""
    digits = [
        (digit, f"{x + _DIGIT * (place - (len(str(space)) - 1) / 2):.0f}", f"{y:.0f}")
        for space, (x, y) in enumerate(centres)
        for place, digit in enumerate(str(space))
    ]
    text, across, down = zip(*digits, strict=True)
    return f'<text x="{" ".join(across)}" y="{" ".join(down)}">{"".join(text)}</text>'


def _road(rows: int) -> Markup:
    spaces = range(rows * _PER_ROW - 1)
    line = f"M{_MARGIN + _BEND} {_height(rows) - _MARGIN}" + "".join(
        f"h{-_STRAIGHT if row % 2 else _STRAIGHT}a{_BEND} {_BEND} 0 0 {row % 2} 0 {-2 * _BEND}"
        for row in range(rows - 1)
    )
    line += f"h{(_STRAIGHT + _BEND) * (1 if rows % 2 else -1)}"
    centres = [_centre(space, rows) for space in spaces]
    stones = ["", ""]
    for space, (x, y) in enumerate(centres):
        stones[space % PAWN_START == 0] += f"M{x - 20:.0f} {y:.0f}a20 16 0 1 0 0-.1z"
    return Markup(
        f'<svg viewBox="0 0 {_WIDTH} {_height(rows)}" aria-hidden="true"><path class="verge" d="{line}"/>'
        f'<path class="road" d="{line}"/><path class="under" d="{"".join(stones)}"/>'
        f'<path class="stones" d="{stones[0]}"/>'
        f'<path class="stones fifth" d="{stones[1]}"/>{_wayside(rows)}{_numbers(centres)}</svg>'
    )


def track(
    places: Places,
    names: tuple[str, ...],
    say: Translator,
    *,
    furthest: int = 0,
    threatened: tuple[int, ...] = (),
    caught: int | None = None,
) -> Element:
    """`furthest` is a space that must be on it, so that it keeps its shape while pieces move."""
    rows = max((max(furthest, *places.pawns, places.moon or 0) + 1) // _PER_ROW + 1, _FEWEST_ROWS)

    def at(space: int, nudge: tuple[int, int] = (0, 0)) -> str:
        x, y = _centre(space, rows)
        return f"--x:{x + nudge[0]:.0f};--y:{y + nudge[1]:.0f}"

    def standing(seat: int, space: int) -> Element:
        huddle = [other for other, there in enumerate(places.pawns) if there == space]
        nudge = _HUDDLES[len(huddle) - 1][huddle.index(seat)]
        classes = ["runner", f"hop-{space % 2}", seat == caught and "caught"]
        return span(class_=classes, id=f"runner-{seat}", style=at(space, nudge), data_space=space)[pawn(seat)]

    where = [say("on-space", name=names[seat], space=space) for seat, space in enumerate(places.pawns)]
    moon = None
    if places.moon is not None:
        where.append(say("on-space", name=say("moon"), space=places.moon))
        moon = span("#moon.moon", style=at(places.moon), data_space=places.moon)[sprite("moon")]
    size = f"--wide:{_WIDTH};--tall:{_height(rows)}"
    return div(".meadow")[
        sprite("meadow"),
        div("#track.track", role="img", aria_label=" ".join(where), style=size)[
            _road(rows),
            div[(span(".threat", style=at(space))[sprite("crescent")] for space in threatened)],
            moon,
            (standing(seat, space) for seat, space in enumerate(places.pawns)),
        ],
    ]

"""Where each hex lies, and what is drawn across all of them: the bare ground, and the route."""

from collections.abc import Iterable, Mapping, Sequence

from bivouac_engine.landmarks.hexes import ISLAND, RADIUS, Hex
from bivouac_engine.landmarks.state import Landmark, touching

_WIDTH, _HEIGHT = 1100, 1400
_OUTLINE = (
    "m-38-94h76q10 0 14 10l40 74q4 10 0 20l-40 74q-4 10-14 10"
    "h-76q-10 0-14-10l-40-74q-4-10 0-20l40-74q4-10 14-10z"
)


def _centre(hex: Hex) -> complex:
    """A hex is 200 units each way."""
    return complex(150 * (hex.q + RADIUS) + 100, 100 * (2 * hex.r + hex.q + 2 * RADIUS) + 100)


def spot(hex: Hex) -> tuple[float, float]:
    """A hex's centre, as shares of the island's width and height."""
    centre = _centre(hex)
    return centre.real / _WIDTH, centre.imag / _HEIGHT


def in_columns(drawn: Mapping[Hex, str]) -> str:
    return "".join([f"{start}{''.join([drawn[hex] for hex in hexes])}</div>" for start, hexes in _columns()])


def _columns() -> list[tuple[str, list[Hex]]]:
    columns = [sorted(hex for hex in ISLAND if hex.q == q) for q in range(-RADIUS, RADIUS + 1)]
    corners = [_centre(hexes[0]) - complex(100, 100) for hexes in columns]
    styles = [f"left:{corner.real / _WIDTH:.3%};top:{corner.imag / _HEIGHT:.3%}" for corner in corners]
    return [
        (f'<div class="lm-column" style="{style}">', hexes)
        for style, hexes in zip(styles, columns, strict=True)
    ]


def _outline(hex: Hex) -> str:
    centre = _centre(hex)
    return f"M{centre.real:.0f} {centre.imag:.0f}{_OUTLINE}"


def _layer(classes: str, shapes: str) -> str:
    frame = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" preserveAspectRatio="none" aria-hidden="true"'
    return f'<svg class="{classes}" {frame}>{shapes}</svg>'


def ground(hexes: Iterable[tuple[Hex, str]], *, charted: bool) -> str:
    """One path for all the hexes of a look: a shape for each would be restyled at every hand-over."""
    paths: dict[str, str] = {}
    for hex, look in hexes:
        paths[look] = paths.get(look, "") + _outline(hex)
    shapes = "".join(f'<path class="lm-{look}" d="{paths[look]}"/>' for look in sorted(paths))
    return _layer("lm-ground charted" if charted else "lm-ground", shapes)


def route_through(landmarks: Sequence[Landmark]) -> str:
    """A stroke into each tile from the latest one that it touched, kept short of their words."""
    strokes = []
    for number, landmark in enumerate(landmarks):
        if landmark.find:
            start, end = _centre(touching(landmarks[:number], landmark.hex)[-1].hex), _centre(landmark.hex)
            tail, tip = start + (end - start) * 0.43, start + (end - start) * 0.57
            left, right = (tip + (tail - tip) * complex(0.5, turn) for turn in (0.45, -0.45))
            points = [f"{point.real:.0f} {point.imag:.0f}" for point in (tail, tip, left, tip, right)]
            strokes.append("M{}L{}M{}L{}L{}".format(*points))
    return _layer("lm-route", f'<path d="{"".join(strokes)}"/>' * 2)

"""The list that the painter draws from."""

import json
from itertools import groupby
from math import inf

from ...chance import Chance
from .board import HEIGHT, WIDTH
from .curves import svg_path
from .picture import Picture
from .sprite import DISTANT, FLAT, Sprite

_SHADOWLESS = ("water", "sky")
_WIDEST_GLOW = 40  # Gradients are the slowest thing to paint.


def drawing_of(picture: Picture, sparks: int, chance: Chance) -> str:
    layers = [(sprite, True) for sprite in picture.scenery]
    layers += [(sprite, False) for actor in picture.actors for sprite in actor.sprites]
    layers.sort(key=lambda layer: layer[0].depth)
    fireflies = [[chance.below(WIDTH), chance.between(100, HEIGHT)] for _ in range(sparks)]
    drawing = {
        "width": WIDTH,
        "height": HEIGHT,
        "ground": _coats(picture),
        "distant": [_sprite(picture, sprite, True) for sprite, _ in layers if sprite.depth == DISTANT],
        "flat": [_sprite(picture, sprite, True) for sprite, _ in layers if sprite.depth == FLAT],
        "standing": [_sprite(picture, sprite, scenery) for sprite, scenery in layers if sprite.depth > FLAT],
        "glows": [_glow(sprite, *sprite.shape.glow) for sprite in picture.scenery if sprite.shape.glow],
        "fireflies": fireflies,
    }
    return json.dumps(drawing, separators=(",", ":"))


def _coats(picture: Picture) -> list[dict[str, object]]:
    """Neighbouring patches of one surface get each coat together, so that roads join without a seam."""
    coats: list[dict[str, object]] = []
    for surface, laid in groupby(picture.ground, key=lambda each: each[0].surface):
        paths = [(svg_path(points, closed=not patch.width), patch.width, points) for patch, points in laid]
        coats += [
            {
                "path": path,
                "paint": coat.paint,
                "filled": not width and not coat.dash,
                "stroke": max(0, width + 2 * coat.spread),
                "drop": coat.drop,
                "dash": coat.dash,
                "span": [max(0, min(y for _, y in points)), min(HEIGHT, max(y for _, y in points))],
            }
            for coat in surface.coats
            for path, width, points in paths
        ]
    return coats


def _sprite(picture: Picture, sprite: Sprite, scenery: bool) -> dict[str, object]:
    entry: dict[str, object] = {
        "art": sprite.art,
        "frame": [int(number * 10) / 10 for number in (sprite.x, sprite.y, sprite.width, sprite.height)],
    }
    ground = sprite.shadow
    if ground and picture.terrain.at(sprite.x, ground) in _SHADOWLESS:
        ground = None
    options = {
        "scenery": scenery,
        "colour": sprite.colour,
        "flip": sprite.flip,
        "tilt": round(sprite.tilt),
        "cut": sprite.cut < inf and round(sprite.cut, 1),
        "shadow": ground and [round(ground), round(sprite.right - sprite.left)],
    }
    return entry | {key: value for key, value in options.items() if value}


def _glow(sprite: Sprite, u: float, v: float, radius: float) -> list[int]:
    x, y = sprite.at(u, v)
    return [round(x), round(y), min(_WIDEST_GLOW, round(radius * sprite.width))]

"""The list that the painter draws from."""

import json
from itertools import groupby
from math import inf

from ...chance import Chance
from .board import HEIGHT, WIDTH, Character, Layer
from .curves import svg_path
from .picture import Picture
from .sprite import DISTANT, FLAT, Sprite

_SHADOWLESS = ("water", "sky")
_WIDEST_GLOW = 40  # Gradients are the slowest thing to paint.


def drawing_of(picture: Picture, layers: list[Layer], sparks: int, chance: Chance) -> str:
    rides = {actor.sprites[0] for actor in picture.actors if actor.pose.ride}
    entries = [(layer.sprite.depth, _sprite(picture, layer, still=layer.sprite in rides)) for layer in layers]
    fireflies = [[chance.below(WIDTH), chance.between(100, HEIGHT)] for _ in range(sparks)]
    fireflies += [[round(x), round(y)] for x, y in picture.twinkles]
    drawing = {
        "width": WIDTH,
        "height": HEIGHT,
        "living": picture.living,
        "ground": _coats(picture),
        "distant": [entry for depth, entry in entries if depth == DISTANT],
        "flat": [entry for depth, entry in entries if depth == FLAT],
        "standing": [entry for depth, entry in entries if depth > FLAT],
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


def _sprite(picture: Picture, layer: Layer, *, still: bool) -> dict[str, object]:
    """A `still` one stays where it is when its owner moves, as a boat does."""
    sprite, owner = layer
    entry: dict[str, object] = {
        "art": sprite.art,
        "frame": [int(number * 10) / 10 for number in (sprite.x, sprite.y, sprite.width, sprite.height)],
    }
    ground = sprite.shadow
    if ground and picture.terrain.at(sprite.x, ground) in _SHADOWLESS:
        ground = None
    options = {
        "scenery": not isinstance(owner, Character) and not sprite.host,
        "since": sprite.since,
        "until": sprite.until,
        "colour": sprite.colour,
        "flip": sprite.flip,
        "tilt": round(sprite.tilt),
        "cut": sprite.cut < inf and round(sprite.cut, 1),
        "shadow": ground and [round(ground), round(sprite.right - sprite.left)],
    }
    if picture.living and owner and not still:
        entry["of"] = owner.id
        if sprite.art == owner.name:
            entry["feet"] = [round((sprite.left + sprite.right) / 2), round(min(sprite.bottom, sprite.cut))]
        if isinstance(owner, Character) and owner.inside is not None:
            entry["inside"] = owner.inside
    return entry | {key: value for key, value in options.items() if value}


def _glow(sprite: Sprite, u: float, v: float, radius: float) -> list[int]:
    x, y = sprite.at(u, v)
    return [round(x), round(y), min(_WIDEST_GLOW, round(radius * sprite.width))]

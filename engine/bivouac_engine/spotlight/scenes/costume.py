"""Putting a character in a pose: what it rides, wears and holds."""

from ...chance import Chance
from .cast import CAST, Nature
from .picture import Actor, Seat
from .poses import Pose
from .shapes import shape_of
from .sprite import Sprite

_SIZE = 26
_OBJECT_SIZE = 23
_HAT = 14
_HELD = 15
_LAYER = 0.01


def size_of(name: str) -> float:
    """Slender characters are drawn taller than round ones, so that all are as easy to see."""
    size = _OBJECT_SIZE if CAST[name].nature in (Nature.OBJECT, Nature.TOKEN) else _SIZE
    return min(30.0, size * float((0.45 / shape_of(name).bulk) ** 0.3))


def dress(name: str, pose: Pose, seat: Seat, chance: Chance) -> Actor:
    """Every art in `pose` is a single name by now."""
    flip = bool(chance.below(2)) if seat.flip is None else seat.flip
    forward = 1 if flip else -1
    tilt = (pose.lean + chance.uniform(-5, 5)) * forward
    body = Sprite(name, size_of(name) * seat.scale * chance.uniform(0.95, 1.04), flip=flip, tilt=tilt)
    behind: list[Sprite] = []
    at, rim = seat.at, seat.rim
    if pose.ride:
        ride = Sprite(pose.ride, shape_of(pose.ride).width * seat.scale, flip=flip).stand(at)
        u, v, rim = ride.shape.seats[0]
        at = ride.at(u, v)
        behind.append(ride)
    if rim:
        body.pin(0.5, max(body.shape.waist, CAST[name].face[1] + 0.14), at)
        body.cut = at[1]
    else:
        body.stand(at)
    lowest = behind[0] if behind else body
    if seat.depth == seat.at[1] and "airy" not in lowest.shape.traits:
        lowest.shadow = seat.depth
    if pose.above:
        behind.append(Sprite(pose.above, flip=flip).stand((body.x, body.y)))
    sprites = [*behind, body, *worn_by(body, pose)]
    for layer, sprite in enumerate(sprites):
        sprite.depth = seat.depth + layer * _LAYER
        sprite.colour = chance.pick(sprite.shape.colours) if sprite.shape.colours else ""
    return Actor(body, sprites, pose, seat.hideout)


def worn_by(body: Sprite, pose: Pose) -> list[Sprite]:
    figure, forward, worn = CAST[body.art], 1 if body.flip else -1, []
    if pose.hat and figure.head:
        hat = Sprite(pose.hat, _HAT, flip=body.flip, tilt=body.tilt - 8 * forward)
        worn.append(hat.stand(body.at(*figure.head)))
    if pose.holds:
        size = 0 if "own-size" in shape_of(pose.holds).traits else _HELD
        held = Sprite(pose.holds, size, flip=body.flip)
        edge = body.right if body.flip else body.left
        worn.append(held.stand((edge + forward * (held.width / 2 - 5), min(body.bottom, body.cut + 3))))
    return worn

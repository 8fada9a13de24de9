"""Getting one character into one place, fairly."""

from ...chance import Chance
from .board import HEIGHT, WIDTH, quarter_at
from .cast import OBJECTS
from .costume import dress
from .picture import FAIR, Actor, Exposure, Picture, Seat
from .places import Places
from .poses import Pose
from .sprite import Sprite
from .theme import Theme

_BORDER = 3
_SINKING = (0, 1.5, 3, 4.5, 6, 7.5, 9)


class Usher:
    def __init__(self, picture: Picture, theme: Theme, struck: frozenset[str], chance: Chance) -> None:
        self.picture = picture
        self.theme = theme
        self.struck = struck
        """Drawings that could be taken for what the player is looking for."""
        self.chance = chance
        self.places = Places(picture, theme, chance)

    def seat(
        self, name: str, seat: Seat, quarter: int | None = None, *, spacing: float, exposure: Exposure = FAIR
    ) -> Actor | None:
        """With a `quarter`, it is one to look for: it lies wholly there, and is checked more finely."""
        if name not in seat.pose.who or self.picture.is_taken(seat.at, spacing):
            return None
        if not (pose := self._fit(seat.pose)):
            return None
        # A board to count needs decoys in the copies' poses, but a living picture would look stamped out.
        if self.picture.living and name in OBJECTS and pose.ride and self.picture.riders_of(pose.ride):
            return None
        actor = dress(name, pose, seat, self.chance)
        if (
            seat.cover
            and exposure.least_covered
            and not _sink(actor, seat, seat.cover, exposure.least_covered)
        ):
            return None
        return actor if self.admit(actor, seat, quarter, spacing=spacing, exposure=exposure) else None

    def admit(
        self, actor: Actor, seat: Seat, quarter: int | None, *, spacing: float, exposure: Exposure
    ) -> bool:
        """The same, for one who is dressed already."""
        body = actor.body
        if not _inside(body, quarter) or any(sprite.top < 0 for sprite in actor.sprites):
            return False
        # Whoever leans may have their feet on the bank, and the rest of them over the water.
        if body.shadow and seat.pose.lean and self.picture.terrain.at(body.x, body.shadow) == "water":
            return False
        if not self.picture.admit(actor, spacing=spacing, exposure=exposure, counted=quarter is not None):
            return False
        self.places.take(seat)
        return True

    def _fit(self, pose: Pose) -> Pose | None:
        """Choose the pose's gear; None if some of it could only be taken for a target."""
        hat = pose.hat if pose.hat is not None else self.theme.hats if self.chance.below(5) < 2 else ""
        chosen = []
        for art in (pose.ride, hat, pose.holds, pose.above):
            allowed = [name for name in art.split() if name not in self.struck]
            if art and not allowed:
                return None
            chosen.append(self.chance.pick(allowed) if allowed else "")
        return pose._replace(ride=chosen[0], hat=chosen[1], holds=chosen[2], above=chosen[3])


def _sink(actor: Actor, seat: Seat, cover: Sprite, share: float) -> bool:
    """Slide it further behind its cover, until that hides this share of it."""
    body = actor.body
    points = body.spread(body.shape.points[1::3])
    for step in _SINKING:
        across, down = seat.inward[0] * step, seat.inward[1] * step
        if len(cover.spares([(x + across, y + down) for x, y in points])) < (1 - share) * len(points):
            for sprite in actor.sprites:
                sprite.pin(0.5, 0.5, (sprite.x + across, sprite.y + down))
            return body.bottom < cover.bottom + 1
    return False


def _inside(body: Sprite, quarter: int | None) -> bool:
    """Whether it is wholly in a quarter of the board, or for None anywhere on the board."""
    left, top, right, bottom = body.left - _BORDER, body.top - _BORDER, body.right + _BORDER, body.bottom + 1
    on_board = left > 0 and top > 0 and right < WIDTH and bottom < HEIGHT
    return on_board and (quarter is None or quarter_at(left, top) == quarter_at(right, bottom + 2) == quarter)

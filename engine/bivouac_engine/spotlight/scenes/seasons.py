"""A living picture's surprises: its rare visitor, and what the season leaves lying about."""

from ...chance import Chance
from ..hunt.surprises import Season
from .board import HEIGHT, WIDTH, quarter_at
from .cast import VISITORS
from .chains import clear_seats
from .costume import dress
from .picture import CLEAR, Picture
from .poses import IDLE, Pose
from .sprite import FLAT, Sprite
from .theme import Theme
from .usher import Usher

STREWN = {
    Season.WINTER: "snow-patch",
    Season.SPRING: "petals",
    Season.SUMMER: "buttercups",
    Season.AUTUMN: "dead-leaves",
}
CALLING, LYING = Pose("star-basket", hat="", above="sparkle"), Pose(hat="", above="sparkle")
_HANDFULS = 70
_TWINKLES = ((-14, -12), (13, -15), (0, -21), (-17, 3), (17, 1))


def bring(usher: Usher, name: str) -> bool:
    """Put a visitor, or a season's sign, in plain sight. It twinkles in the dark."""
    for seat in clear_seats(usher):
        actor = dress(name, CALLING if name in VISITORS else LYING, seat, usher.chance)
        if usher.admit(actor, seat, quarter_at(*seat.at), spacing=0.9, exposure=CLEAR):
            usher.picture.twinkles += [(actor.body.x + x, actor.body.y + y) for x, y in _TWINKLES]
            return True
    return False


def strew(picture: Picture, theme: Theme, season: Season, chance: Chance) -> None:
    """It all lies flat, and so hides no one."""
    dry = {kind for kind, poses in theme.poses.items() if IDLE in poses}
    for _ in range(_HANDFULS):
        x, y = chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT)
        sprite = Sprite(STREWN[season], flip=bool(chance.below(2))).pin(0.5, 0.5, (x, y))
        if {picture.terrain.at(side, y) for side in (sprite.left, sprite.right)} <= dry:
            sprite.depth = FLAT
            picture.build(sprite)

"""Where a character could be, besides the seats that the scenery offers."""

from functools import cached_property
from itertools import accumulate
from math import sqrt

from ...chance import Chance
from .board import HEIGHT, WIDTH, quarter_at
from .cast import LEGGED, OBJECTS, SWIMMERS
from .picture import Picture, Seat
from .poses import IDLE, Pose
from .sprite import Sprite
from .terrain import Footholds
from .theme import Theme

_BEHIND = Pose(who=LEGGED | OBJECTS)
_PEEPING = _BEHIND._replace(lean=16)
_SURFACING = Pose(who=SWIMMERS)
_LOW = 26
_STANCE = (9, 12)
_BERTHS = {"water": (27, 15), "sky": (27, 15), "ice": (21, 12), "piste": (21, 12)}
_ELBOW = 27
_ALOFT_AT_FIRST, _MOST_ALOFT = 2, 5
_SKY_BASE = 140
_SKY_FLOOR = 46  # Lower than this, there is room above for balloons.


class Places:
    def __init__(self, picture: Picture, theme: Theme, chance: Chance) -> None:
        self._picture = picture
        self._theme = theme
        self._chance = chance
        self._covers: list[list[Sprite]] = [[], [], [], []]
        for sprite in picture.scenery:
            # A tree that is drawn small is far away, and whoever peeped over it would be a giant.
            if {"cover", "roof"}.intersection(
                sprite.shape.traits
            ) and sprite.width > 0.75 * sprite.shape.width:
                self._covers[quarter_at(sprite.x, sprite.y)].append(sprite)
        # The polite ones block no view and shrink as the crowd grows; the rest are for when those run out.
        self._polite = self._footholds(polite=True)
        self._dry = {kind for kind, poses in theme.poses.items() if IDLE in poses}
        self._room_aloft = _ALOFT_AT_FIRST

    def open_the_sky(self) -> None:
        """Most of it is kept for the decoys, who come last, or whoever flew would be a copy."""
        self._room_aloft += _MOST_ALOFT - _ALOFT_AT_FIRST

    def take(self, seat: Seat) -> None:
        x, y = seat.at
        self._room_aloft -= y < _SKY_BASE and self._picture.terrain.at(x, y) == "sky"
        reach = _ELBOW + 9 * bool(seat.pose.ride)
        around = x - reach, y - _ELBOW, x + reach, y + _ELBOW
        for quarter in {quarter_at(side, level) for side in around[::2] for level in around[1::2]}:
            self._polite[quarter] = [footholds.without(*around) for footholds in self._polite[quarter]]

    def roomy_quarter(self) -> int:
        """One at random, the emptier the likelier."""
        return self._weighted([sum(each.area for each in quarter) ** 0.7 + 20 for quarter in self._polite])

    def in_the_open(self, name: str, quarter: int, *, polite: bool, pose: Pose | None = None) -> Seat | None:
        """A spot with a pose to suit its terrain, or for this `pose`. Lanes and ponds are favoured."""
        choices = [
            footholds
            for footholds in (self._polite if polite else self._anywhere)[quarter]
            if footholds.area
            and self._suited(footholds.kind, name, pose)
            and not (polite and footholds.kind == "sky" and self._room_aloft <= 0)
        ]
        if not choices:
            return None
        thirst = 4 if name in SWIMMERS else 1
        weights = [sqrt(each.area) * (thirst if each.kind == "water" else 1) for each in choices]
        footholds = choices[self._weighted(weights)]
        x, y = footholds.any(self._chance)
        if self._picture.is_cluttered((x, y)):
            return None
        return Seat((x, y), y, self._chance.pick(self._suited(footholds.kind, name, pose)))

    def by_a_cover(self, name: str, quarter: int) -> Seat | None:
        if not self._covers[quarter]:
            return None
        cover = self._chance.pick(self._covers[quarter])
        if name in SWIMMERS:
            afloat = self._picture.terrain.at(cover.x, cover.bottom - 4) == "water"
            return self._over(cover, _SURFACING) if afloat else None
        if name in OBJECTS and cover.height < _LOW:
            return self._over(cover, _BEHIND) if self._is_dry(cover.x, cover.bottom - 4) else None
        # Only creatures climb.
        over = name not in OBJECTS and (cover.height < _LOW or self._chance.below(2))
        return self._over(cover, _BEHIND) if over else self._beside(cover)

    def _over(self, cover: Sprite, pose: Pose) -> Seat | None:
        """On a roof, or looking over a top that is wide enough to hide both feet."""
        chance, shape = self._chance, cover.shape
        u = chance.uniform(0.25, 0.75)
        x, y = cover.at(u, shape.cells[int(u * shape.columns) :: shape.columns].find("1") / shape.rows)
        if "roof" in shape.traits and not cover.spares([(x - 4, y + 4), (x + 4, y + 4)]):
            return Seat((x, y + 4), cover.depth + 0.5, pose)
        y += chance.uniform(7, 10)
        if cover.spares([(x - 7, y), (x + 7, y)]):
            return None
        return Seat((x, y), cover.depth - 0.5, pose, flip=x > cover.x, cover=cover, inward=(0, 1))

    def _beside(self, cover: Sprite) -> Seat | None:
        """On the ground just behind it, leaning out."""
        shape, side = cover.shape, self._chance.pick((-1, 1))
        y = cover.bottom - self._chance.uniform(2, 8)
        row = max(0, int(((y - 9 - cover.y) / cover.height + 0.5) * shape.rows))
        cells = shape.cells[row * shape.columns : (row + 1) * shape.columns]
        edge, _ = cover.at((cells.find("1") if side < 0 else cells.rfind("1") + 1) / shape.columns, 0)
        x = edge + (4 if edge > cover.x else -4)
        if not all(self._is_dry(x + step, y) for step in (-5, 0, 5)):
            return None
        return Seat((x, y), y, _PEEPING, flip=x > cover.x, cover=cover, inward=(-1 if x > cover.x else 1, 0))

    def _is_dry(self, x: float, y: float) -> bool:
        return self._picture.terrain.at(x, y) in self._dry

    def _suited(self, kind: str, name: str, only: Pose | None) -> list[Pose]:
        return [pose for pose in self._theme.poses[kind] if name in pose.who and only in (None, pose)]

    def _weighted(self, weights: list[float]) -> int:
        totals = list(accumulate(weights))
        draw = self._chance.uniform(0, totals[-1])
        return next(place for place, total in enumerate(totals) if draw <= total)

    @cached_property
    def _anywhere(self) -> list[list[Footholds]]:
        return self._footholds(polite=False)

    def _footholds(self, *, polite: bool) -> list[list[Footholds]]:
        """For each quarter of the board, those on each terrain."""
        terrain, kinds = self._picture.terrain, self._theme.poses
        whole = [terrain.footholds(kind, *_BERTHS.get(kind, _STANCE), polite=polite) for kind in kinds]
        quarters = [
            (left + 12, max(top + 24, _SKY_FLOOR), left + WIDTH / 2 - 12, top + HEIGHT / 2 - 2)
            for top in (0, HEIGHT / 2)
            for left in (0, WIDTH / 2)
        ]
        return [[part for each in whole if (part := each.within(*bounds)).area] for bounds in quarters]

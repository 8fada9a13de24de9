"""Where a character could be, besides the seats that the scenery offers."""

from math import sqrt

from ...chance import Chance
from .board import HEIGHT, WIDTH, quarter_at
from .cast import Nature
from .picture import Picture, Seat
from .poses import IDLE
from .sprite import Sprite
from .terrain import Footholds
from .theme import Theme

_PEEPING = IDLE._replace(lean=16)
_STANCE = (9, 12)
_BERTHS = {"water": (27, 15), "sky": (27, 15), "ice": (21, 12), "piste": (21, 12)}
_MOST_ALOFT = 4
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
        self._footholds: dict[tuple[int, bool], list[Footholds]] = {}

    def in_the_open(self, nature: Nature, quarter: int, *, polite: bool) -> Seat | None:
        """A spot with a pose to suit its terrain. Lanes and ponds get more than their share of spots."""
        chance, poses = self._chance, self._theme.poses
        choices = [
            (footholds, suited)
            for footholds in self._footholds_in(quarter, polite)
            if (suited := [pose for pose in poses[footholds.kind] if nature in pose.who])
            and not (polite and footholds.kind == "sky" and self._aloft() >= _MOST_ALOFT)
        ]
        weights = [
            sqrt(footholds.area) * (4 if nature is Nature.SWIMMER and footholds.kind == "water" else 1)
            for footholds, _ in choices
        ]
        draw = chance.uniform(0, sum(weights))
        for (footholds, suited), weight in zip(choices, weights, strict=True):
            if (draw := draw - weight) <= 0:
                x, y = footholds.any(chance)
                return Seat((x, y), y, pose=chance.pick(suited))
        return None

    def by_a_cover(self, quarter: int) -> Seat | None:
        if not self._covers[quarter]:
            return None
        cover = self._chance.pick(self._covers[quarter])
        over = cover.height < 26 or self._chance.below(2)
        return self._over(cover) if over else self._beside(cover)

    def _over(self, cover: Sprite) -> Seat | None:
        """On a roof, or looking over a top that is wide enough to hide both feet."""
        chance, shape = self._chance, cover.shape
        u = chance.uniform(0.25, 0.75)
        x, y = cover.at(u, shape.cells[int(u * shape.columns) :: shape.columns].find("1") / shape.rows)
        if "roof" in shape.traits and not cover.spares([(x - 4, y + 4), (x + 4, y + 4)]):
            return Seat((x, y + 4), cover.depth + 0.5)
        y += chance.uniform(7, 10)
        if cover.spares([(x - 7, y), (x + 7, y)]):
            return None
        return Seat((x, y), cover.depth - 0.5, pose=IDLE, flip=x > cover.x)

    def _beside(self, cover: Sprite) -> Seat | None:
        """On the ground just behind it, leaning out."""
        shape, side = cover.shape, self._chance.pick((-1, 1))
        y = cover.bottom - self._chance.uniform(2, 8)
        row = max(0, int(((y - 9 - cover.y) / cover.height + 0.5) * shape.rows))
        cells = shape.cells[row * shape.columns : (row + 1) * shape.columns]
        edge, _ = cover.at((cells.find("1") if side < 0 else cells.rfind("1") + 1) / shape.columns, 0)
        x = edge + (4 if edge > cover.x else -4)
        under = {self._picture.terrain.at(x + step, y) or "" for step in (-5, 0, 5)}
        if any(IDLE not in self._theme.poses.get(kind, ()) for kind in under):
            return None
        return Seat((x, y), y, pose=_PEEPING, flip=x > cover.x)

    def _aloft(self) -> int:
        actors, terrain = self._picture.actors, self._picture.terrain
        return sum(
            actor.body.y < 130 and terrain.at(actor.body.x, actor.body.bottom) == "sky" for actor in actors
        )

    def _footholds_in(self, quarter: int, polite: bool) -> list[Footholds]:
        if (quarter, polite) not in self._footholds:
            left, top = WIDTH / 2 * (quarter % 2), HEIGHT / 2 * (quarter // 2)
            bounds = left + 12, max(top + 24, _SKY_FLOOR), left + WIDTH / 2 - 12, top + HEIGHT / 2 - 2
            terrain = self._picture.terrain
            everywhere = (
                terrain.footholds(kind, *_BERTHS.get(kind, _STANCE), polite=polite).within(*bounds)
                for kind in self._theme.poses
            )
            self._footholds[quarter, polite] = [footholds for footholds in everywhere if footholds.area]
        return self._footholds[quarter, polite]

"""Setting the stage: the ground plan, then vignettes where they fit, then whatever fills the gaps."""

from collections.abc import Callable, Iterable
from itertools import chain, repeat
from math import pi, sin

from ...chance import Chance
from ...work import Work
from ..hunt.stories import Chain, Wish
from .board import HEIGHT, WIDTH
from .cast import CAST, troupe
from .chains import BUBBLE_ROOM, bubble_over, is_lock
from .curves import paced, steering
from .picture import Actor, Picture, Seat
from .poses import IDLE, WATCHING
from .shapes import Point, shape_of
from .sprite import DISTANT, FLAT, Sprite
from .terrain import Bounds, Room
from .theme import Hideout, Patch, Piece, Riders, Role, Row, Scatter, Theme, Thing, Vignette

_BEND = 7
_SMALL = 3000  # A vignette with less area than this waits until the larger ones have their places.
_QUARTERS = [(x, y, x + WIDTH / 2 - 8, y + HEIGHT / 2 - 12) for y in (12, HEIGHT / 2) for x in (8, WIDTH / 2)]


class Stagehand:
    def __init__(self, picture: Picture, struck: frozenset[str], chance: Chance) -> None:
        self._picture = picture
        self._struck = struck
        self._chance = chance
        self._extras: list[Sprite] = []

    def set_stage(self, theme: Theme, chains: Iterable[Chain] = (), *, overgrown: bool = False) -> Work[None]:
        chance = self._chance
        plan, mirrored = chance.pick(theme.plans), bool(chance.below(2))
        bend = _bending(chance, mirrored)
        self._lay(plan.ground, bend)
        yield
        for sprite in self._arrange(plan.pieces, bend, mirrored):
            self._claim(sprite)
        for landmark in theme.landmarks:
            self._tell(landmark)
        yield
        if self._picture.living:
            self._build_hideouts(theme.hideouts)
            self._build_locks(theme, (wish for chain in chains for wish in chain if is_lock(wish)))
            yield
        for vignette in sorted(chance.shuffled(theme.vignettes), key=lambda v: v.width * v.height < _SMALL):
            self._tell(vignette)
            yield
        for scatter in theme.undergrowth + theme.scatter if overgrown else theme.scatter:
            self._scatter(scatter)
            yield
        for extra in self._extras:
            self._picture.admit(Actor(extra, [extra]), spacing=0)

    def _lay(self, ground: Iterable[Patch], move: Callable[[Point], Point]) -> None:
        for patch in ground:
            self._picture.lay(patch, [move(point) for point in steering(patch.points)])

    def _build_hideouts(self, hideouts: Iterable[Hideout]) -> None:
        """Each in a quarter of its own, as far as their terrains allow."""
        quarters = self._chance.shuffled(_QUARTERS)
        for art, kind, dwellers in hideouts:
            for quarter in quarters if art not in self._struck else ():
                if self._build_hideout(Hideout(art, kind, dwellers), quarter):
                    quarters.sort(key=quarter.__eq__)
                    break

    def _build_locks(self, theme: Theme, wishes: Iterable[Wish]) -> None:
        """The drawings that open for a thing of a chain, on any dry land."""
        dry = [kind for kind, poses in theme.poses.items() if IDLE in poses]
        for wish in wishes:
            sites = ((kind, quarter) for kind in dry for quarter in self._chance.shuffled(_QUARTERS))
            for kind, quarter in sites:
                if lock := self._build_hideout(Hideout(wish.who, kind, wish.dwellers), quarter, BUBBLE_ROOM):
                    self._picture.locked[lock] = wish.wants
                    for sprite in bubble_over(lock, wish.wants):
                        sprite.host = lock
                        self._picture.build(sprite)
                    break

    def _build_hideout(self, hideout: Hideout, within: Bounds, headroom: float = 0) -> Sprite | None:
        terrain, shape = self._picture.terrain, shape_of(hideout.art)
        # Its frame has room for its open doors, and nothing may lean in front of them.
        half_x, half_y = shape.width / 2 + 3, (shape.height + headroom) / 2 + 3
        if not (centre := terrain.plot(hideout.terrain, 2 * half_x, 2 * half_y, self._chance, within)):
            return None
        x, y = centre
        terrain.claim(x - half_x, y - half_y, x + half_x, y + half_y)
        terrain.keep_in_view(x - half_x, y - half_y, x + half_x, y + half_y)
        sprite = self._put(hideout.art, (x, y + half_y - 5), 0, bool(self._chance.below(2)))
        self._picture.hideouts.append((sprite, troupe(hideout.dwellers)))
        return sprite

    def _tell(self, vignette: Vignette) -> None:
        terrain = self._picture.terrain
        centre = terrain.plot(vignette.terrain, vignette.width, vignette.height, self._chance)
        if centre is None:
            return
        (x, y), mirrored = centre, bool(self._chance.below(2))

        def move(point: Point) -> Point:
            return x - point[0] if mirrored else x + point[0], y + point[1]

        half_x, half_y = vignette.width / 2, vignette.height / 2
        terrain.claim(x - half_x, y - half_y, x + half_x, y + half_y)
        terrain.keep_in_view(x - half_x + 4, y - half_y + 4, x + half_x - 4, y + half_y - 2)
        self._picture.stories.append(vignette.name)
        self._lay(vignette.ground, move)
        self._arrange(vignette.pieces, move, mirrored)

    def _arrange(self, pieces: Iterable[Piece], move: Callable[[Point], Point], flip: bool) -> list[Sprite]:
        sprites: list[Sprite] = []
        for piece in pieces:
            match piece:
                case Thing(_, x, y, size, lift) if art := self._choose(piece.art):
                    sprites.append(self._put(art, move((x, y)), size, piece.flip != flip, lift, piece.riders))
                case Role(x, y, pose):
                    x, y = move((x, y))
                    self._picture.seats.append(Seat((x, y - piece.lift), y, pose, flip=piece.flip != flip))
                    self._picture.terrain.claim(x - 15, y - piece.lift - 21, x + 15, y - piece.lift + 9)
                case Row():
                    sprites += self._line_up(piece, [move(point) for point in steering(piece.points)], flip)
        return sprites

    def _line_up(self, row: Row, points: list[Point], flip: bool) -> Iterable[Sprite]:
        chance, terrain = self._chance, self._picture.terrain
        for x, y in paced(points, row.step):
            x, y = x + chance.uniform(-row.loose, row.loose), y + chance.uniform(-row.loose, row.loose)
            if art := self._choose(row.art):
                size = (row.size or shape_of(art).width) * (chance.uniform(0.85, 1.15) if row.loose else 1)
                if not row.on or all(terrain.at(x + side * size, y) == row.on for side in (-0.4, 0, 0.4)):
                    yield self._put(art, (x, y), size, flip)

    def _scatter(self, scatter: Scatter) -> None:
        chance, terrain = self._chance, self._picture.terrain
        for _ in range(scatter.most):
            if not (art := self._choose(scatter.art)):
                return
            shape = shape_of(art)
            size = (scatter.size or shape.width) * chance.uniform(0.85, 1.12)
            # Crowns may overlap, as in a wood; walls may not.
            house, tall = "house" in shape.traits, size * shape.height / shape.width
            width, height = (size, tall * 0.8) if house else (size * 0.6, tall * 0.5 + 3)
            centre = terrain.gap(
                scatter.terrain, Room(width, height, tall * 0.85 - height), scatter.beside, chance
            )
            if centre is None:
                continue
            x, y = centre
            terrain.claim(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            if house or not shape.traits:
                terrain.keep_in_view(x - width / 2, y - height / 2, x + width / 2, y + height / 2 - 6)
            self._put(art, (x, y + height / 2 - 3), size, bool(chance.below(2)))

    def _choose(self, art: str) -> str | None:
        allowed = [name for name in art.split() if name not in self._struck]
        return self._chance.pick(allowed) if allowed else None

    def _put(
        self, art: str, at: Point, size: float, flip: bool, lift: float = 0, riders: Riders = ()
    ) -> Sprite:
        picture, (x, y) = self._picture, at
        sprite = Sprite(art, size, flip=flip).stand((x, y - lift))
        shape = sprite.shape
        sprite.depth = DISTANT if "distant" in shape.traits else FLAT if "flat" in shape.traits else y
        sprite.colour = self._chance.pick(shape.colours) if shape.colours else ""
        sprite.shadow = None if lift or "airy" in shape.traits else y
        if art in CAST:
            self._extras.append(sprite)
        else:
            picture.build(sprite)
        if "opens" not in shape.traits:
            poses = chain(map(WATCHING.by, riders), repeat(WATCHING))
            picture.seats += [Seat(sprite.at(u, v), y + 0.5, next(poses), rim) for u, v, rim in shape.seats]
        return sprite

    def _claim(self, sprite: Sprite) -> None:
        terrain, left, right = self._picture.terrain, sprite.left + 3, sprite.right - 3
        traits = sprite.shape.traits
        if {"house", "landmark"}.intersection(traits) or sprite.shape.seats:
            terrain.claim(left, sprite.top + 6, right, sprite.bottom + 3)
            terrain.keep_in_view(left, sprite.top + 3, right, sprite.bottom - 3)
        elif sprite.depth > FLAT and "soft" not in traits:
            terrain.claim(left, sprite.top + sprite.height / 4, right, sprite.bottom + 3)


def _bending(chance: Chance, mirrored: bool) -> Callable[[Point], Point]:
    """A gentle wave over the whole plan, so that bridges stay on their rivers."""
    across, down = chance.uniform(0, 2 * pi), chance.uniform(0, 2 * pi)

    def bend(point: Point) -> Point:
        x, y = point
        strength = _BEND * min(1, max(0, (y - 90) / 120))  # The horizon stays level.
        x, y = x + strength * sin(y / 75 + across), y + strength * sin(x / 85 + down)
        return WIDTH - x if mirrored else x, y

    return bend

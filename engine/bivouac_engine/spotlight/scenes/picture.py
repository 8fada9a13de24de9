"""A picture in the making. It lets nothing in that would hide a character too much."""

from collections import defaultdict
from math import dist
from typing import NamedTuple

from .cast import CAST
from .poses import IDLE, Pose
from .shapes import Point
from .sprite import FLAT, Sprite
from .terrain import Terrain
from .theme import Patch

# The promise is 55% of real pixels; the rest allows for outlines and for counting by points.
_LEAST_SHOWN = 0.7
# Close enough together that not even the neck of a guitar passes between them.
_FACE = [(x * 0.048, y * 0.048) for x in range(-2, 3) for y in range(-2, 3) if abs(x * y) < 4]
_DECOY_FACE = [(0, 0), (-0.08, 0), (0.08, 0)]
_TWIN_GAP = 44
_LOW_BANK = 3
_BUCKET = 48


class Exposure(NamedTuple):
    """The share of a character that scenery and other characters may hide. Its own hat does not count."""

    least_covered: float = 0
    most_covered: float = 1


FAIR = Exposure()
DEEP = Exposure(least_covered=0.18)
CLEAR = Exposure(most_covered=0)


class Seat(NamedTuple):
    """A place made for a character."""

    at: Point
    depth: float
    pose: Pose
    rim: bool = False
    flip: bool | None = None
    scale: float = 1
    cover: Sprite | None = None
    """What it peeps from behind."""
    inward: Point = (0, 0)
    """The way to go to be further behind that."""
    hideout: Sprite | None = None
    """What it is shut in."""


class Actor:
    """A character with what it wears and rides, and the points of it that still show."""

    def __init__(
        self, body: Sprite, sprites: list[Sprite], pose: Pose = IDLE, hideout: Sprite | None = None
    ) -> None:
        self.body = body
        self.sprites = sprites
        self.pose = pose
        self.hideout = hideout
        self.wants: str | None = None
        self.face: list[Point] = []
        self.shown: list[Point] = []
        self.least = 0.0


def _bucket_at(x: float, y: float) -> int:
    return int(y // _BUCKET) * 64 + int(x // _BUCKET)


def _buckets(sprite: Sprite) -> list[int]:
    columns = range(int(sprite.left // _BUCKET), int(sprite.right // _BUCKET) + 1)
    rows = range(int(sprite.top // _BUCKET), int(sprite.bottom // _BUCKET) + 1)
    return [row * 64 + column for row in rows for column in columns]


class Picture:
    def __init__(self, *, living: bool = False) -> None:
        self.living = living
        """It has hideouts, and answers a touch."""
        self.terrain = Terrain()
        self.ground: list[tuple[Patch, list[Point]]] = []
        self.stories: list[str] = []
        self.scenery: list[Sprite] = []
        self.seats: list[Seat] = []
        self.hideouts: list[tuple[Sprite, frozenset[str]]] = []
        """Each with those who might be in it."""
        self.locked: dict[Sprite, str] = {}
        """Those of the hideouts that open only for a thing of a chain, each with that thing."""
        self.twinkles: list[Point] = []
        """They show in the dark."""
        self.actors: list[Actor] = []
        self._sprites_in: defaultdict[int, list[Sprite]] = defaultdict(list)
        self._actors_in: defaultdict[int, list[Actor]] = defaultdict(list)
        self._places: defaultdict[str, list[Point]] = defaultdict(list)

    def lay(self, patch: Patch, points: list[Point]) -> None:
        self.ground.append((patch, points))
        if (wall := max(coat.drop for coat in patch.surface.coats)) > _LOW_BANK:
            self.terrain.paint("wall", [(x, y + wall) for x, y in points], patch.width)
        if patch.surface.terrain:
            self.terrain.paint(patch.surface.terrain, points, patch.width)

    def build(self, sprite: Sprite) -> None:
        """Add scenery. All of it comes before the first character."""
        self.scenery.append(sprite)
        if sprite.depth > FLAT:
            self._index(sprite)

    def riders_of(self, ride: str) -> int:
        return sum(actor.pose.ride == ride for actor in self.actors)

    def is_taken(self, feet: Point, spacing: float) -> bool:
        """A quick look, to save dressing a character for a place that `admit` would refuse."""
        here = feet[0], feet[1] - 10
        near = self._actors_in[_bucket_at(*here)]
        return any(dist(here, (actor.body.x, actor.body.y)) < 22 * spacing for actor in near)

    def is_cluttered(self, feet: Point) -> bool:
        """Whether something already stands on this spot: a barrel, or a fire."""
        x, y = feet
        return any(
            sprite.left < x < sprite.right
            and -5 < y - sprite.bottom < 7
            and "soft" not in sprite.shape.traits
            for sprite in self._sprites_in[_bucket_at(x, y - 6)]
        )

    def admit(
        self, actor: Actor, *, spacing: float, exposure: Exposure = FAIR, counted: bool = False
    ) -> bool:
        """Add a character, if it shows enough of itself and leaves the others showing enough.

        A `spacing` of 1 keeps it a body's width from the others. A `counted` one is a target's copy.
        """
        body = actor.body
        doors = (hideout for hideout, _ in self.hideouts if hideout is not actor.hideout)
        if any(_is_in_the_way(sprite, hideout) for hideout in doors for sprite in actor.sprites):
            return False
        near = self._actors_near(actor.sprites)
        if self._jostles(body, near, spacing) or not self._shows(actor, exposure, counted):
            return False
        left_showing = []
        for other in near:
            covers = [s for s in actor.sprites if s.depth >= other.body.depth and s.overlaps(other.body)]
            shown = _showing(other, other.shown, covers)
            if shown is None:
                return False
            left_showing.append(shown)
        for other, shown in zip(near, left_showing, strict=True):
            other.shown = shown
        self.actors.append(actor)
        self._places[body.art].append((body.x, body.y))
        for bucket in _buckets(body):
            self._actors_in[bucket].append(actor)
        for sprite in actor.sprites:
            self._index(sprite)
        return True

    def _index(self, sprite: Sprite) -> None:
        for bucket in _buckets(sprite):
            self._sprites_in[bucket].append(sprite)

    def _actors_near(self, sprites: list[Sprite]) -> list[Actor]:
        buckets = dict.fromkeys(bucket for sprite in sprites for bucket in _buckets(sprite))
        return list(dict.fromkeys(actor for bucket in buckets for actor in self._actors_in[bucket]))

    def _jostles(self, body: Sprite, near: list[Actor], spacing: float) -> bool:
        here = body.x, body.y
        return any(
            dist(here, (other.body.x, other.body.y)) < spacing * (body.width + other.body.width) / 2
            for other in near
        ) or any(dist(here, there) < spacing * _TWIN_GAP for there in self._places[body.art])

    def _shows(self, actor: Actor, exposure: Exposure, counted: bool) -> bool:
        body = actor.body
        u, v = CAST[body.art].face
        face = _FACE if counted else _DECOY_FACE
        actor.face = body.spread([(u + across, v + down) for across, down in face])
        if len(actor.face) < len(face):
            return False
        around = dict.fromkeys(sprite for bucket in _buckets(body) for sprite in self._sprites_in[bucket])
        gear, covers = (
            [s for s in sprites if s.depth > body.depth and s.overlaps(body)]
            for sprites in (actor.sprites, around)
        )
        points = body.shape.points if counted else body.shape.points[2::5]
        dressed = _showing(actor, body.spread(points), gear) or []
        actor.least = max(_LEAST_SHOWN * len(points), len(dressed) - exposure.most_covered * len(points))
        actor.shown = _showing(actor, dressed, covers) or []
        return bool(actor.shown) and len(dressed) - len(actor.shown) >= exposure.least_covered * len(points)


def _is_in_the_way(sprite: Sprite, hideout: Sprite) -> bool:
    """Of its doors, which may swing anywhere in its frame."""
    across, down = abs(sprite.x - hideout.x), abs(sprite.y - hideout.y)
    return across < (hideout.width + sprite.width) / 2 - 3 and down < (hideout.height + sprite.height) / 2 - 3


def _showing(actor: Actor, points: list[Point], covers: list[Sprite]) -> list[Point] | None:
    """The points that the covers leave in sight, or None if they hide the face or too much else."""
    if any(len(cover.spares(actor.face)) < len(actor.face) for cover in covers):
        return None
    for cover in covers:
        points = cover.spares(points)
    return points if len(points) >= actor.least else None

"""Peopling the stage: the cards' copies, each in its quadrant, among decoys."""

from collections import Counter
from typing import NamedTuple

from ...chance import Chance
from ...work import Work
from .board import HEIGHT, WIDTH, quarter_at
from .cast import CAST, Nature, look_alikes
from .catalogue import LATEST
from .costume import dress
from .picture import Picture, Seat
from .poses import IDLE, Pose
from .shapes import Point
from .sprite import Sprite
from .theme import Theme

_CROWD = 96
_FULL_QUARTER = 20
_BORDER = 3
_IN_FRONT = 2 * HEIGHT


class Copy(NamedTuple):
    target: str
    quarter: int


class Director:
    def __init__(self, picture: Picture, theme: Theme, struck: frozenset[str], chance: Chance) -> None:
        self._picture = picture
        self._theme = theme
        self._struck = struck
        self._chance = chance
        self._covers: list[list[Sprite]] = [[], [], [], []]
        for sprite in picture.scenery:
            if {"cover", "roof"}.intersection(sprite.shape.traits):
                self._covers[quarter_at(sprite.x, sprite.y)].append(sprite)

    def cast(self, copies: list[Copy]) -> Work[bool]:
        """Whether every copy found a fair place."""
        chance = self._chance
        load = Counter(copy.quarter for copy in copies)
        decoys = self._decoys(list(dict.fromkeys(copy.target for copy in copies)))
        waiting = chance.shuffled(copies)
        # Stories are cast first, or passers-by would be standing in their way.
        for seat in sorted(chance.shuffled(self._picture.seats), key=lambda seat: seat.pose is None):
            quarter = quarter_at(*seat.at)
            copy = next((copy for copy in waiting if copy.quarter == quarter), None)
            crowded = load[quarter] > _FULL_QUARTER
            if copy and (crowded or chance.below(3) == 0) and self._seat(copy.target, seat, quarter):
                waiting.remove(copy)
            elif not crowded:
                any(self._seat(chance.pick(decoys), seat) for _ in range(4))
            yield
        for copy in waiting:
            if not (yield from self._hide(copy, crowded=load[copy.quarter] > _FULL_QUARTER)):
                return False
        for name in (decoys * 2)[: max(12, _CROWD - len(self._picture.actors))]:
            any(self._stroll(name, self._lonely_spot()) for _ in range(3))
            yield
        return True

    def _decoys(self, targets: list[str]) -> list[str]:
        """Look-alikes, locals and a few strangers. Most come several times, as targets do."""
        chance = self._chance
        alike = [name for target in targets for name in chance.sample(look_alikes(target), 3)]
        strangers = chance.sample(LATEST.targets, 8 if targets else 40)
        names = alike * 2 + self._theme.locals.split() * 2 + strangers
        return chance.shuffled(name for name in names if name not in self._struck)

    def _hide(self, copy: Copy, *, crowded: bool) -> Work[bool]:
        """Try the nicest places first, then any place at all."""
        chance, (name, quarter) = self._chance, copy
        shy = CAST[name].nature is not Nature.SWIMMER and chance.below(5) < 3
        for attempt in range(600):
            spacing = 0.7 if crowded or attempt > 50 else 1.0
            if shy and attempt < 16 and self._covers[quarter]:
                seat = self._by(chance.pick(self._covers[quarter]))
                placed = seat is not None and self._seat(name, seat, quarter)
            else:
                placed = self._stroll(name, self._spot(quarter), quarter, spacing, in_front=attempt > 120)
            if placed:
                return True
            if attempt % 8 == 0:
                yield
        return False

    def _spot(self, quarter: int) -> Point:
        x, y = self._chance.uniform(14, WIDTH / 2 - 14), self._chance.uniform(28, HEIGHT / 2 - 3)
        return x + WIDTH / 2 * (quarter % 2), y + HEIGHT / 2 * (quarter // 2)

    def _lonely_spot(self) -> Point:
        spots = [(self._chance.uniform(14, WIDTH - 14), self._chance.uniform(50, HEIGHT)) for _ in range(3)]
        return max(spots, key=lambda spot: self._picture.elbow_room(spot[0], spot[1] - 12))

    def _by(self, cover: Sprite) -> Seat | None:
        """A place to peep from: over a roof or a bush, or round the side of a tree."""
        chance, shape = self._chance, cover.shape
        u = chance.uniform(shape.left + 0.08, shape.right - 0.08)
        row = shape.cells[int(u * shape.columns) :: shape.columns].find("1")
        x, y = cover.at(u, row / shape.rows)
        if row < 0 or cover.spares([(x, y + 6)]):
            return None
        flip = x > cover.x
        if "roof" in shape.traits and abs(u - 0.5) < 0.25:
            return Seat((x, y + 3), cover.depth + 0.5)
        return Seat((x, y + chance.uniform(6, 9)), cover.depth - 0.5, pose=IDLE._replace(lean=14), flip=flip)

    def _stroll(
        self, name: str, at: Point, quarter: int | None = None, spacing: float = 1, *, in_front: bool = False
    ) -> bool:
        (x, y), terrain = at, self._picture.terrain
        kind = terrain.at(x, y)
        poses = [pose for pose in self._theme.poses.get(kind or "", ()) if CAST[name].nature in pose.who]
        if not poses or (spacing == 1 and self._picture.elbow_room(x, y - 12) < 22):
            return False
        pose = self._chance.pick(poses)
        reach = 15 if pose.ride else 6
        if any(terrain.at(x + side, y - 4) != kind for side in (-reach, reach)):
            return False
        return self._seat(name, Seat(at, y + _IN_FRONT * in_front, pose=pose), quarter, spacing)

    def _seat(self, name: str, seat: Seat, quarter: int | None = None, spacing: float = 0.8) -> bool:
        pose = seat.pose or IDLE
        if CAST[name].nature not in pose.who and (seat.pose or not seat.rim):
            return False
        if not (fitted := self._fit(pose)):
            return False
        actor = dress(name, fitted, seat, self._chance)
        return _inside(actor.body, quarter) and self._picture.admit(
            actor, spacing=spacing, counted=quarter is not None
        )

    def _fit(self, pose: Pose) -> Pose | None:
        """Choose the pose's gear; None if some of it could only be taken for a target."""
        hat = pose.hat if pose.hat is not None else self._theme.hats if self._chance.below(5) < 2 else ""
        chosen = []
        for art in (pose.ride, hat, pose.holds, pose.above):
            allowed = [name for name in art.split() if name not in self._struck]
            if art and not allowed:
                return None
            chosen.append(self._chance.pick(allowed) if allowed else "")
        return pose._replace(ride=chosen[0], hat=chosen[1], holds=chosen[2], above=chosen[3])


def _inside(body: Sprite, quarter: int | None) -> bool:
    """Whether it is wholly in a quarter of the board, or for None anywhere on the board."""
    left, top, right, bottom = body.left - _BORDER, body.top - _BORDER, body.right + _BORDER, body.bottom + 1
    on_board = left > 0 and top > 0 and right < WIDTH and bottom < HEIGHT
    return on_board and (quarter is None or quarter_at(left, top) == quarter_at(right, bottom + 2) == quarter)

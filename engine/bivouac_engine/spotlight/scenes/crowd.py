"""Peopling the stage: the cards' copies, each in its quadrant, among decoys."""

from typing import NamedTuple

from ...chance import Chance
from ...work import Work
from .board import HEIGHT, WIDTH, quarter_at
from .cast import CAST, Nature, look_alikes
from .catalogue import LATEST
from .costume import dress
from .picture import Picture, Seat
from .places import Places
from .poses import IDLE, Pose
from .sprite import Sprite
from .theme import Theme

_CROWD = 92
_FEWEST_STROLLERS = 14
_FULL_QUARTER = 20
_BORDER = 3
_IN_FRONT = 2 * HEIGHT


class Copy(NamedTuple):
    target: str
    quarter: int


class Director:
    def __init__(self, picture: Picture, theme: Theme, struck: frozenset[str], chance: Chance) -> None:
        self._picture = picture
        self._places = Places(picture, theme, chance)
        self._theme = theme
        self._struck = struck
        self._chance = chance

    def cast(self, copies: list[Copy]) -> Work[bool]:
        """Whether every copy found a fair place."""
        chance = self._chance
        crowded = [sum(copy.quarter == quarter for copy in copies) > _FULL_QUARTER for quarter in range(4)]
        decoys = self._decoys(list(dict.fromkeys(copy.target for copy in copies)))
        creatures = [name for name in decoys if CAST[name].nature is not Nature.OBJECT]
        waiting = chance.shuffled(copies)
        # Stories are cast first, or passers-by would be standing in their way.
        for seat in sorted(chance.shuffled(self._picture.seats), key=lambda seat: seat.pose is None):
            quarter = quarter_at(*seat.at)
            here = [copy for copy in waiting if copy.quarter == quarter]
            copy = chance.pick(here) if here else None
            if copy and (crowded[quarter] or chance.below(5) < 2) and self._seat(copy.target, seat, quarter):
                waiting.remove(copy)
            elif not crowded[quarter]:
                any(self._seat(chance.pick(creatures), seat, spacing=0.7) for _ in range(6))
            yield
        for copy in waiting:
            if not (yield from self._hide(copy, crowded=crowded[copy.quarter])):
                return False
        for name in (decoys * 2)[: max(_FEWEST_STROLLERS, _CROWD - len(self._picture.actors))]:
            any(self._stroll(name) for _ in range(7))
            yield
        return True

    def _decoys(self, targets: list[str]) -> list[str]:
        """Look-alikes, locals and a few strangers. Most come several times, as targets do."""
        chance = self._chance
        alike = [name for target in targets for name in chance.sample(look_alikes(target), 3)]
        strangers = chance.sample(LATEST.targets, 8 if targets else 40)
        names = alike * 3 + self._theme.locals.split() * 2 + strangers
        return chance.shuffled(name for name in names if name not in self._struck)

    def _hide(self, copy: Copy, *, crowded: bool) -> Work[bool]:
        """Try the nicest places first, then tighter ones, then in front of the scenery."""
        name, quarter = copy
        shy = self._is_shy(name)
        for attempt in range(600):
            if shy and attempt < 20:
                seat = self._places.by_a_cover(quarter)
            else:
                seat = self._places.in_the_open(CAST[name].nature, quarter, polite=attempt < 50)
            if seat and attempt > 120:
                seat = seat._replace(depth=seat.depth + _IN_FRONT)
            if seat and self._seat(name, seat, quarter, spacing=0.7 if crowded or attempt > 80 else 1.1):
                return True
            if attempt % 8 == 0:
                yield
        return False

    def _stroll(self, name: str) -> bool:
        places, quarter = self._places, self._places.roomy_quarter()
        if self._is_shy(name):
            seat = places.by_a_cover(quarter)
        else:
            seat = places.in_the_open(CAST[name].nature, quarter, polite=True)
        return seat is not None and self._seat(name, seat, spacing=1.1)

    def _is_shy(self, name: str) -> bool:
        return CAST[name].nature is not Nature.SWIMMER and self._chance.below(2) == 0

    def _seat(self, name: str, seat: Seat, quarter: int | None = None, spacing: float = 0.8) -> bool:
        pose = seat.pose or IDLE
        if CAST[name].nature not in pose.who and (seat.pose or not seat.rim):
            return False
        if self._picture.is_taken(seat.at, spacing) or not (fitted := self._fit(pose)):
            return False
        actor = dress(name, fitted, seat, self._chance)
        if not _inside(actor.body, quarter) or any(sprite.top < 0 for sprite in actor.sprites):
            return False
        admitted = self._picture.admit(actor, spacing=spacing, counted=quarter is not None)
        if admitted:
            self._places.take(seat)
        return admitted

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

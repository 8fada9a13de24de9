"""Peopling the stage: the cards' copies, each in its quadrant, among decoys."""

from collections.abc import Iterator
from typing import NamedTuple

from ...work import Work
from .board import HEIGHT, quarter_at
from .cast import look_alikes
from .catalogue import LATEST
from .picture import DEEP, FAIR, Exposure
from .poses import Pose
from .usher import Usher

_FEWEST_STROLLERS = 14
_FULL_QUARTER = 20
_IN_FRONT = 2 * HEIGHT


class Copy(NamedTuple):
    target: str
    quarter: int


class Crowd(NamedTuple):
    """How a board is peopled. Copies and decoys hide alike, so that hiding gives nothing away."""

    size: int
    alike: int
    """How many kinds of look-alike each target gets."""
    alike_weight: int
    """How often each is drawn as a decoy, against twice for a local and once for a stranger."""
    strangers: int
    starring: float
    """The chance that a role is offered to a copy."""
    shy: float
    """The chance that a character looks for something to hide behind."""
    patience: int
    """How many covers it tries."""
    hiding: Exposure
    overgrown: bool = False
    """The theme's undergrowth is laid too."""


PRINTED = Crowd(92, alike=3, alike_weight=3, strangers=8, starring=0.4, shy=0.5, patience=5, hiding=FAIR)
OWL_EYED = Crowd(
    140, alike=5, alike_weight=14, strangers=0, starring=0.12, shy=1, patience=16, hiding=DEEP, overgrown=True
)
TO_EXPLORE = PRINTED._replace(strangers=30)
TO_HUNT_IN = TO_EXPLORE._replace(size=68, shy=0.3)
BY_THE_HOUR = (
    PRINTED._replace(size=64, alike=1, shy=0.15),
    PRINTED._replace(size=78, alike=2, shy=0.3),
    PRINTED._replace(alike_weight=5),
    PRINTED._replace(size=104, alike=4, alike_weight=8, shy=0.7),
    OWL_EYED._replace(size=116, alike_weight=16, shy=0.8, hiding=FAIR),
    OWL_EYED._replace(size=128, alike_weight=20),
    OWL_EYED._replace(alike_weight=24),
)
"""The boards of a night watch."""


class Director:
    def __init__(self, usher: Usher, crowd: Crowd) -> None:
        self._usher = usher
        self._places = usher.places
        self._chance = usher.chance
        self._crowd = crowd
        self._to_mimic: list[Pose] = []
        """The poses of the copies that ride or hold something, outside the stories."""

    def cast(self, copies: list[Copy]) -> Work[bool]:
        """Whether every copy found a fair place."""
        chance, picture = self._chance, self._usher.picture
        crowded = [sum(copy.quarter == quarter for copy in copies) > _FULL_QUARTER for quarter in range(4)]
        decoys = self._decoys(list(dict.fromkeys(copy.target for copy in copies)))
        waiting = chance.shuffled(copies)
        # Stories are cast first, or passers-by would be standing in their way.
        for seat in chance.shuffled(picture.seats):
            quarter = quarter_at(*seat.at)
            suited = [copy for copy in waiting if copy.quarter == quarter and copy.target in seat.pose.who]
            offered = suited and (crowded[quarter] or chance.uniform() < self._crowd.starring)
            if offered and self._usher.seat(suited[0].target, seat, quarter, spacing=0.8):
                waiting.remove(suited[0])
            elif not crowded[quarter]:
                any(
                    self._usher.seat(name, seat, spacing=0.7)
                    for name in self._understudies(seat.pose, decoys, 4)
                )
            yield
        for copy in waiting:
            if not (yield from self._hide(copy, crowded=crowded[copy.quarter])):
                return False
        self._places.open_the_sky()
        for pose in self._to_mimic:
            self._mimic(pose, decoys)
            yield
        for name in (decoys * 2)[: max(_FEWEST_STROLLERS, self._crowd.size - len(picture.actors))]:
            self._stroll(name)
            yield
        return True

    def _decoys(self, targets: list[str]) -> list[str]:
        """Look-alikes, locals and a few strangers. Most come several times, as targets do."""
        chance, crowd = self._chance, self._crowd
        alike = [name for target in targets for name in chance.shuffled(look_alikes(target))[: crowd.alike]]
        strangers = chance.sample(LATEST.targets, crowd.strangers)
        names = alike * crowd.alike_weight + self._usher.theme.locals.split() * 2 + strangers
        return chance.shuffled(name for name in names if name not in self._usher.struck)

    def _understudies(self, pose: Pose, decoys: list[str], count: int) -> Iterator[str]:
        """Decoys that a pose suits, or else anyone that it was written for."""
        names = [name for name in decoys if name in pose.who] or sorted(pose.who - self._usher.struck)
        return (self._chance.pick(names) for _ in range(count if names else 0))

    def _mimic(self, pose: Pose, decoys: list[str]) -> None:
        """Put a decoy in a copy's pose, or every bathtub would hold a dolphin."""
        for name in self._understudies(pose, decoys, 12):
            seat = self._places.in_the_open(name, self._places.roomy_quarter(), polite=True, pose=pose)
            if seat and self._usher.seat(name, seat, spacing=0.8):
                return

    def _hide(self, copy: Copy, *, crowded: bool) -> Work[bool]:
        """Try the nicest places first, then tighter ones, then in front of the scenery."""
        name, quarter = copy
        if self._chance.uniform() < self._crowd.shy:
            for _ in range(4):
                if self._peep(name, quarter, counted=True, spacing=0.7 if crowded else 0.9):
                    return True
                yield
        for attempt in range(600):
            seat = self._places.in_the_open(name, quarter, polite=attempt < 40)
            if seat and attempt > 110:
                seat = seat._replace(depth=seat.depth + _IN_FRONT)
            if seat and self._usher.seat(
                name, seat, quarter, spacing=0.7 if crowded or attempt > 70 else 1.1
            ):
                self._to_mimic += [seat.pose] if seat.pose.ride or seat.pose.holds else []
                return True
            if attempt % 8 == 0:
                yield
        return False

    def _stroll(self, name: str) -> None:
        shy = self._chance.uniform() < self._crowd.shy
        if shy and self._peep(name, self._places.roomy_quarter(), counted=False, spacing=0.9):
            return
        for _ in range(5):
            seat = self._places.in_the_open(name, self._places.roomy_quarter(), polite=True)
            if seat and self._usher.seat(name, seat, spacing=1.1):
                return

    def _peep(self, name: str, quarter: int, *, counted: bool, spacing: float) -> bool:
        seats = (self._places.by_a_cover(name, quarter) for _ in range(self._crowd.patience))
        within, hiding = quarter if counted else None, self._crowd.hiding
        return any(
            self._usher.seat(name, seat, within, spacing=spacing, exposure=hiding) for seat in seats if seat
        )

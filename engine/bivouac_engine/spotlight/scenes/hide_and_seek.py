"""Peopling a living picture: a hunt's things, far apart, and whoever is in the hideouts."""

from collections.abc import Sequence
from math import dist

from ...work import Work
from .board import HEIGHT, WIDTH, Sought, quarter_at
from .picture import CLEAR, Seat
from .poses import Pose
from .shapes import Point
from .sprite import Sprite
from .usher import Usher

_APART = 120
_EDGE = 28
_LARGER = 1.2
_UPRIGHT = 16


def hide_and_seek(usher: Usher, sought: Sequence[Sought]) -> Work[bool]:
    """Whether everything sought found a place. Each quarter of the board gets at least one."""
    chance = usher.chance
    vacant = dict(chance.shuffled(usher.picture.hideouts))
    places: list[Point] = []
    for name, hidden in sorted(sought, key=lambda thing: not thing.hidden):
        if hidden:
            unlocked = (each for each in vacant if each not in usher.picture.locked)
            hideout = next((each for each in unlocked if _shut_in(usher, name, each)), None)
            if hideout is None:
                return False
            del vacant[hideout]
            places.append((hideout.x, hideout.y))
        elif place := (yield from _show(usher, name, places)):
            places.append(place)
        else:
            return False
    for hideout, dwellers in vacant.items():
        any(_shut_in(usher, name, hideout) for name in chance.shuffled(sorted(dwellers - usher.struck)))
        yield
    return True


def _shut_in(usher: Usher, name: str, hideout: Sprite) -> bool:
    u, v, rim = hideout.shape.seats[0]
    seat = Seat(hideout.at(u, v), hideout.depth + 0.5, Pose(hat="").by(name), rim, hideout=hideout)
    return bool(usher.seat(name, seat, spacing=0.7, exposure=CLEAR))


def _show(usher: Usher, name: str, others: list[Point]) -> Work[Point | None]:
    """Large, upright and bare-headed, so that it looks like its sticker."""
    taken = {quarter_at(*other) for other in others}
    quarters = [quarter for quarter in range(4) if quarter not in taken] or range(4)
    for attempt in range(200):
        quarter = usher.chance.pick(quarters)
        seat = usher.places.in_the_open(name, quarter, polite=True)
        if seat and _is_fit_to_show(seat, others):
            seat = seat._replace(pose=seat.pose._replace(hat="", holds=""), scale=_LARGER)
            if actor := usher.seat(name, seat, quarter, spacing=1.1, exposure=CLEAR):
                return actor.body.x, actor.body.y
        if attempt % 8 == 0:
            yield
    return None


def _is_fit_to_show(seat: Seat, others: list[Point]) -> bool:
    x, y = seat.at
    inland = _EDGE < x < WIDTH - _EDGE and y < HEIGHT - _EDGE
    return (
        inland and abs(seat.pose.lean) <= _UPRIGHT and all(dist(seat.at, other) > _APART for other in others)
    )

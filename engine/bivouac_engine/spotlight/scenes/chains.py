"""Laying out a living picture's chains: who wants what, in a bubble, and the thing that starts each."""

from collections.abc import Iterable, Iterator
from math import dist

from ...work import Work
from ..hunt.stories import Chain, Wish, gave, took
from .board import HEIGHT, WIDTH, quarter_at
from .cast import CAST, SWIMMERS
from .costume import dress, worn_by
from .picture import CLEAR, Actor, Seat
from .poses import ASLEEP, IDLE, SWIMMING, Pose
from .sprite import Sprite
from .usher import Usher

BUBBLE = "bubble"
BUBBLE_ROOM = 24
"""How far a bubble rises over whoever has the wish."""
_IN_BUBBLE, _BESIDE = 17, 17
_OVER_ALL = 4 * HEIGHT
_EDGE = 30
_SEARCHED_FOR = 110
"""How far a chain's first thing lies from whoever wants it, at least."""
_TRIES = 120
_BARE = Pose(hat="")
_NAPPING = ASLEEP._replace(above="", lean=-12)


def is_lock(wish: Wish) -> bool:
    """Whether it is a drawing's, and not a character's."""
    return wish.who.split()[0] not in CAST


def cast_chains(chains: Iterable[Chain], struck: frozenset[str]) -> tuple[Chain, ...]:
    """The same, each wish with the first of its characters that can't be taken for something sought."""

    def settled(wish: Wish) -> Wish:
        return wish._replace(who=next(name for name in wish.who.split() if name not in struck))

    return tuple(tuple(map(settled, chain)) for chain in chains)


def bubble_over(wisher: Sprite, thing: str) -> list[Sprite]:
    bubble = Sprite(BUBBLE).stand((wisher.x, wisher.top + 3))
    wish = Sprite(thing, _IN_BUBBLE).pin(0.5, 0.5, bubble.at(0.5, 0.42))
    for layer, sprite in enumerate((bubble, wish)):
        sprite.depth, sprite.until = _OVER_ALL + layer, gave(thing)
    return [bubble, wish]


def lay_chains(usher: Usher, chains: Iterable[Chain]) -> Work[bool]:
    """Whether every link of every chain found a place."""
    locks = {wants: lock for lock, wants in usher.picture.locked.items()}
    for chain in chains:
        wishers = []
        for wish, following in zip(chain, [*chain[1:], None], strict=True):
            gift = following.wants if following else None
            wishers.append(locks.get(wish.wants) if is_lock(wish) else _seat_wisher(usher, wish, gift))
            yield
        if not (wishers[0] and all(wishers) and _drop(usher, chain[0].wants, wishers[0])):
            return False
    return True


def clear_seats(usher: Usher, like: Pose = IDLE) -> Iterator[Seat]:
    """Places in the open and well within the board, on the terrains of this pose."""
    for _ in range(_TRIES):
        seat = usher.places.in_the_open(min(like.who), usher.places.roomy_quarter(), polite=True, pose=like)
        if seat and _EDGE < seat.at[0] < WIDTH - _EDGE and seat.at[1] < HEIGHT - _EDGE:
            yield seat


def _seat_wisher(usher: Usher, wish: Wish, gift: str | None) -> Sprite | None:
    swims = wish.who in SWIMMERS
    pose = _NAPPING if wish.asleep else _BARE._replace(ride=SWIMMING.ride if swims else "")
    for seat in clear_seats(usher, SWIMMING if swims else IDLE):
        actor = dress(wish.who, pose, seat._replace(scale=1.1), usher.chance)
        _trim(actor, wish, gift)
        if usher.admit(actor, seat, None, spacing=1.3, exposure=CLEAR):
            return actor.body
    return None


def _trim(actor: Actor, wish: Wish, gift: str | None) -> None:
    """Add what it has before its wish is granted, and what it has after."""
    body = actor.body

    def beside(art: str) -> Sprite:
        x = body.right + 4 if body.flip else body.left - 4
        return Sprite(art, _BESIDE, flip=body.flip).stand((x, min(body.bottom, body.cut + 3)))

    def above(art: str) -> Sprite:
        return Sprite(art, flip=body.flip).stand((body.x + (-6 if body.flip else 6), body.y))

    before = [*([beside(gift)] if gift else []), *([above("snores")] if wish.asleep else [])]
    after = [*(worn_by(body, Pose(hat=wish.wants)) if wish.wears else [beside(wish.wants)]), above("hearts")]
    for sprite in (*before, *after):
        sprite.depth = body.depth + (0.02 if wish.wears and sprite.art == wish.wants else -0.005)
    nightcap = [sprite for sprite in actor.sprites if sprite.art == actor.pose.hat]
    for sprite in (*before, *nightcap):
        sprite.until = gave(wish.wants)
    for sprite in after:
        sprite.since = gave(wish.wants)
    actor.sprites += [*before, *after, *bubble_over(body, wish.wants)]
    actor.wants = wish.wants


def _drop(usher: Usher, thing: str, wisher: Sprite) -> bool:
    for seat in clear_seats(usher):
        if dist(seat.at, (wisher.x, wisher.y)) > _SEARCHED_FOR:
            actor = dress(thing, _BARE._replace(above="sparkle"), seat, usher.chance)
            for sprite in actor.sprites:
                sprite.until, sprite.shadow = took(thing), None
            if usher.admit(actor, seat, quarter_at(*seat.at), spacing=1.1, exposure=CLEAR):
                return True
    return False

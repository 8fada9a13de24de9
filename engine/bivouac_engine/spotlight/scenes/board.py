"""A finished picture, and what the game may ask of it."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import chain
from math import cos, dist, sin, tau
from typing import TYPE_CHECKING, NamedTuple

from .manners import Movement, Voice

if TYPE_CHECKING:
    from .sprite import Sprite

WIDTH = 390
HEIGHT = 660
SYMBOLS = ("square", "circle", "diamond", "triangle")
# How far a finger may miss by, when it lands on the ground, on mere scenery, and on a ride or a machine.
_ON_GROUND, _ON_SCENERY, _ON_TOY = 12, 6, 2
MIDDLE = 2.5
"""So near its middle, a touch means a character whatever is painted there."""


class Sought(NamedTuple):
    """One of a hunt's things."""

    name: str
    hidden: bool
    """It is inside something that opens."""


class Character(NamedTuple):
    id: int
    """What the painter knows it by."""
    name: str
    x: float
    y: float
    radius: float
    """Of a ring drawn round it."""
    movement: Movement
    voice: Voice
    symbol: str
    """Of the quadrant that holds its centre."""
    inside: int | None
    """The id of the prop that must be open for it to show."""
    ride: Prop | None = None
    """What carries it, which answers by its own name."""
    wants: str | None = None
    """The thing of a chain that is in its bubble."""


class Prop(NamedTuple):
    """A piece of scenery."""

    id: int
    name: str
    x: float
    y: float
    movement: Movement
    voice: Voice
    opens: bool
    """At a touch."""
    wants: str | None = None
    """The thing of a chain for which it opens."""


class Layer(NamedTuple):
    sprite: Sprite
    owner: Character | Prop | None
    """What a touch on it means: a hat stands for its character, and a far peak for nothing."""


class Board(NamedTuple):
    quadrants: tuple[str, ...]
    """The symbols of the top left, top right, bottom left and bottom right quarters."""
    characters: tuple[Character, ...]
    props: tuple[Prop, ...]
    drawing: str
    """What the painter draws, as JSON."""
    layers: tuple[Layer, ...]
    """From back to front."""

    def copies(self, target: str) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.name == target)

    def at(
        self,
        x: float,
        y: float,
        opened: Container[int] = (),
        wanted: Container[str] = (),
        cues: Container[str] = (),
    ) -> Character | Prop | None:
        """What a finger means: what shows at this point, or else the nearest that it just missed.

        `opened` holds the ids of the props that stand open, and `cues` how far the chains have come. A finger
        is forgiven most near what is `wanted`.
        """
        near = [
            layer
            for layer in reversed(self.layers)
            if layer.sprite.is_near(x, y, _ON_GROUND) and _shows(layer, opened, cues)
        ]
        for _, owner in near:
            if isinstance(owner, Character) and dist((x, y), (owner.x, owner.y)) <= MIDDLE:
                return owner
        top = _top(near, x, y)
        if isinstance(top, Character):
            return top
        reach = _ON_GROUND if top is None else _ON_TOY if self._is_toy(top, opened) else _ON_SCENERY
        missed = [(owner, by) for point, by in _around(x, y) if (owner := _top(near, *point))]
        characters = [(owner, by) for owner, by in missed if isinstance(owner, Character)]
        meant = chain(
            (owner for owner, _ in characters if owner.name in wanted),
            (owner for owner in self.characters if owner.name in wanted and top and owner.ride == top),
            (owner for owner, by in characters if by <= reach),
            [top] if top else (owner for owner, _ in missed),
        )
        return next(meant, None)

    def _is_toy(self, prop: Prop, opened: Container[int]) -> bool:
        # Whoever has just come out matters more than shutting them in again.
        return prop not in self.props or (prop.movement is Movement.PARTS and prop.id not in opened)

    def character_at(self, x: float, y: float) -> Character | None:
        """The same, for a board where only characters matter."""
        touched = self.at(x, y)
        return touched if isinstance(touched, Character) else None


def _shows(layer: Layer, opened: Container[int], cues: Container[str]) -> bool:
    sprite, owner = layer
    shut_in = isinstance(owner, Character) and owner.inside is not None and owner.inside not in opened
    return not shut_in and sprite.until not in cues and (not sprite.since or sprite.since in cues)


def _top(front_first: list[Layer], x: float, y: float) -> Character | Prop | None:
    for sprite, owner in front_first:
        # Snores, notes and hearts are thin air.
        if "aura" not in sprite.shape.traits and not sprite.spares([(x, y)]):
            ride = owner.ride if isinstance(owner, Character) else None
            return ride if ride and ride.name == sprite.art else owner
    return None


def _around(x: float, y: float) -> Iterator[tuple[tuple[float, float], int]]:
    """Rings of points, each with its distance, the nearest first."""
    for radius in range(2, _ON_GROUND + 1, 2):
        steps = 4 + 2 * radius
        for step in range(steps):
            yield (x + radius * cos(tau * step / steps), y + radius * sin(tau * step / steps)), radius


def quarter_at(x: float, y: float) -> int:
    """A place in `Board.quadrants`."""
    return (x >= WIDTH / 2) + 2 * (y >= HEIGHT / 2)

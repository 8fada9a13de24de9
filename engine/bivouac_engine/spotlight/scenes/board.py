"""A finished picture, and what the game may ask of it."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import chain
from math import cos, sin, tau
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .manners import Movement, Voice
    from .sprite import Sprite

WIDTH = 390
HEIGHT = 660
SYMBOLS = ("square", "circle", "diamond", "triangle")
# How far a finger may miss by, when it lands on the ground, on mere scenery, and on a thing with a name.
_ON_GROUND, _ON_SCENERY, _ON_NAMED = 12, 6, 2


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


class Prop(NamedTuple):
    """A piece of scenery."""

    id: int
    name: str | None
    """Only those that open, or have moving parts, have one."""
    x: float
    y: float
    movement: Movement
    voice: Voice
    opens: bool


class Layer(NamedTuple):
    sprite: Sprite
    owner: Character | Prop | None
    """What a touch on it means: a hat or a boat stands for its character, and a far peak for nothing."""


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
        self, x: float, y: float, opened: Container[int] = (), wanted: Container[str] = ()
    ) -> Character | Prop | None:
        """What a finger means: what shows at this point, or else the nearest that it just missed.

        `opened` holds the ids of the props that stand open. A finger is forgiven most near what is `wanted`.
        """
        near = [
            layer
            for layer in reversed(self.layers)
            if layer.sprite.is_near(x, y, _ON_GROUND) and _is_out(layer.owner, opened)
        ]
        top = _top(near, x, y)
        if isinstance(top, Character):
            return top
        # Whoever has just come out matters more than shutting them in again.
        reach = _ON_GROUND if top is None else _ON_NAMED if top.name and top.id not in opened else _ON_SCENERY
        missed = [(owner, by) for point, by in _around(x, y) if (owner := _top(near, *point))]
        characters = [(owner, by) for owner, by in missed if isinstance(owner, Character)]
        meant = chain(
            (owner for owner, _ in characters if owner.name in wanted),
            (owner for owner, by in characters if by <= reach),
            [top] if top else (owner for owner, _ in missed),
        )
        return next(meant, None)

    def character_at(self, x: float, y: float) -> Character | None:
        """The same, for a board where only characters matter."""
        touched = self.at(x, y)
        return touched if isinstance(touched, Character) else None


def _is_out(owner: Character | Prop | None, opened: Container[int]) -> bool:
    return not isinstance(owner, Character) or owner.inside is None or owner.inside in opened


def _top(front_first: list[Layer], x: float, y: float) -> Character | Prop | None:
    return next((owner for sprite, owner in front_first if not sprite.spares([(x, y)])), None)


def _around(x: float, y: float) -> Iterator[tuple[tuple[float, float], int]]:
    """Rings of points, each with its distance, the nearest first."""
    for radius in range(2, _ON_GROUND + 1, 2):
        steps = 4 + 2 * radius
        for step in range(steps):
            yield (x + radius * cos(tau * step / steps), y + radius * sin(tau * step / steps)), radius


def quarter_at(x: float, y: float) -> int:
    """A place in `Board.quadrants`."""
    return (x >= WIDTH / 2) + 2 * (y >= HEIGHT / 2)

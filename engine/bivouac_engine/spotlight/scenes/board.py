"""A finished picture, and what the game may ask of it."""

from math import hypot
from typing import NamedTuple

WIDTH = 390
HEIGHT = 660
SYMBOLS = ("square", "circle", "diamond", "triangle")
_FINGER = 6


class Character(NamedTuple):
    name: str
    x: float
    y: float
    radius: float
    """Of a ring drawn round it."""
    symbol: str
    """Of the quadrant that holds its centre."""


class Board(NamedTuple):
    quadrants: tuple[str, ...]
    """The symbols of the top left, top right, bottom left and bottom right quarters."""
    characters: tuple[Character, ...]
    drawing: str
    """What the painter draws, as JSON."""

    def copies(self, target: str) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.name == target)

    def character_at(self, x: float, y: float) -> Character | None:
        """The nearest character that a finger at this point could mean."""

        def distance(character: Character) -> float:
            return hypot(character.x - x, character.y - y)

        touched = [each for each in self.characters if distance(each) <= each.radius + _FINGER]
        return min(touched, key=distance, default=None)


def quarter_at(x: float, y: float) -> int:
    """A place in `Board.quadrants`."""
    return (x >= WIDTH / 2) + 2 * (y >= HEIGHT / 2)

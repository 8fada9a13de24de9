"""The words that themes are written in. Lengths are board units; y grows downward.

Wherever `art` is asked for, several names with spaces between them mean "any one of these".
"""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

from .poses import Pose

Riders = tuple[str | frozenset[str], ...]


class Coat(NamedTuple):
    """One coat of paint on the ground."""

    paint: str
    """A colour, several colours to grade from top to bottom, or the name of a drawing to tile."""
    spread: float = 0
    """How far it reaches past the outline. On a strip it may be negative."""
    drop: float = 0
    """How far down it is moved, to make a wall or a bank."""
    dash: tuple[float, ...] = ()


class Surface(NamedTuple):
    terrain: str | None
    """What can stand on it is decided by this name. None leaves the terrain as it was."""
    coats: tuple[Coat, ...]


class Patch(NamedTuple):
    """A smooth shape steered by points, written `"10,20 30,40!"`; a `!` makes a sharp corner."""

    surface: Surface
    points: str
    width: float = 0
    """Makes it a strip along the points, such as a road, instead of the area inside them."""


class Thing(NamedTuple):
    """A drawing that stands at a point."""

    art: str
    x: float
    y: float
    size: float = 0
    """Its width, if not the drawing's own."""
    lift: float = 0
    """Its height above the ground: on a table, or in the air."""
    flip: bool = False
    riders: Riders = ()
    """Who sits in its first seats, if not just any creature."""


class Row(NamedTuple):
    """Things at even steps along a line."""

    art: str
    points: str
    step: float
    size: float = 0
    loose: float = 0
    """How far each may stray."""
    on: str | None = None
    """Leaves gaps where the terrain is not this one."""


class Role(NamedTuple):
    """A part in a story, for anyone whom its pose suits: a copy of a target, or a decoy."""

    x: float
    y: float
    pose: Pose
    flip: bool = False
    """Characters look left unless flipped."""
    lift: float = 0


Piece = Thing | Row | Role


class Vignette(NamedTuple):
    """A little story, put wherever its terrain has room. Its points count from its centre."""

    name: str
    terrain: str
    width: float
    height: float
    pieces: tuple[Piece, ...]
    ground: tuple[Patch, ...] = ()


class Scatter(NamedTuple):
    """Things to fill the gaps with: as many as there is room for, up to `most`."""

    art: str
    terrain: str
    most: int
    size: float = 0
    beside: str | None = None
    """Keeps them to the edge of this other terrain."""


class Hideout(NamedTuple):
    """A drawing that opens, for living pictures only."""

    art: str
    terrain: str
    dwellers: str
    """Who might be in it, besides a hunt's hidden thing."""


class Plan(NamedTuple):
    """The lie of the land, from back to front. Each board bends it a little, and may mirror it."""

    ground: tuple[Patch, ...]
    pieces: tuple[Piece, ...]


class Theme(NamedTuple):
    emblem: str
    """The drawing that stands for it in menus."""
    plans: tuple[Plan, ...]
    landmarks: tuple[Vignette, ...]
    """The big buildings, the largest first. They have the first pick of the room, wherever that is."""
    vignettes: tuple[Vignette, ...]
    scatter: tuple[Scatter, ...]
    undergrowth: tuple[Scatter, ...]
    """More to hide behind, for the owl-eyed."""
    hideouts: tuple[Hideout, ...]
    poses: Mapping[str, tuple[Pose, ...]]
    """What characters do on each terrain. Nobody stands on a terrain that is not listed."""
    hats: str
    locals: str
    """The characters that live here, to draw decoys from."""
    sparks: int = 0
    """How many fireflies."""


def oval(surface: Surface, x: float, y: float, width: float, height: float) -> Patch:
    corners = ((-2, -5), (2, -5), (5, -2), (5, 2), (2, 5), (-2, 5), (-5, 2), (-5, -2))
    return Patch(surface, " ".join(f"{x + u * width / 10},{y + v * height / 10}" for u, v in corners))


def below(surface: Surface, skyline: str) -> Patch:
    """Everything under a line that crosses the board from left to right."""
    return Patch(surface, f"{skyline} 440,720! -50,720!")


def theme_named(name: str) -> Theme:
    """It need not be in the catalogue yet."""
    try:
        theme: Theme = import_module(f"{__package__}.themes.{name}").THEME
    except ModuleNotFoundError:
        raise ValueError(f"unknown theme: {name}") from None
    return theme

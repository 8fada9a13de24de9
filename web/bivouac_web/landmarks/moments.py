"""What the board acts out over a hex. None of it takes a tap, and the panel says the same in words."""

from collections.abc import Sequence
from math import cos, pi, sin

from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.state import Landmark

from ..kit.parts import sprite
from ..kit.tags import Element, Node, div, span
from .ground import spot
from .pico import Mood, face
from .wording import picture

_SPRAY = 7
_TREASURES = (Find.TREASURE, Find.GOLD, Find.GREEN, Find.BLUE)


def _spray(piece: Node) -> Node:
    """Pieces that are thrown up in a fan."""
    turns = (pi * (place + 0.5) / _SPRAY for place in range(_SPRAY))
    return [span(".spray", style=f"--x:{cos(turn):.2f};--y:{sin(turn):.2f}")[piece] for turn in turns]


def _actors(find: Find) -> Node:
    rays = sprite("lm-rays", "rays")
    match find:
        case Find.WATER:
            return [span(".ring"), sprite("lm-spring", "jet"), _spray(picture(find))]
        case Find.TRAP:
            return [sprite("lm-jaw", "jaw"), sprite("lm-jaw", "jaw other")]
        case Find.CURSE:
            return [span(".ring"), sprite("lm-curse", "spirit")]
        case Find.AMULET:
            return [rays, span(".ring"), sprite("lm-amulet", "spirit")]
        case Find.EXIT:
            return sprite("sailboat", "boat")
    loot = picture(find) if find in (Find.GREEN, Find.BLUE) else sprite("lm-coin")
    return [rays, sprite("lm-treasure", "open"), sprite("lm-chest", "shut"), _spray(loot)]


def moment(tile: Landmark, *, sails: bool) -> Node:
    """A find. The boat leaves only if the party `sails`."""
    if tile.find is None or tile.find is Find.EMPTY:
        return None
    x, y = spot(tile.hex)
    # Out to sea, on the nearer side.
    style = f"--left:{x:.1%};--top:{y:.1%};--east:{1 if x > 0.5 else -1};--south:{2 * y - 1:.2f}"
    looks = {
        "lm-moment": True,
        "treasure" if tile.find in _TREASURES else tile.find.value: True,
        "sails": sails,
    }
    return div(class_=looks, id=f"moment-{tile.hex}", style=style, aria_hidden="true")[_actors(tile.find)]


def flight(hexes: Sequence[Hex], mood: Mood) -> Element:
    """Pico over one hex, or going to and fro between two or three."""
    first, second, third = (spot(hexes[place % len(hexes)]) for place in range(3))
    stops = ";".join(
        f"--{n}:{x:.1%} {y:.1%}" for n, (x, y) in zip("abc", (first, second, third), strict=True)
    )
    return div("#flight", class_=["lm-flight", {"torn": len(hexes) > 1}], style=stops, aria_hidden="true")[
        face(mood)
    ]

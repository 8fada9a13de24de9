"""An island's landscape. It follows from the starting words, which all can see, and so gives nothing away."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.hexes import ISLAND, NEIGHBOURS
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Landmark

from ..kit.parts import sprite
from .ground import spot

_LANDSCAPES = ("jungle", "highlands", "orchard", "savanna")
_INLAND = ("lm-rocks", "lm-flowers", "lm-hut", "lm-arch", "lm-volcano")
_AT_SEA = ("spouting-whale", "dolphin", "turtle", "octopus")
_ON_THE_BEACH = ("crab", "spiral-shell")
_SIGHTS = 3


def seed_of(landmarks: Sequence[Landmark]) -> int:
    start = sorted(f"{mark.hex} {mark.word}" for mark in landmarks[:STARTING_WORDS])
    return crc32(" ".join(start).encode(errors="replace"))


@lru_cache(maxsize=2)
def backdrop(seed: int) -> str:
    """The land, the chart that replaces it for a scout, and what is to be seen on and around them."""
    chance = Chance(seed)
    landscape, flip = chance.pick(_LANDSCAPES), chance.pick(("", " mirrored"))
    coast = chance.pick(("", " upturned"))
    layers: list[str] = [
        sprite("lm-island", f"lm-land {landscape}{flip}{coast}"),
        sprite(f"lm-{landscape}", f"lm-land lm-plants{flip}"),
        sprite("lm-chart", "lm-land"),
    ]
    inland = [hex for hex in ISLAND if len(NEIGHBOURS[hex]) == 6]
    for name, hex in zip(chance.sample(_INLAND, _SIGHTS), chance.sample(inland, _SIGHTS), strict=True):
        # On a corner of three hexes, it seems to mark none of them.
        x, y = spot(hex)
        layers.append(f'<i class="art art-{name} lm-sight" style="left:{x:.1%};top:{y:.1%}"></i>')
    corners = chance.sample(("north-west", "south-west", "south-east"), 2)
    for name, corner in zip(chance.sample(_AT_SEA, 2), corners, strict=True):
        layers.append(sprite(name, f"lm-scenery {corner}"))
    layers += [sprite(chance.pick(_ON_THE_BEACH), "lm-scenery ashore"), sprite("lm-compass", "lm-scenery")]
    return "".join(layers)

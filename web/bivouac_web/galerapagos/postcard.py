"""A finished challenge as a postcard: the raft at sea, or the castaways still on their beach."""

import zlib
from collections.abc import Sequence
from typing import Any

from ..kit.svg import bands, disc, group, picture, shape
from ..kit.tags import Element, Node
from ..kit.translator import Translator

_FAIR_SKIES = (
    ("#ff9a62", "#ffb870", "#ffd68a", "#ffeab0"),
    ("#5cb8f0", "#7fcbf5", "#a8defa", "#d2f0ff"),
    ("#b678c9", "#e68fb5", "#ffb0a0", "#ffd9a8"),
)
_GREY_SKIES = (("#44507a", "#5d6a92", "#8490b0", "#b3b9cc"), ("#3d5a78", "#587896", "#86a1b5", "#e6c9a6"))
_CREW = ("anatole", "maya", "milo", "lina", "nando")
_POSE = 60
"""A castaway's drawing is a row of poses this wide. The first is calm, and the second cheers."""


def noted(match: Any) -> list[Any]:
    """Whether they sailed, the round that they reached, and a number that picks the sky."""
    won = match.summary["outcome"] == "won"
    return [won, match.state.ending.round, zlib.crc32(repr(match.record.moves).encode()) % 600]


def drawn(data: Sequence[Any], say: Translator, *, spoilers: bool) -> Node:
    won, rounds, number = data
    skies = _FAIR_SKIES if won else _GREY_SKIES
    return [
        bands(*skies[number % len(skies)], height=124),
        won and disc(40 + number % 220, 104, 26, "#fff6d0"),
        shape("M0 120h300v80H0z", "#1f8fb0" if won else "#2c6584"),
        shape(
            "M14 140q8-6 16 0t16 0M236 150q8-6 16 0t16 0M40 186q8-6 16 0t16 0",
            "none",
            stroke="#a5e4f2",
            stroke_width=2,
        ),
        _at_sea() if won else _ashore(rounds),
    ]


def _crew(x: int, y: int, step: int, *, pose: int) -> Node:
    """In a row, with their feet at `y`."""
    view = f"{pose * _POSE} 0 {_POSE} 100"
    poses = (Element("image")(href=f"art/galerapagos/{name}.svg", width=360, height=100) for name in _CREW)
    return [
        Element("svg")(x=x + at * step, y=y - 63, width=39, height=65, viewBox=view)[each]
        for at, each in enumerate(poses)
    ]


def _palm(x: int, y: int, size: int) -> Node:
    return picture("art/galerapagos/palm.svg", x, y, size)


def _at_sea() -> Node:
    return [
        shape("M244 122q22-14 50 0z", "#f6e3a8"),
        _palm(270, 102, 36),
        group(transform="rotate(-3 150 160)")[
            shape("M147 40h5v120h-5z", "#70472b"),
            shape("M154 44q52 24 56 68h-56zM145 54q-32 22-36 58h36z", "#fffaf0"),
            shape("m152 30 20 6-20 7z", "#e2543e"),
            _crew(80, 160, 26, pose=1),
            (disc(92 + 13 * at, 164, 7.5, "#b9783f", stroke="#70472b") for at in range(10)),
        ],
        shape("M70 174q12-8 24 0t24 0 24 0 24 0 24 0 24 0 24 0v10H70z", "#1f8fb0"),
    ]


def _ashore(rounds: int) -> Node:
    """A notch on the post for each round."""
    notches = "".join(f"M251 {172 - 5 * at}h10" for at in range(rounds))
    return [
        shape("M0 200v-36q120-34 300-4v40z", "#e9d49a"),
        _palm(44, 108, 140),
        _crew(72, 182, 33, pose=0),
        shape("M248 108h16v70h-16z", "#b9783f"),
        shape(notches, "none", stroke="#4a2c16", stroke_width=2),
    ]

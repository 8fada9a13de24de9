"""A finished challenge as a postcard: the raft at sea, or the castaways still on their beach."""

import zlib
from collections.abc import Sequence
from typing import Any

from ..kit.svg import bands, disc, group, shape
from ..kit.tags import Node
from ..kit.translator import Translator

_FAIR_SKIES = (
    ("#ff9a62", "#ffb870", "#ffd68a", "#ffeab0"),
    ("#5cb8f0", "#7fcbf5", "#a8defa", "#d2f0ff"),
    ("#b678c9", "#e68fb5", "#ffb0a0", "#ffd9a8"),
)
_GREY_SKIES = (("#44507a", "#5d6a92", "#8490b0", "#b3b9cc"), ("#3d5a78", "#587896", "#86a1b5", "#e6c9a6"))
_CREW = (
    ("#f2c29b", "#e2543e"),
    ("#8d5a3b", "#ffd35c"),
    ("#e8b088", "#3f8fd2"),
    ("#5c3a26", "#58b368"),
    ("#f6d3b3", "#9b6bd6"),
)
_PALM = "M0 0q10-34 2-66l7-1q11 33 1 67z"
_FRONDS = "M5-68q-22-20-44 2 22-8 44-2-26 4-32 26 12-18 32-26 26 2 34 24-14-18-34-24 24-18 44 0-22-6-44 0"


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


def _crew(x: int, y: int, step: int) -> Node:
    return [
        group(transform=f"translate({x + at * step} {y})")[
            shape("M-9 0q0-19 9-19t9 19z", shirt),
            disc(0, -26, 8, skin),
            shape(
                "M-3-27h.1M3-27h.1M-3-23q3 3 6 0",
                "none",
                stroke="#2a2438",
                stroke_linecap="round",
                stroke_width="1.4",
            ),
        ]
        for at, (skin, shirt) in enumerate(_CREW)
    ]


def _palm(x: int, y: int, scale: float) -> Node:
    return group(transform=f"translate({x} {y})scale({scale})")[
        shape(_PALM, "#8a5a33"),
        shape(_FRONDS, "#2f9e58", stroke="#2f9e58", stroke_width=5, stroke_linejoin="round"),
    ]


def _at_sea() -> Node:
    return [
        shape("M244 122q22-14 50 0z", "#f6e3a8"),
        _palm(266, 118, 0.36),
        group(transform="rotate(-3 150 160)")[
            shape("M147 40h5v120h-5z", "#70472b"),
            shape("M154 44q52 24 56 68h-56zM145 54q-32 22-36 58h36z", "#fffaf0"),
            shape("m152 30 20 6-20 7z", "#e2543e"),
            _crew(102, 158, 24),
            (disc(92 + 13 * at, 164, 7.5, "#b9783f", stroke="#70472b") for at in range(10)),
        ],
        shape("M70 174q12-8 24 0t24 0 24 0 24 0 24 0 24 0 24 0v10H70z", "#1f8fb0"),
    ]


def _ashore(rounds: int) -> Node:
    """A notch on the post for each round."""
    notches = "".join(f"M251 {172 - 5 * at}h10" for at in range(rounds))
    return [
        shape("M0 200v-36q120-34 300-4v40z", "#e9d49a"),
        _palm(44, 168, 1.45),
        _crew(104, 176, 24),
        shape("M248 108h16v70h-16z", "#b9783f"),
        shape(notches, "none", stroke="#4a2c16", stroke_width=2),
    ]

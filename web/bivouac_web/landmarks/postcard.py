"""A finished expedition as a postcard: the island with its words, and its best clue."""

from collections.abc import Sequence
from typing import Any

from bivouac_engine.landmarks.hexes import ISLAND, NEIGHBOURS, Hex

from ..kit.svg import disc, group, shape, words
from ..kit.tags import Node
from ..kit.text import cut
from ..kit.translator import Translator

_TILE = "m-16 0 8-13h16l8 13-8 13h-16z"
_PRIZES = ("treasure", "green", "blue", "gold")
_COLOURS = dict.fromkeys(_PRIZES, "#ffd35c") | {
    "water": "#a8e1ff",
    "trap": "#ffb59e",
    "curse": "#d5b8ff",
    "amulet": "#b9f3d0",
    "exit": "#ffffff",
}
_LONGEST = 16


def noted(match: Any) -> list[Any]:
    """The best clue, then each tile. The best found a prize, and of those it touched the most words."""
    tiles = match.state.landmarks

    def merit(number: int) -> tuple[bool, int]:
        touched = sum(earlier.hex in NEIGHBOURS[tiles[number].hex] for earlier in tiles[:number])
        return tiles[number].find in _PRIZES, touched

    best = max((number for number, tile in enumerate(tiles) if tile.find), key=merit)
    return [best, *([*tile.hex, cut(tile.word, _LONGEST), tile.find or ""] for tile in tiles)]


def _at(hex: Hex) -> tuple[float, float]:
    return 106 + 24 * hex.q, 100 + 26 * (hex.r + hex.q / 2)


def drawn(data: Sequence[Any], say: Translator, *, spoilers: bool) -> Node:
    best, *tiles = data
    coast = "".join(f"M{x:.0f} {y:.0f}h.1" for x, y in map(_at, ISLAND))
    prizes = sum(find in _PRIZES for *_, find in tiles)
    clue = tiles[best][2] if spoilers else "?"
    return [
        shape("M0 0h300v200H0z", "#1f8fb0"),
        shape(
            "M214 26q8-6 16 0t16 0M250 176q8-6 16 0t16 0M6 190q6-5 12 0t12 0",
            "none",
            stroke="#8fdcec",
            stroke_width=2,
        ),
        [
            shape(coast, "none", stroke=colour, stroke_width=width, stroke_linecap="round")
            for colour, width in (("#63c9d8", 50), ("#f6e3a8", 41), ("#4fa860", 33))
        ],
        (
            _tile(Hex(q, r), word, find, number == best)
            for number, (q, r, word, find) in enumerate(tiles)
            if spoilers
        ),
        shape("M214 62h80v58h-80z", "#fff6dc", transform="rotate(3 254 90)"),
        words(say("postcard-best-clue"), 254, 79, 7.5, "#8a5200"),
        words(clue, 254, 103, min(18, 128 / max(len(clue), 1)), "#2a2438"),
        (
            disc(
                254 + 19 * (at - (prizes - 1) / 2) * min(1, 4 / prizes),
                142,
                8,
                "#ffd35c",
                stroke="#a86a00",
                stroke_width=2,
            )
            for at in range(prizes)
        ),
    ]


def _tile(hex: Hex, word: str, find: str, best: bool) -> Node:
    x, y = _at(hex)
    edge: dict[str, str | int] = {
        "stroke": "#c2410c" if best else "#2f6b3c",
        "stroke_width": 2 if best else 1,
    }
    return group(transform=f"translate({x:.0f} {y:.0f})")[
        shape(_TILE, _COLOURS.get(find, "#fff6dc"), **edge),
        words(word, 0, 2, min(7.5, 50 / max(len(word), 1)), "#2a2438"),
    ]

"""The island, with whatever of the map its viewer may see."""

from collections.abc import Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup, escape

from bivouac_engine.landmarks.finds import Find, Map
from bivouac_engine.landmarks.hexes import ISLAND, NEIGHBOURS, RADIUS, Hex
from bivouac_engine.landmarks.state import Landmark, touching

from ..locales import Translator
from ..parts import sprite
from ..tags import Element, div
from .lettering import lettering
from .wording import hex_name, picture

_OUTLINE = "M31 3H69q5 0 7 5L96 45q2 5 0 10L76 92q-2 5-7 5H31q-5 0-7-5L4 55q-2-5 0-10L24 8q2-5 7-5Z"
_SHAPE = '<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">{}<path d="{}"/></svg>'
FLAT = Markup(_SHAPE.format("", _OUTLINE))
THICK = Markup(_SHAPE.format(f'<path class="edge" transform="translate(0 4)" d="{_OUTLINE}"/>', _OUTLINE))
# Both lands are always there, and one is faded out: they are too rich to paint again at each hand-over.
_BACKDROP = "".join(
    [sprite(name, "lm-land") for name in ("lm-island", "lm-chart")]
    + [sprite(name, "lm-scenery") for name in ("lm-compass", "spouting-whale", "palm-tree", "crab")]
)


class Sight(NamedTuple):
    """What to draw."""

    landmarks: Sequence[Landmark]
    secrets: Map = MappingProxyType({})
    chosen: Hex | None = None
    """The words that it touches light up."""
    ghost: str | None = None
    """The clue, hovering over the chosen hex."""
    fresh: Hex | None = None
    """The tile that has just landed."""
    pointed: Hex | None = None
    meant: Hex | None = None
    as_chart: bool = False
    """The scout's parchment, rather than the island itself."""
    with_route: bool = False
    still: bool = False
    """A picture, with nothing to tap."""


class _Cell(NamedTuple):
    hex: Hex
    word: str | None
    """Blank for a tile whose word is not known."""
    find: Find | None
    is_start: bool
    near: tuple[str, ...]
    step: int
    ghost: str | None
    looks: tuple[str, ...]


def island(sight: Sight, say: Translator) -> Element:
    draw = _picture if sight.still else _button
    cells = "".join(draw(cell, say) for cell in _cells(sight))
    route = _route(sight.landmarks) if sight.with_route else ""
    return div(class_="lm-sea lm-parchment" if sight.as_chart else "lm-sea", data_keep_focus=True)[
        div("#island.lm-island", role="group", aria_label=say("map" if sight.secrets else "island"))[
            Markup(f"{_BACKDROP}{cells}{route}")
        ]
    ]


def _cells(sight: Sight) -> list[_Cell]:
    placed = {landmark.hex: landmark for landmark in sight.landmarks}
    tiles = [landmark.hex for landmark in sight.landmarks if landmark.find and sight.with_route]
    lit = NEIGHBOURS[sight.chosen] if sight.chosen else ()
    marks = {"chosen": sight.chosen, "fresh": sight.fresh, "pointed": sight.pointed, "meant": sight.meant}
    cells = []
    for hex in ISLAND:
        near = tuple(placed[other].word or hex_name(other) for other in NEIGHBOURS[hex] if other in placed)
        looks = [look for look, marked in marks.items() if marked == hex]
        if landmark := placed.get(hex):
            looks += ["tile", "lit"] if hex in lit else ["tile"]
            step = tiles.index(hex) + 1 if hex in tiles else 0
            cell = _Cell(hex, landmark.word, landmark.find, not landmark.find, near, step, None, tuple(looks))
        else:
            ghost = sight.ghost if hex == sight.chosen else None
            looks += ["free" if near else "far", *(["ghost"] if ghost else [])]
            cell = _Cell(hex, None, sight.secrets.get(hex), False, near, 0, ghost, tuple(looks))
        cells.append(cell)
    return cells


def written(word: str) -> Markup:
    lines, size = lettering(word)
    text = "<br>".join(map(escape, lines))
    return Markup(f'<b class="lines{len(lines)}" style="--size:{size}" dir="auto" translate="no">{text}</b>')


def _element(cell: _Cell, say: Translator, tag: str, attributes: str) -> str:
    """Written out by hand, as there are 37 of them to a move."""
    find = None if cell.find is Find.EMPTY else cell.find
    classes = ["lm-hex", *cell.looks, *(["start"] if cell.is_start else [f"has-{find}"] if find else [])]
    word = cell.word or cell.ghost
    content = [
        FLAT if cell.word is None else THICK,
        picture(find) if find else "",
        written(word) if word else "",
        f"<small>{cell.step}</small>" if cell.step else "",
    ]
    return (
        f'<{tag} class="{" ".join(classes)}" style="--x:{cell.hex.q + RADIUS};--y:{_height(cell.hex)}"'
        f' {attributes} aria-label="{escape(_label(cell, say))}">{"".join(content)}</{tag}>'
    )


@lru_cache(maxsize=256)
def _button(cell: _Cell, say: Translator) -> str:
    # Tab visits only the hexes where a tile can go. A screen reader's own cursor reaches them all.
    attributes = (
        f'type="button" id="hex-{hex_name(cell.hex)}" data-do="hex" data-arg="{cell.hex}"'
        f' aria-pressed="{str("chosen" in cell.looks).lower()}"'
        f' tabindex="{0 if "free" in cell.looks else -1}"'
    )
    return _element(cell, say, "button", attributes)


@lru_cache(maxsize=128)
def _picture(cell: _Cell, say: Translator) -> str:
    return _element(cell, say, "span", 'role="img"')


def _label(cell: _Cell, say: Translator) -> str:
    parts = [hex_name(cell.hex), say("hex-free") if cell.word is None else cell.word or say("hex-explored")]
    if cell.find and cell.find is not Find.EMPTY:
        parts.append(say(f"find-{cell.find}"))
    if cell.near:
        parts.append(say("hex-touches", words=say.listed(list(cell.near))))
    else:
        parts.append(say("hex-beside", hexes=say.listed([*map(hex_name, NEIGHBOURS[cell.hex])])))
    return ", ".join(parts)


def _height(hex: Hex) -> int:
    """In half hexes from the top."""
    return 2 * hex.r + hex.q + 2 * RADIUS


def _route(landmarks: Sequence[Landmark]) -> Markup:
    """A stroke into each tile from the latest one that it touched, kept short of their words."""
    strokes = []
    for number, landmark in enumerate(landmarks):
        if landmark.find:
            start, end = (
                complex(150 * (hex.q + RADIUS) + 100, 100 * _height(hex) + 100)
                for hex in (touching(landmarks[:number], landmark.hex)[-1].hex, landmark.hex)
            )
            tail, tip = start + (end - start) * 0.41, start + (end - start) * 0.59
            left, right = (tip + (tail - tip) * complex(0.5, turn) for turn in (0.45, -0.45))
            points = [f"{point.real:.0f} {point.imag:.0f}" for point in (tail, tip, left, tip, right)]
            strokes.append("M{}L{}M{}L{}L{}".format(*points))
    path = f'<path d="{"".join(strokes)}"/>'
    return Markup(
        f'<svg class="lm-route" viewBox="0 0 1100 1400" preserveAspectRatio="none" aria-hidden="true">'
        f"{path * 2}</svg>"
    )

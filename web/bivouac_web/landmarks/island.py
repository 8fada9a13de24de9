"""The island, with whatever of the map its viewer may see."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup, escape

from bivouac_engine.landmarks.finds import Find, Map
from bivouac_engine.landmarks.hexes import ISLAND, NEIGHBOURS, Hex
from bivouac_engine.landmarks.state import Landmark

from ..locales import Translator
from ..parts import sprite
from ..tags import Element, div
from .ground import ground, in_columns, route_through
from .lettering import lettering
from .wording import hex_name, picture, picture_name

_OUTLINE = "M31 3H69q5 0 7 5L96 45q2 5 0 10L76 92q-2 5-7 5H31q-5 0-7-5L4 55q-2-5 0-10L24 8q2-5 7-5Z"
_SHAPE = '<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">{}<path d="{}"/></svg>'
FLAT = Markup(_SHAPE.format("", _OUTLINE))
THICK = Markup(_SHAPE.format(f'<path class="edge" transform="translate(0 4)" d="{_OUTLINE}"/>', _OUTLINE))
_PAPER = div(".lm-paper")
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
    near: tuple[str, ...]
    looks: str
    step: int = 0
    ghost: str | None = None

    @property
    def shown(self) -> Find | None:
        """An empty find has no picture, colour or name."""
        return None if self.find is Find.EMPTY else self.find


def island(sight: Sight, say: Translator) -> Element:
    landmarks = tuple(sight.landmarks)
    secrets = tuple(sight.secrets.items())
    below, resting = _at_rest(landmarks, secrets, sight.as_chart, sight.with_route, sight.still, say)
    drawn = resting | {cell.hex: _element(cell, sight.still, say) for cell in _marked(sight, landmarks)}
    route = route_through(landmarks) if sight.with_route else ""
    return div(class_="lm-sea lm-parchment" if sight.as_chart else "lm-sea", data_keep_focus=True)[
        _PAPER,
        div("#island.lm-island", role="group", aria_label=say("map" if sight.secrets else "island"))[
            Markup(f"{_BACKDROP}{below}{in_columns(drawn)}{route}")
        ],
    ]


@lru_cache(maxsize=4)
def _at_rest(
    landmarks: tuple[Landmark, ...],
    secrets: tuple[tuple[Hex, Find], ...],
    as_chart: bool,
    with_route: bool,
    still: bool,
    say: Translator,
) -> tuple[str, dict[Hex, str]]:
    """The ground and each hex, with nothing picked out. Most taps change no more than a few of them."""
    cells = _cells(landmarks, with_route)
    cells = cells | {hex: cells[hex]._replace(find=find) for hex, find in secrets if cells[hex].word is None}
    bare = [cell for cell in cells.values() if cell.word is None]
    below = ground([(cell.hex, cell.looks) for cell in bare], charted=as_chart)
    if secrets:
        below += ground(
            [(cell.hex, f"{cell.looks} lm-{cell.find}") for cell in bare if cell.shown], charted=as_chart
        )
    return below, {hex: _element(cell, still, say) for hex, cell in cells.items()}


@lru_cache(maxsize=2)
def _cells(landmarks: tuple[Landmark, ...], with_route: bool) -> dict[Hex, _Cell]:
    placed = {landmark.hex: landmark for landmark in landmarks}
    tiles = [landmark.hex for landmark in landmarks if landmark.find and with_route]
    cells = {}
    for hex in ISLAND:
        near = tuple([placed[other].word or hex_name(other) for other in NEIGHBOURS[hex] if other in placed])
        if landmark := placed.get(hex):
            step = tiles.index(hex) + 1 if hex in tiles else 0
            cells[hex] = _Cell(hex, landmark.word, landmark.find, near, "tile", step)
        else:
            cells[hex] = _Cell(hex, None, None, near, "free" if near else "far")
    return cells


def _marked(sight: Sight, landmarks: tuple[Landmark, ...]) -> Iterator[_Cell]:
    cells = _cells(landmarks, sight.with_route)
    marks = {"chosen": sight.chosen, "fresh": sight.fresh, "pointed": sight.pointed, "meant": sight.meant}
    lit = [hex for hex in NEIGHBOURS[sight.chosen] if cells[hex].word is not None] if sight.chosen else []
    for hex in {*lit, *filter(None, marks.values())}:
        cell = cells[hex]
        ghost = sight.ghost if hex == sight.chosen and cell.word is None else None
        looks = [look for look, marked in marks.items() if marked == hex]
        looks += [cell.looks, *["lit"] * (hex in lit), *["ghost"] * bool(ghost)]
        find = sight.secrets.get(hex) if cell.word is None else cell.find
        yield cell._replace(find=find, looks=" ".join(looks), ghost=ghost)


def written(word: str) -> Markup:
    lines, size = lettering(word)
    text = "<br>".join(map(escape, lines))
    return Markup(f'<b class="lines{len(lines)}" style="--size:{size}" dir="auto" translate="no">{text}</b>')


@lru_cache(maxsize=256)
def _element(cell: _Cell, still: bool, say: Translator) -> str:
    """Written out by hand, as there are 37 of them to a move."""
    hex, looks, word = cell.hex, cell.looks.split(), cell.word or cell.ghost
    find = cell.shown
    classes = f"lm-hex {cell.looks}{f' has-{find}' if find else ''}"
    if cell.word is None:
        # As the hex's own background, a secret comes and goes with no layout.
        classes += f" art-{picture_name(find)}" if find and not cell.ghost else ""
        content = FLAT if len(looks) > 1 else ""
    else:
        classes += "" if cell.find else " start"
        content = f"{THICK}{picture(find) if find else ''}"
    content = f"{content}{written(word) if word else ''}{f'<small>{cell.step}</small>' if cell.step else ''}"
    # Tab visits only the hexes where a tile can go. A screen reader's own cursor reaches them all.
    control = (
        f'type="button" id="hex-{hex_name(hex)}" data-do="hex" data-arg="{hex}"'
        f' aria-pressed="{str("chosen" in looks).lower()}" tabindex="{0 if "free" in looks else -1}"'
    )
    tag, attributes = ("span", 'role="img"') if still else ("button", control)
    return f'<{tag} class="{classes}" {attributes} aria-label="{escape(_label(cell, say))}">{content}</{tag}>'


def _label(cell: _Cell, say: Translator) -> str:
    parts = [hex_name(cell.hex), say("hex-free") if cell.word is None else cell.word or say("hex-explored")]
    if cell.shown:
        parts.append(say(f"find-{cell.find}"))
    if cell.near:
        parts.append(say("hex-touches", words=say.listed(list(cell.near))))
    else:
        parts.append(say("hex-beside", hexes=say.listed([*map(hex_name, NEIGHBOURS[cell.hex])])))
    return ", ".join(parts)

"""The island, with whatever of the map its viewer may see."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup, escape

from bivouac_engine.landmarks.finds import Find, Map
from bivouac_engine.landmarks.hexes import ISLAND, NEIGHBOURS, Hex
from bivouac_engine.landmarks.state import Landmark

from ..kit.tags import Element, Node, div
from ..kit.translator import Translator
from .ground import ground, in_columns, route_through
from .lettering import lettering
from .scenery import backdrop, seed_of
from .wording import hex_name, picture, picture_name

_OUTLINE = "M31 3H69q5 0 7 5L96 45q2 5 0 10L76 92q-2 5-7 5H31q-5 0-7-5L4 55q-2-5 0-10L24 8q2-5 7-5Z"
_SHAPE = '<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">{}<path d="{}"/></svg>'
FLAT = Markup(_SHAPE.format("", _OUTLINE))
THICK = Markup(_SHAPE.format(f'<path class="edge" transform="translate(0 4)" d="{_OUTLINE}"/>', _OUTLINE))
_PAPER = div(".lm-paper")
_LIGHT = '<div class="lm-light"></div>'


class Sight(NamedTuple):
    """What to draw."""

    landmarks: Sequence[Landmark]
    language: str
    """Of the words."""
    secrets: Map = MappingProxyType({})
    chosen: Hex | None = None
    """The words that it touches light up: for a tile, those that were there before it."""
    ghost: str | None = None
    """The clue, hovering over the chosen hex."""
    fresh: Hex | None = None
    """The tile that has just landed."""
    slid_from: Hex | None = None
    """Where it was put, if sure footing then moved it."""
    shaken: bool = False
    """That tile has sprung a trap."""
    pointed: Hex | None = None
    meant: Hex | None = None
    """It is flagged, and so is the chosen one."""
    weighed: tuple[Hex, ...] = ()
    """Those that the computer hesitates between."""
    light: str = "day"
    """Or `cursed`, `sunset` or `night`."""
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
    looks: tuple[str, ...]
    ghost: str | None = None
    flag: str | None = None
    slid_from: Hex | None = None

    @property
    def ground(self) -> str:
        return "free" if self.near else "far"

    @property
    def shown(self) -> Find | None:
        """An empty find has no picture, colour or name."""
        return None if self.find is Find.EMPTY else self.find


def island(sight: Sight, say: Translator, *above: Node) -> Element:
    cells = _cells(sight)
    bare = [cell for cell in cells if cell.word is None]
    below = ground([(cell.hex, cell.ground) for cell in bare], charted=sight.as_chart)
    if sight.secrets:
        secrets = [(cell.hex, f"{cell.ground} lm-{cell.find}") for cell in bare if cell.shown]
        below += ground(secrets, charted=sight.as_chart)
    drawn = in_columns({cell.hex: _element(cell, sight.still, sight.language, say) for cell in cells})
    route = route_through(sight.landmarks) if sight.with_route else ""
    name = say("map" if sight.as_chart else "island")
    looks = "lm-sea lm-parchment" if sight.as_chart else "lm-sea"
    return div(class_=looks, data_light=sight.light, data_keep_focus=True)[
        _PAPER,
        div("#island", class_=["lm-island", {"shaken": sight.shaken}], role="group", aria_label=name)[
            Markup(f"{backdrop(seed_of(sight.landmarks))}{_LIGHT}{below}{drawn}{route}"), above
        ],
    ]


def _cells(sight: Sight) -> list[_Cell]:
    placed = {landmark.hex: landmark for landmark in sight.landmarks}
    later = list(dropwhile(lambda hex: hex != sight.chosen or not placed[hex].find, placed))
    marks = {"chosen": sight.chosen, "fresh": sight.fresh, "pointed": sight.pointed, "meant": sight.meant}
    flags = (
        {sight.chosen: "chosen", sight.meant: "both" if sight.chosen == sight.meant else "meant"}
        if sight.meant
        else {}
    )
    cells = []
    for hex in ISLAND:
        near = tuple([placed[other].word or hex_name(other) for other in NEIGHBOURS[hex] if other in placed])
        marked = [look for look in marks if marks[look] == hex] + ["weighed"] * (hex in sight.weighed)
        if landmark := placed.get(hex):
            looks = [*marked, "tile", *["lit"] * (sight.chosen in NEIGHBOURS[hex] and hex not in later)]
            slid_from = sight.slid_from if hex == sight.fresh else None
            cells.append(
                _Cell(hex, landmark.word, landmark.find, near, tuple(looks), None, flags.get(hex), slid_from)
            )
        else:
            ghost = sight.ghost if hex == sight.chosen else None
            looks = [*marked, "free" if near else "far", *["ghost"] * bool(ghost)]
            cells.append(_Cell(hex, None, sight.secrets.get(hex), near, tuple(looks), ghost, flags.get(hex)))
    return cells


def written(word: str, language: str) -> Markup:
    """As part of the drawing, so that no setting for large text can make it spill."""
    set_as, texts = lettering(word, language), ""
    for place, line in enumerate(set_as.lines):
        baseline = set_as.size * (0.98 * (place - len(set_as.lines) / 2) + 0.82)
        width = set_as.squeezed(line)
        squeeze = f' textLength="{width}" lengthAdjust="spacingAndGlyphs"' if width else ""
        texts += f'<text y="{baseline:.0f}"{squeeze}>{escape(line)}</text>'
    drawing = f'<svg viewBox="-50 -35 100 70" font-size="{set_as.size}" aria-hidden="true">{texts}</svg>'
    return Markup(f'<b class="lines{len(set_as.lines)}" dir="auto" translate="no">{drawing}</b>')


@lru_cache(maxsize=256)
def _element(cell: _Cell, still: bool, language: str, say: Translator) -> str:
    """Written out by hand and kept: the 37 of them were a third of a tap's Python time."""
    hex, looks, word = cell.hex, cell.looks, cell.word or cell.ghost
    find = cell.shown
    classes = f"lm-hex {' '.join(looks)}{f' has-{find}' if find else ''}"
    if cell.word is None:
        # As the hex's own background, a secret comes and goes with no layout.
        classes += f" art-{picture_name(find)}" if find and not cell.ghost else ""
        content = FLAT if len(looks) > 1 else ""
    else:
        classes += "" if cell.find else " start"
        classes += f" in{len(lettering(word, language).lines)}" if word else " blank"
        content = f"{THICK}{picture(find) if find else ''}"
    content = f"{content}{written(word, language) if word else ''}"
    if cell.flag:
        classes += " flagged"
        content += f"<em>{escape(say(f'flag-{cell.flag}'))}</em>"
    # Tab visits only the hexes where a tile can go. A screen reader's own cursor reaches them all.
    control = (
        f'type="button" id="hex-{hex_name(hex)}" data-do="hex" data-arg="{hex}" data-harmless'
        f' aria-pressed="{str("chosen" in looks).lower()}" tabindex="{0 if "free" in looks else -1}"'
    )
    tag, attributes = ("span", 'role="img"') if still else ("button", control)
    if start := cell.slid_from:
        across, down = start.q - hex.q, 2 * (start.r - hex.r) + start.q - hex.q
        classes, attributes = f"{classes} slid", f'{attributes} style="--from:{75 * across}% {50 * down}%"'
    return f'<{tag} class="{classes}" {attributes} aria-label="{escape(_label(cell, say))}">{content}</{tag}>'


def _label(cell: _Cell, say: Translator) -> str:
    parts = [hex_name(cell.hex), say("hex-free") if cell.word is None else cell.word or say("hex-explored")]
    if cell.shown:
        parts.append(say(f"find-{cell.find}"))
    if cell.flag:
        parts.append(say(f"flag-{cell.flag}"))
    if cell.near:
        parts.append(say("hex-touches", words=say.listed(list(cell.near))))
    else:
        parts.append(say("hex-beside", hexes=say.listed([*map(hex_name, NEIGHBOURS[cell.hex])])))
    return ", ".join(parts)

"""Spotlight's art, packed for the site."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, tostring

from bivouac_engine.spotlight.hunt.stickers import STICKERS
from bivouac_engine.spotlight.hunt.stories import CHAINS
from bivouac_engine.spotlight.hunt.surprises import SIGNS, VISITORS
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.measured import MEASURED
from bivouac_engine.spotlight.scenes.theme import theme_named

# Noto's plain "snowman" stands in falling snow.
_NOTO_NAMES = {"snowman": "snowman-without-snow"}
_UNSEEN_AT_REST = ("puff", "unfold")


def scene_art(noto: Mapping[str, str], art: Path) -> dict[str, bytes]:
    """The painter's drawings, the cards' and stickers' pictures and the themes' emblems, by site path."""
    files = {"art/scenes.json": json.dumps(packed(MEASURED, noto, art), separators=(",", ":"))}
    carried = (wish.wants for chains in CHAINS.values() for chain in chains for wish in chain)
    stickers = (*STICKERS.values(), *VISITORS.values(), *SIGNS.values())
    for target in sorted(set(LATEST.targets).union(carried, *stickers)):
        files[f"art/cast/{target}.svg"] = source_of(target, noto, art)
    for theme in LATEST.themes:
        files[f"art/themes/{theme}.svg"] = _at_rest(source_of(theme_named(theme).emblem, noto, art))
    return {path: text.encode() for path, text in files.items()}


def source_of(name: str, noto: Mapping[str, str], art: Path) -> str:
    """Our own drawing of that name, or else Noto's."""
    own = art / "spotlight" / "scenery" / f"{name}.svg"
    if own.exists():
        return own.read_text(encoding="utf-8")
    try:
        return re.sub(r'(?<= d=")[^"]+', _coarser, noto[_NOTO_NAMES.get(name, name)])
    except KeyError:
        raise LookupError(f"{name} is neither in {own.parent} nor a Noto icon") from None


def _coarser(path: re.Match[str]) -> str:
    """A Noto path to a tenth of its 128 units, which is finer than any screen shows it."""
    spaced = re.sub(r"-?(\d*\.\d+|\d+)", lambda number: f" {round(float(number[0]), 1) + 0:g}", path[0])
    return re.sub(
        r"(?<=[a-zA-Z]) +| +(?=[a-zA-Z-])", "", re.sub(r"(?<!\d)0\.", ".", " ".join(spaced.split()))
    )


def packed(names: Iterable[str], noto: Mapping[str, str], art: Path) -> dict[str, dict[str, object]]:
    return {name: _packed(name, source_of(name, noto, art)) for name in names}


def _packed(name: str, svg: str) -> dict[str, object]:
    parts = re.search(r'<svg\b([^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*)>(.*)</svg>', svg, re.DOTALL)
    if not parts:
        raise ValueError(f'{name}.svg needs a viewBox that starts with "0 0"')
    root, width, height, body = parts.groups()
    body = re.sub(r'<circle class="(?:seat|rim)"[^>]*/>|(?<=>)\s+', "", body.strip())
    # Drawings share a document in the painter, so their ids must differ.
    for number, old in enumerate(re.findall(r'\bid="([^"]+)"', body)):
        body = re.sub(rf'(id="|#){re.escape(old)}(?=["\)])', rf"\g<1>{name}-{number}", body)
    inherited = "".join(re.findall(r' stroke-[\w-]+="[^"]*"', root))
    moving = {"parts": _parts(fromstring(f"<g>{body}</g>"), inherited)} if "data-play" in body else {}
    body = re.sub(r' data-[\w-]+="[^"]*"', "", _at_rest(body))
    if inherited:
        body = f"<g{inherited}>{body}</g>"
    return moving | {
        "size": [float(width), float(height)],
        "body": body,
        "lights": _lights(fromstring(f"<g>{body}</g>")) if 'class="lit"' in body else "",
        "soft": bool(re.search(r'class="[^"]*\bsoft\b', root)),
    }


def _at_rest(svg: str) -> str:
    return re.sub(rf'data-play="({"|".join(_UNSEEN_AT_REST)})"', 'display="none"', svg)


def _parts(drawing: Element, inherited: str) -> list[dict[str, object]]:
    """Its layers from back to front: each moving group, and what stays still between them."""
    parts: list[dict[str, object]] = []
    for moving, run in groupby(drawing, key=lambda element: element if element.get("data-play") else None):
        elements = run if moving is None else moving
        part: dict[str, object] = {
            "body": f"<g{inherited}>{''.join(tostring(each, 'unicode') for each in elements)}</g>"
        }
        for key, value in () if moving is None else moving.items():
            part[key.removeprefix("data-")] = value if key == "data-play" else list(map(float, value.split()))
        parts.append(part)
    return parts


def _lights(drawing: Element) -> str:
    """Only what shines, with the groups that place it and the gradients it may use."""

    def prune(group: Element) -> None:
        for part in list(group):
            if part.get("class") != "lit" and not part.get("id"):
                prune(part)
                if len(part) == 0:
                    group.remove(part)

    prune(drawing)
    return tostring(drawing, encoding="unicode")

"""Pictures and style sheets. Each area's pictures ride in its sheet, so that none arrives late."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from urllib.parse import quote

from bivouac_engine import GAMES

from ..console import Failure
from ..places import SOURCES, cached_folder, digest, files_in
from .bytecode import Files
from .vendor import node, node_modules

ART = SOURCES / "web/art"
_BITMAP_WIDTH = 240
_SHORTCUTS = {
    "today": "calendar",
    "landmarks": "world-map",
    "spotlight": "flashlight",
    "galerapagos": "desert-island",
}
_ICONS = {"icon-192": 192, "icon-512": 512, "maskable-512": 512, "apple-touch-icon": 180}


class Noto(Mapping[str, str]):
    """The Noto pictures, as SVG documents by name."""

    def __init__(self) -> None:
        self._set = json.loads((node_modules() / "@iconify-json/noto/icons.json").read_bytes())

    def __getitem__(self, name: str) -> str:
        name = self._set.get("aliases", {}).get(name, {}).get("parent", name)
        body = self._set["icons"][name]["body"]
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>'

    def __iter__(self) -> Iterator[str]:
        return (str(name) for name in self._set["icons"])

    def __len__(self) -> int:
        return len(self._set["icons"])


@cache
def noto() -> Noto:
    return Noto()


def _noto(name: str) -> str:
    if name not in noto():
        raise Failure(f"Noto has no picture called {name!r}.")
    return noto()[name]


def data_url(svg: str) -> str:
    compact = (
        re.sub(r"\s+", " ", re.sub(r"<!--.*?-->", "", svg, flags=re.DOTALL)).replace("> <", "><").strip()
    )
    return "data:image/svg+xml," + quote(compact, safe=" /=:;,.-_()!*+")


def drawing(path: Path) -> str:
    """One of our SVG files. `<image href="noto:owl">` places a Noto picture in it."""
    source = path.read_text(encoding="utf-8")
    return re.sub(r'"noto:([\w-]+)"', lambda found: f'"{data_url(_noto(found[1]))}"', source)


def _listed(area: str, name: str) -> list[str]:
    listing = ART / area / name
    return listing.read_text().split() if listing.exists() else []


def pictures(area: str) -> dict[str, str]:
    """Those of web/art/<area>/noto.txt, and the SVG files beside it. A box's go with the shell."""
    found = {name: _noto(name) for name in _listed(area, "noto.txt")}
    on_boxes = sorted([*ART.glob("*/box.svg"), *ART.glob("*/box-*.svg")])
    found |= {path.stem: drawing(path) for path in sorted((ART / area).glob("*.svg")) if path not in on_boxes}
    if area == "shell":
        found |= {
            f"box-{path.parent.name}{path.stem.removeprefix('box')}": drawing(path) for path in on_boxes
        }
    return found


def postcard_art() -> Files:
    """Those of each game's postcard.txt, as files: a postcard is also shown where its game's sheet is not."""
    return {
        f"art/{game}/{name}.svg": drawing(ART / game / f"{name}.svg").encode()
        for game in GAMES
        for name in _listed(game, "postcard.txt")
    }


def style_rules(area: str) -> str:
    rules = [sheet.decode() for sheet in files_in(SOURCES / "web/styles" / area, "*.css").values()]
    if area == "shell":
        palettes = (SOURCES / "web/styles" / game / "palette.css" for game in GAMES)
        rules += [palette.read_text(encoding="utf-8") for palette in palettes if palette.exists()]
    # A browser hashes an inline sheet after it has evened out the line ends.
    return "\n".join(rules).replace("\r\n", "\n")


def picture_rules(area: str) -> str:
    """Those of bitmaps.txt go as PNG: a browser lays an SVG picture out again for each of its sizes."""
    found = pictures(area)
    urls = {name: data_url(svg) for name, svg in found.items()}
    bitmaps = rendered([(name, _BITMAP_WIDTH, found[name]) for name in _listed(area, "bitmaps.txt")])
    urls |= {name: f"data:image/png;base64,{b64encode(png).decode()}" for name, png in bitmaps.items()}
    return "".join(f'.art-{name}{{background-image:url("{url}")}}\n' for name, url in urls.items())


def rendered(jobs: list[tuple[str, int, str]]) -> Files:
    """A PNG for each name, width and SVG."""
    script = Path(__file__).with_name("bitmaps.cjs")

    def render(folder: Path) -> None:
        (folder / "jobs.json").write_text(json.dumps(jobs))
        node(script, folder)

    folder = cached_folder(f"bitmaps-{digest(script.read_bytes(), repr(jobs))}", render)
    return {name: (folder / f"{name}.png").read_bytes() for name, _, _ in jobs}


def app_icons() -> Files:
    source = (ART / "app-icon.svg").read_text(encoding="utf-8")
    # Launchers and iOS cut their own shape out of a full square; elsewhere the corners are ours to round.
    rounded = source.replace('rx="0"', 'rx="112"')
    jobs = [(name, size, rounded if name.startswith("icon") else source) for name, size in _ICONS.items()]
    jobs += [(f"shortcut-{name}", 96, _noto(picture)) for name, picture in _SHORTCUTS.items()]
    return {f"icons/{name}.png": png for name, png in rendered(jobs).items()} | {
        "icons/icon.svg": rounded.encode()
    }

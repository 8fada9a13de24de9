"""Measure every drawing that a theme uses, for the generator: `python -m bivouac.scenes.measure`."""

from math import ceil, hypot
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from bivouac_engine.spotlight.scenes import measured
from bivouac_engine.spotlight.scenes.cast import CAST

from ..site.art import ART, noto
from ..site.scene_art import packed, source_of
from .inventory import art_in_use, fingerprint
from .studio import chromium, studio

_NOTO_FRAME = "0 0 128 128"
_NOTO_SIZE = 24
_FINE = 4  # Pixels to a side of a cell.
_MODULE = '''"""Written by `python -m bivouac.scenes.measure`; `Shape` says what the fields mean."""

# ruff: noqa: E501
# fmt: off
Measures = tuple[
    tuple[float, float], tuple[int, int], tuple[float, float, float, float], str, str,
    tuple[tuple[float, float, bool], ...], tuple[float, float, float] | None, int, int,
]

FINGERPRINT = "{fingerprint}"
MEASURED: dict[str, Measures] = {{
{entries}}}
'''

# For each drawing, whole and then its lights alone, a digit a pixel: 0 clear, 1 touched, 2 opaque.
_PAINTED = """(jobs) => Promise.all(jobs.map(([name, size]) => {
    const read = async (body) => {
        const image = await stamps.imageOf(`<svg xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none"
            viewBox="0 0 ${art[name].size.join(" ")}" width="${size[0]}" height="${size[1]}">${body}</svg>`);
        const context = stamps.canvasOf(...size).getContext("2d", { willReadFrequently: true });
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, ...size);
        const digit = (alpha) => 48 + (alpha > 24) + (alpha > 240);
        const digits = new Uint8Array(data.length / 4).map((_, pixel) => digit(data[4 * pixel + 3]));
        return new TextDecoder().decode(digits);
    };
    const { body, lights } = art[name];
    return Promise.all([read(body), lights && read(lights)]);
}))"""


def measure() -> dict[str, measured.Measures]:
    roots = {name: fromstring(source_of(name, noto(), ART)) for name in art_in_use()}
    jobs = [(name, [cells * _FINE for cells in _grid(name, root)]) for name, root in roots.items()]
    with chromium() as browser, studio(browser, packed(roots, noto(), ART)) as page:
        pixels = page.evaluate(_PAINTED, jobs)
    return {name: _measures(name, roots[name], *each) for name, each in zip(roots, pixels, strict=True)}


def _measures(name: str, root: Element, paint: str, lights: str) -> measured.Measures:
    (width, height), (columns, rows), traits = _size(root), _grid(name, root), _traits(root)
    opaque = paint.replace("1", "0").replace("2", "1")
    paint, lights = paint.replace("2", "1"), lights.replace("2", "1")
    left, top, right, bottom = (0, 0, 1, 1) if "distant" in traits else _box(paint, columns * _FINE)
    seats = tuple(
        (_share(float(mark.attrib["cx"]), width), _share(float(mark.attrib["cy"]), height), rim)
        for mark in root.iter()
        if (rim := mark.get("class") == "rim") or mark.get("class") == "seat"
    )
    return (
        (width, height),
        (columns, rows),
        (left, top, right, 1 if "aura" in traits else bottom),
        traits,
        root.get("data-colours", ""),
        seats,
        None if "soft" in traits else _glow(lights, columns * _FINE, width, height),
        # Both err on the side of the player: covers come out a little larger, and characters smaller.
        _cells(paint, columns, rows, least=2),
        _cells(opaque, columns, rows, least=_FINE**2 // 2) if name in CAST else 0,
    )


def _traits(root: Element) -> str:
    plays = {part.get("data-play") for part in root} - {None}
    lively = ["opens"] if "open" in plays else ["moves"] if plays else []
    return " ".join(root.get("class", "").split() + lively)


def _size(root: Element) -> tuple[float, float]:
    if root.attrib["viewBox"] == _NOTO_FRAME:
        return _NOTO_SIZE, _NOTO_SIZE
    width, height = root.attrib["viewBox"].split()[2:]
    return float(width), float(height)


def _share(part: float, whole: float) -> float:
    return round(part / whole, 3)


def _grid(name: str, root: Element) -> tuple[int, int]:
    width, height = _size(root)
    distant = "distant" in root.get("class", "")
    cell = 8 if distant else 2 if max(width, height) >= 30 else 0.75 if name in CAST else 1
    return ceil(width / cell), ceil(height / cell)


def _box(pixels: str, across: int) -> tuple[float, float, float, float]:
    down = len(pixels) // across
    xs = [x for x in range(across) if "1" in pixels[x::across]] or [0, across - 1]
    top, bottom = (
        (pixels.find("1") // across, pixels.rfind("1") // across) if "1" in pixels else (0, down - 1)
    )
    return _share(xs[0], across), _share(top, down), _share(xs[-1] + 1, across), _share(bottom + 1, down)


def _glow(lights: str, across: int, width: float, height: float) -> tuple[float, float, float] | None:
    if "1" not in lights:
        return None
    left, top, right, bottom = _box(lights, across)
    radius = 13 + hypot((right - left) * width, (bottom - top) * height) * 0.4
    return _share(left + right, 2), _share(top + bottom, 2), _share(radius, width)


def _cells(pixels: str, columns: int, rows: int, *, least: int) -> int:
    """A bit for each cell, set if it has at least so many painted pixels."""
    across = columns * _FINE
    lines = [pixels[y * across : (y + 1) * across] for y in range(rows * _FINE)]
    counts = (
        sum(line.count("1", x * _FINE, (x + 1) * _FINE) for line in lines[y * _FINE : (y + 1) * _FINE])
        for y in range(rows)
        for x in range(columns)
    )
    return int("".join("01"[count >= least] for count in counts), 2)


def main() -> None:
    found = measure()
    entries = [
        f"    {name!r}: ({str(each[:-2])[1:-1]}, {each[-2]:#x}, {each[-1]:#x}),\n"
        for name, each in found.items()
    ]
    module = _MODULE.format(fingerprint=fingerprint(), entries="".join(entries))
    Path(measured.__file__).write_text(module, encoding="utf-8")
    print(f"Measured {len(found)} drawings.")


if __name__ == "__main__":
    main()

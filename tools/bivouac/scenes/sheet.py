"""Many boards of a theme on one picture: `python -m bivouac.scenes.sheet harbour --out harbour.png`."""

import argparse
import base64
from pathlib import Path

from bivouac_engine.chance import Chance
from bivouac_engine.spotlight.scenes.board import HEIGHT, SYMBOLS, WIDTH
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.generator import MOST_CARDS, MOST_COPIES, Cards, compose_from
from bivouac_engine.spotlight.scenes.measured import FINGERPRINT, MEASURED
from bivouac_engine.spotlight.scenes.theme import theme_named
from bivouac_engine.work import finish

from ..site.art import ART, noto
from ..site.scene_art import packed
from .inventory import fingerprint, theme_names
from .studio import chromium, studio

_SHEET = """async ({ boards, columns, scale, light, width, height }) => {
    const [across, down] = [width + 6, height + 22];
    const rows = Math.ceil(boards.length / columns);
    const sheet = stamps.canvasOf(columns * across * scale, rows * down * scale);
    const context = sheet.getContext("2d"), canvas = stamps.canvasOf(1, 1);
    context.fillStyle = "#fff";
    context.fillRect(0, 0, sheet.width, sheet.height);
    Object.assign(context, { fillStyle: "#000", font: "11px sans-serif" });
    for (const [place, { drawing, caption, rings }] of boards.entries()) {
        await painter.paint(art, drawing, { [light]: canvas }, { scale: Math.max(scale, 2) });
        const [x, y] = [(place % columns) * across + 3, Math.floor(place / columns) * down + 3];
        context.setTransform(scale, 0, 0, scale, x * scale, y * scale);
        context.imageSmoothingQuality = "high";
        context.drawImage(canvas, 0, 0, width, height);
        context.fillText(caption, 0, height + 13, width);
        Object.assign(context, { strokeStyle: "#f0f", lineWidth: 1.5 });
        for (const ring of rings) {
            context.beginPath();
            context.arc(...ring, 0, 2 * Math.PI);
            context.stroke();
        }
    }
    return sheet.toDataURL().split(",")[1];
}"""


def sample_cards(seed: int) -> Cards:
    chance = Chance(seed).fork()
    cards = {}
    for target in chance.sample(LATEST.targets, MOST_CARDS):
        copies = [chance.pick(SYMBOLS) for _ in range(chance.between(3, MOST_COPIES))]
        cards[target] = {symbol: copies.count(symbol) for symbol in SYMBOLS}
    return cards


def _entry(theme: str, seed: int, ringed: bool) -> dict[str, object]:
    cards = sample_cards(seed)
    board = finish(compose_from(theme_named(theme), seed, cards))
    rings = [(copy.x, copy.y, copy.radius) for target in cards for copy in board.copies(target) if ringed]
    return {"drawing": board.drawing, "caption": f"{theme} {seed}: {', '.join(cards)}", "rings": rings}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m bivouac.scenes.sheet", description=__doc__)
    parser.add_argument("themes", nargs="+", choices=theme_names(), metavar="THEME")
    parser.add_argument("--out", type=Path, required=True, help="the PNG file to write")
    parser.add_argument("--seed", type=int, default=0, help="the first seed (default: 0)")
    parser.add_argument("--count", type=int, default=8, choices=range(1, 41), metavar="N", help="per theme")
    parser.add_argument("--zoom", type=int, default=1, choices=(1, 2, 3), help="2 is a phone's screen")
    parser.add_argument("--night", action="store_true", help="show the boards with the lamp off")
    parser.add_argument("--rings", action="store_true", help="ring the cards' copies")
    options = parser.parse_args(arguments)
    if fingerprint() != FINGERPRINT:
        parser.error("the drawings have changed: run `python -m bivouac.scenes.measure` first")
    seeds = range(options.seed, options.seed + options.count)
    boards = [_entry(theme, seed, options.rings) for theme in options.themes for seed in seeds]
    job = {
        "boards": boards,
        "columns": len(boards) if len(boards) <= 5 else 4,
        "scale": options.zoom,
        "light": "night" if options.night else "lit",
        "width": WIDTH,
        "height": HEIGHT,
    }
    with chromium() as browser, studio(browser, packed(MEASURED, noto(), ART)) as page:
        options.out.write_bytes(base64.b64decode(page.evaluate(_SHEET, job)))


if __name__ == "__main__":
    main()

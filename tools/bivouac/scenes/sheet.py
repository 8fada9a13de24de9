"""Many boards of a theme on one picture: `python -m bivouac.scenes.sheet harbour --out harbour.png`."""

import argparse
import base64
from pathlib import Path

from bivouac_engine.chance import Chance
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.hunt.record import draw, lay_out
from bivouac_engine.spotlight.hunt.stories import CHAINS, gave, took
from bivouac_engine.spotlight.hunt.surprises import Season
from bivouac_engine.spotlight.kit import Picture, picture_of
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.spotlight.scenes.measured import FINGERPRINT, MEASURED
from bivouac_engine.work import finish

from ..site.art import ART, noto
from ..site.scene_art import packed
from .hardness import sample_cards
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
    for (const [place, { drawing, caption, rings, opened, cues }] of boards.entries()) {
        const options = { scale: Math.max(scale, 2), keep: light === "lit" && opened.length > 0 };
        const scene = await painter.paint(art, drawing, { [light]: canvas }, options);
        if (scene) {
            const life = new Life(scene, () => {});
            life.cue(cues, { atOnce: true });
            await life.open(opened, { atOnce: true });
            await new Promise(requestAnimationFrame);
            life.release();
        }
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


def _entry(theme: str, seed: int, options: argparse.Namespace) -> dict[str, object]:
    if options.kind == "hunt":
        picture = picture_of(lay_out(theme, draw(theme, Chance(seed))))
    else:
        cards = {} if options.kind == "explore" else sample_cards(seed)
        picture = Picture(theme, seed, cards, Eyes.OWL if options.kind == "owl" else Eyes.PRINTED)
    board = finish(compose(*picture._replace(season=options.season)))
    targets = [*picture.cards, *(thing.name for thing in picture.sought)]
    copies = [copy for target in targets for copy in board.copies(target)]
    return {
        "drawing": board.drawing,
        "caption": f"{theme} {seed}: {', '.join(targets)}",
        "rings": [(copy.x, copy.y, copy.radius) for copy in copies if options.rings],
        "opened": [prop.id for prop in board.props if (prop.opens or prop.wants) and options.open],
        "cues": [
            cue(wish.wants) for chain in CHAINS.get(theme, ()) for wish in chain for cue in (took, gave)
        ],
    }


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m bivouac.scenes.sheet", description=__doc__)
    parser.add_argument("themes", nargs="+", choices=theme_names(), metavar="THEME")
    parser.add_argument("--out", type=Path, required=True, help="the PNG file to write")
    parser.add_argument("--seed", type=int, default=0, help="the first seed (default: 0)")
    parser.add_argument("--count", type=int, default=8, choices=range(1, 41), metavar="N", help="per theme")
    parser.add_argument("--zoom", type=int, default=1, choices=(1, 2, 3), help="2 is a phone's screen")
    parser.add_argument("--kind", default="printed", choices=("printed", "owl", "explore", "hunt"))
    parser.add_argument("--season", type=Season, choices=tuple(Season), help="for a living picture")
    parser.add_argument("--open", action="store_true", help="open the hideouts, and end the chains")
    parser.add_argument("--night", action="store_true", help="show the boards with the lamp off")
    parser.add_argument("--rings", action="store_true", help="ring what is to be found")
    options = parser.parse_args(arguments)
    if fingerprint() != FINGERPRINT:
        parser.error("the drawings have changed: run `python -m bivouac.scenes.measure` first")
    seeds = range(options.seed, options.seed + options.count)
    boards = [_entry(theme, seed, options) for theme in options.themes for seed in seeds]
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

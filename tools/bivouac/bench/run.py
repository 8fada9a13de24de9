"""Runs the parts of the bench, and prints their figures as Markdown."""

import os
import platform
import tempfile
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from bivouac_engine import GAMES

from ..console import Failure, tell
from ..server import Server
from ..site.build import build

if TYPE_CHECKING:
    from .lab import Figure

PARTS = ("size", "visit", "warm", "start", "shell", "shelf", "rest", "taps", "link", *GAMES, "partner")


def bench(only: list[str] | None, word_data: Path | None) -> None:
    if unknown := set(only or ()) - set(PARTS):
        raise Failure(f"The bench has no part called {min(unknown)!r}. It has: {', '.join(PARTS)}.")
    if word_data and not word_data.is_dir():
        raise Failure(f"{word_data} is not a folder.")
    if not find_spec("playwright"):
        raise Failure("The bench drives a browser. Install Bivouac with its `bench` extra.")
    from playwright.sync_api import sync_playwright

    from ..player import launch
    from .lab import Lab

    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        build(Path(folder))
        lab = Lab(playwright, browser, Path(folder), Server(Path(folder)).start().url, word_data)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.system()} {platform.machine()}")
        for part in only or PARTS:
            tell(f"Measuring {part}…")
            print(f"\n### {part}\n\n| Measure | Figure | Target |\n| --- | --- | --- |")
            before = _yardstick()
            for figure in import_module(f"{__package__}.{part}").measure(lab):
                print(_row(figure), flush=True)
            print(f"\nYardstick: {before:.0f} ms before, {_yardstick():.0f} ms after")


def _yardstick() -> float:
    """Milliseconds for a fixed loop. A shared machine changes speed, and the times of a part go with it."""

    def once() -> float:
        start, total = time.perf_counter(), 0
        for number in range(3_000_000):
            total += number
        return 1000 * (time.perf_counter() - start)

    return median(once() for _ in range(5))


def _amount(value: float, unit: str) -> str:
    number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{number}{unit}" if unit in ("", "%") else f"{number} {unit}"


def _row(figure: "Figure") -> str:
    value, most, least = figure.value, figure.at_most, figure.at_least
    shown = "not measured" if value is None else _amount(value, figure.unit)
    bounds = (("at least", least), ("at most", most))
    target = ", ".join(f"{word} {_amount(bound, figure.unit)}" for word, bound in bounds if bound is not None)
    if value is not None and ((most is not None and value > most) or (least is not None and value < least)):
        target += ": not met"
    return f"| {figure.name} | {shown}{f' ({figure.note})' if figure.note else ''} | {target} |"

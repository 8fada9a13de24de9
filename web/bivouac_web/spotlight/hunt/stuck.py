"""Stickers stuck on pictures. Each is a keepsake, `stuck/THEME/SEED/STICKER`, holding `X Y MOMENT`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH

from ...saves.keepsakes import Keepsakes
from .album import EVERY_STICKER

_WRITTEN = re.compile(r"stuck/(\w+)/([0-9]{1,19})/([\w-]+) ([0-9]{1,3}) ([0-9]{1,3}) ([0-9]{1,15})")


class Stuck(NamedTuple):
    sticker: str
    x: int
    y: int
    moment: int

    def key(self, theme: str, seed: int) -> str:
        return f"stuck/{theme}/{seed}/{self.sticker}"

    @property
    def text(self) -> str:
        return f"{self.x} {self.y} {self.moment}"


def _read(keepsakes: Keepsakes, theme: str) -> Iterator[tuple[int, Stuck]]:
    """Each with its picture's seed."""
    for name, text in keepsakes.items():
        if (read := _WRITTEN.fullmatch(f"{name} {text}")) and read[1] == theme and read[3] in EVERY_STICKER:
            yield (
                int(read[2]),
                Stuck(read[3], min(int(read[4]), WIDTH), min(int(read[5]), HEIGHT), int(read[6])),
            )


def stuck_on(keepsakes: Keepsakes, theme: str, seed: int) -> dict[str, Stuck]:
    """By sticker, the latest on top."""
    here = (stuck for other, stuck in _read(keepsakes, theme) if other == seed)
    return {stuck.sticker: stuck for stuck in sorted(here, key=lambda stuck: stuck.moment)}


def decorated(keepsakes: Keepsakes, theme: str) -> list[int]:
    """The seeds of a place's pictures that have stickers, the latest first."""
    return list(
        dict.fromkeys(seed for seed, _ in sorted(_read(keepsakes, theme), key=lambda each: -each[1].moment))
    )

"""The hint that comes by itself: a firefly flies to where a thing is, and in the end settles on it."""

import asyncio

from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH, Character

from ...kit.music import softer, tune
from ...kit.parts import sprite
from ...kit.tags import Node, div, span
from ...screens.screen import Screen
from ..sounds import music_box

PATIENCE_SECONDS = 15
_TWINKLE = softer(tune(music_box, "C7 G6 E7", 0.12), 0.4)
_STAGES = ("away", "near", "on")


class Firefly:
    """A part of a screen."""

    def __init__(self, screen: Screen) -> None:
        self._window = screen.window
        self._timer: asyncio.TimerHandle | None = None
        self._stage = 0
        self._start = 0.0, 0.0
        screen.at_close.append(self.dismiss)

    @property
    def stage(self) -> str:
        return _STAGES[self._stage]

    def wait(self) -> None:
        """Come one stage nearer in a while. It may be asked again meanwhile."""
        if self._timer is None and self.stage != "on":
            self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._come)

    def _come(self) -> None:
        self._timer, self._stage = None, self._stage + 1
        self._window.sound(_TWINKLE)
        self._window.refresh()

    def dismiss(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._stage = None, 0

    def view(self, thing: Character, start: tuple[float, float]) -> Node:
        """It sets out from `start`, where the child was last looking."""
        if not self._stage:
            self._start = start
            return None
        way = zip(("from-x", "from-y", "x", "y"), (*self._start, thing.x, thing.y), strict=True)
        inward = f"--across: {1 if thing.x < WIDTH / 2 else -1}; --down: {1 if thing.y < HEIGHT / 2 else -1}"
        style = "".join(f"--{name}: {value:.0f}; " for name, value in way) + inward
        return div(".flight", data_unskippable=True)[
            span(".firefly", id=f"firefly-{thing.name}", data_stage=self.stage, style=style)[
                span[sprite("firefly")]
            ]
        ]

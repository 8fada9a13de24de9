"""The ending's chain of words, one step at a time."""

import asyncio

from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Table

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Element, b, button, div, p, small, span
from ..kit.translator import Translator
from ..screens.screen import Screen
from .notes import IslandNotes
from .readings import comparison, reading, table_before
from .wording import picture, word_chips

_STEP_SECONDS = 1.7


class Retelling:
    """It runs through once by itself, until the player takes over."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.turn: int | None = None
        """The one being told, from 0."""
        self._running: asyncio.Task[None] | None = None

    def start(self, table: Table) -> None:
        if not self._running:
            self._running = self._screen.spawn(self._run(len(table.landmarks) - STARTING_WORDS))

    async def _run(self, turns: int) -> None:
        for turn in range(turns):
            await asyncio.sleep(_STEP_SECONDS)
            self.turn = turn
            self._screen.window.refresh()

    def stop(self) -> bool:
        """False if it was not running."""
        return bool(self._running and self._running.cancel())

    def show(self, turn: int | None) -> None:
        self.stop()
        self.turn = turn

    def show_tile(self, table: Table, hex: Hex) -> None:
        tiles = [tile.hex for tile in table.landmarks[STARTING_WORDS:]]
        self.show(tiles.index(hex) if hex in tiles else None)

    def on_retell(self, tap: Tap) -> None:
        self.show(int(tap.arg))


def chain(table: Table, notes: IslandNotes, turn: int | None, say: Translator) -> Element:
    """A step, between the buttons for the one before and the one after. With none, the starting words."""
    tiles = table.landmarks[STARTING_WORDS:]
    if turn is None:
        told = [p[word_chips(table.landmarks[:STARTING_WORDS])], small[say("chain-start")]]
    else:
        tile, read = tiles[turn], reading(table, notes, turn)
        find = tile.find or Find.EMPTY
        verdict = comparison(read, say, brief=True) if read else ""
        told = [
            p[
                word_chips(table_before(table, turn).touching(tile.hex)),
                icon("next"),
                b(".lm-step", translate="no", dir="auto")[tile.word],
                find is not Find.EMPTY and span(role="img", aria_label=say(f"find-{find}"))[picture(find)],
            ],
            small[say("chain-step", step=turn + 1, steps=len(tiles)), verdict and f" · {verdict}"],
        ]
    before, after = (
        (len(tiles) - 1, 0) if turn is None else ((turn - 1) % len(tiles), (turn + 1) % len(tiles))
    )

    def step(name: str, to: int) -> Element:
        tap = do("retell", str(to), harmless=True)
        return button(".tool", tap, id=f"chain-{name}", type="button", aria_label=say(f"chain-{name}"))[
            icon(name)
        ]

    return div("#chain.lm-chain")[step("previous", before), div[told], step("next", after)]

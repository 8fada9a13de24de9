"""A finished game as a postcard. Its title's `postcard.py` draws the picture, 300 by 200, from its line.

If that file also has `painted`, an opened card goes on to show that slower, finer picture.
"""

import asyncio
from typing import Any

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover
from ..kit.svg import group, shape, words
from ..kit.tags import Element, Node, button, div
from ..kit.text import cut
from ..kit.translator import Translator
from ..saves.lines import Line
from ..saves.logbook import Logbook
from .results import lead_text, score_text, victory_text
from .screen import Screen

_LONGEST_CAPTION = 48


def _svg(height: int, *content: Node) -> Element:
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 300 {height}", "aria-hidden": "true"}
    return Element("svg")(".postcard", frame, font_family="Nunito", font_weight=800, translate="no")[content]


def thumbnail(line: Line, box: Box, say: Translator) -> Node:
    """Or the game's lid, until it has a postcard."""
    if not (line.postcard and box.postcards):
        return cover(line.game)
    return _svg(200, box.postcards.drawn(line.postcard, say, spoilers=True))


def postcard(line: Line, picture: Node, say: Translator, day: str) -> Element:
    """With a border, and who played, when, and how well."""
    assert line.result
    outcome = say(
        "outcome-played" if line.result.won is None else "outcome-won" if line.result.won else "outcome-lost"
    )
    result = (
        victory_text(line.result, say)
        or lead_text(line.result, say)
        or score_text(line.result, say)
        or outcome
    )
    signature = " · ".join(filter(None, [day, say.listed(line.players)]))
    return _svg(
        238,
        shape("M0 0h300v238H0z", "#fffaf0"),
        Element("svg")({"viewBox": "0 0 300 200"}, x=9, y=9, width=282, height=188)[picture],
        group(fill="#2a2438")[
            words(cut(f"{say('box-name')} · {result}", _LONGEST_CAPTION), 11, 214, 11.5, "#2a2438", "start"),
            words(cut(signature, _LONGEST_CAPTION), 11, 229, 9, "#5f566b", "start"),
            words("Bivouac", 289, 229, 9, "#b4460f", "end"),
        ],
    )


class Postcards:
    """A part of a screen whose sheet shows a postcard, and can send it as a picture."""

    def __init__(self, screen: Screen, logbook: Logbook) -> None:
        self._screen, self._window, self._logbook = screen, screen.window, logbook
        self.shown: Node = None
        self._picture: Any = None
        self._making: asyncio.Task[None] | None = None

    def open(self, line: Line, box: Box) -> None:
        """The file to send is made now, as a phone opens its share sheet only during a tap."""
        if self._making:
            self._making.cancel()
        self.shown = self._picture = None
        if line.result and line.postcard and box.postcards:
            say = box.translator(self._window.language)
            self._show(line, box.postcards.drawn(line.postcard, say, spoilers=True), say)
            self._making = self._screen.spawn(self._make(line, box.postcards, say))

    def _card(self, line: Line, picture: Node, say: Translator) -> Element:
        day = self._window.device.date_text(line.finished, say.language) if line.finished else ""
        return postcard(line, picture, say, day)

    def _show(self, line: Line, picture: Node, say: Translator) -> None:
        self.shown = div(".postcard-frame")[
            self._card(line, picture, say),
            button("#send-postcard.btn.small", do("send-postcard"))[
                icon("share"), say("postcard-send-daily" if line.daily else "postcard-send")
            ],
        ]

    async def _make(self, line: Line, art: Any, say: Translator) -> None:
        page = self._window.device.page
        script = await page.script("postcard/picture")
        drawn = art.drawn(line.postcard, say, spoilers=not line.daily)
        self._picture = script.pictureOf(str(self._card(line, drawn, say)))
        match = hasattr(art, "painted") and await self._logbook.match(line.key)
        if match and (painted := await art.painted(match, page)):
            self._show(line, painted, say)
            if not line.daily:
                self._picture = script.pictureOf(str(self._card(line, painted, say)))

    def on_send_postcard(self, tap: Tap) -> None:
        if self._picture:
            self._picture.send()

"""A finished game as a postcard. Its title's `postcard.py` draws the picture, 300 by 200, from its line."""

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
from .results import lead_text, score_text
from .screen import Screen

_LONGEST_CAPTION = 44


def _svg(height: int, *content: Node) -> Element:
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 300 {height}", "aria-hidden": "true"}
    return Element("svg")(".postcard", frame, font_family="Nunito", font_weight=800, translate="no")[content]


def thumbnail(line: Line, box: Box, say: Translator) -> Node:
    """Or the game's lid, until it has a postcard."""
    if not (line.postcard and box.postcards):
        return cover(line.game)
    return _svg(200, box.postcards.drawn(line.postcard, say, spoilers=True))


def postcard(line: Line, box: Box, say: Translator, day: str, *, spoilers: bool = True) -> Element:
    """With a border, and who played, when, and how well."""
    assert line.result
    outcome = say(
        "outcome-played" if line.result.won is None else "outcome-won" if line.result.won else "outcome-lost"
    )
    result = lead_text(line.result, say) or score_text(line.result, say) or outcome
    signature = " · ".join(filter(None, [day, say.listed(line.players)]))
    return _svg(
        238,
        shape("M0 0h300v238H0z", "#fffaf0"),
        Element("svg")({"viewBox": "0 0 300 200"}, x=9, y=9, width=282, height=188)[
            box.postcards.drawn(line.postcard, say, spoilers=spoilers)
        ],
        group(fill="#2a2438")[
            words(f"{say('box-name')} · {result}", 11, 214, 11.5, "#2a2438", "start"),
            words(cut(signature, _LONGEST_CAPTION), 11, 229, 9, "#5f566b", "start"),
            words("Bivouac", 289, 229, 9, "#b4460f", "end"),
        ],
    )


class Postcards:
    """A part of a screen whose sheet shows a postcard, and can send it as a picture."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._window = screen, screen.window
        self._picture: Any = None

    def shown(self, line: Line, box: Box) -> Node:
        """The picture is made now, as a phone opens its share sheet only during a tap."""
        if not (line.result and line.postcard and box.postcards):
            return None
        say = box.translator(self._window.language)
        day = self._window.device.date_text(line.finished, say.language) if line.finished else ""
        self._screen.spawn(self._make(str(postcard(line, box, say, day, spoilers=not line.daily))))
        return div(".postcard-frame")[
            postcard(line, box, say, day),
            button("#send-postcard.btn.small", do("send-postcard"))[
                icon("share"), say("postcard-send-daily" if line.daily else "postcard-send")
            ],
        ]

    async def _make(self, svg: str) -> None:
        self._picture = None
        script = await self._window.device.page.script("postcard/picture")
        self._picture = script.pictureOf(svg)

    def on_send_postcard(self, tap: Tap) -> None:
        if self._picture:
            self._picture.send()

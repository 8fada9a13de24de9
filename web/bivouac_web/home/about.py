"""Who made what."""

import zlib
from collections.abc import Mapping

from .. import VERSION
from ..device import FetchError
from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.parts import top_bar
from ..kit.tags import Node, button, div, h2, li, p, pre, section, strong, ul
from ..screens.screen import Screen
from ..screens.window import Window

# The name, the string that says what it does here, and the licence.
_CREDITS = (
    ("Pyodide, micropip", "credit-python", "MPL-2.0"),
    ("Python", "credit-language", "PSF-2.0"),
    ("PyScript", "credit-pyscript", "Apache-2.0"),
    ("MarkupSafe", "credit-escaping", "BSD-3-Clause"),
    ("Idiomorph", "credit-morph", "0BSD"),
    ("idb", "credit-idb", "ISC"),
    ("Segno", "credit-qr", "BSD-3-Clause"),
    ("qr (Paul Miller)", "credit-scan", "MIT"),
    ("Snowball", "credit-stemmer", "BSD-3-Clause"),
    ("Noto Emoji (Google)", "credit-art", "Apache-2.0"),
    ("Nunito", "credit-font", "OFL-1.1"),
)


def build_number(digest: str) -> int:
    """Three digits that a person can read out, and that tell two builds of one version apart."""
    return 100 + zlib.crc32(digest.encode()) % 900


class About(Screen):
    def __init__(self, window: Window, boxes: Mapping[str, Box]) -> None:
        super().__init__(window)
        self._boxes = boxes

    def draw(self) -> Node:
        say = self.say
        games = (box.translator(say.language) for box in self._boxes.values())
        return [
            top_bar(say("about"), say),
            div(".page")[
                section(".card")[h2["Bivouac"], p[say("about-text")], p[say("about-privacy")]],
                section(".card")[
                    h2[say("about-games")],
                    ul(".credits")[(li[strong[game("box-name")], game("box-authors")] for game in games)],
                    p[say("unofficial")],
                ],
                section(".card")[
                    h2[say("about-credits")],
                    ul(".credits")[
                        (li[strong[name], f"{say(role)} · {licence}"] for name, role, licence in _CREDITS),
                        li[strong[say("credit-lexicons")], say("credit-lexicons-text")],
                    ],
                    p[say("about-licence")],
                    button(".btn", do("licences"))[say("licences")],
                ],
                p(".soft.small-print")[
                    say(
                        "version",
                        version=VERSION,
                        build=build_number(self.window.device.installation.version),
                    )
                ],
            ],
        ]

    async def on_licences(self, tap: Tap) -> None:
        try:
            text = (await self.window.device.fetch("licences.txt")).decode()
        except FetchError:
            self.window.notify(self.say("trouble-missing-text"))
        else:
            self.window.show_sheet(self.say("licences"), lambda: pre(".licences", lang="en")[text])

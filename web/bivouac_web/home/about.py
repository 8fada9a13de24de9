"""Who made what."""

from bivouac_engine import GAMES

from ..box import box_of
from ..device import FetchError
from ..parts import top_bar
from ..screen import Screen, Tap, do
from ..tags import Node, button, div, h2, li, p, pre, section, strong, ul

# The name, the string that says what it does here, and the licence.
_CREDITS = (
    ("Pyodide, micropip", "credit-python", "MPL-2.0"),
    ("Python", "credit-language", "PSF-2.0"),
    ("PyScript", "credit-pyscript", "Apache-2.0"),
    ("MarkupSafe", "credit-escaping", "BSD-3-Clause"),
    ("Segno", "credit-qr", "BSD-3-Clause"),
    ("Snowball", "credit-stemmer", "BSD-3-Clause"),
    ("Noto Emoji (Google)", "credit-art", "Apache-2.0"),
    ("Nunito", "credit-font", "OFL-1.1"),
)


class About(Screen):
    def draw(self) -> Node:
        say = self.say
        games = (box_of(game).translator(say.language) for game in GAMES)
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
                p(".soft.small-print")[say("version", version=self.app.device.installation.version)],
            ],
        ]

    async def on_licences(self, tap: Tap) -> None:
        try:
            text = (await self.app.device.fetch("licences.txt")).decode()
        except FetchError:
            self.app.notify(self.say("trouble-missing"))
        else:
            self.show_sheet(self.say("licences"), lambda: pre(".licences", lang="en")[text])

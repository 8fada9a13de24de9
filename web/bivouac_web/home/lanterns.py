"""Today's challenges on the home screen: a lantern for each, lit once it has been played.

They are drawn from what `DailyStatus` last noted, which early.js reads too. So start-up counts no game.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ..device import Device
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover
from ..kit.tags import Element, a, h2, li, section, small, span, strong, ul
from ..kit.translator import Translator
from ..kit.typed import parsed, typed

LANTERNS = "today"
"""Where they are remembered for each of today and tomorrow, by `<language>/<day>`."""


@dataclass(frozen=True)
class Sign:
    state: str
    """A challenge is `new`, `begun`, `won` or `lost`. The run of days is `new` or `burning`."""
    text: str


@dataclass(frozen=True)
class Lanterns:
    signs: dict[str, Sign] | None = None
    """By game, and `run`."""


def recalled(device: Device, language: str) -> Mapping[str, Sign]:
    return typed(Lanterns, parsed(device.recall(LANTERNS)).get(f"{language}/{device.today()}")).signs or {}


def lantern(game: str) -> Element:
    """The `data-state` of what holds it lights it, and picks its badge."""
    return span(".paper-lantern")[
        span(".lantern-shade")[cover(game)],
        span(".lantern-tag")[icon("play"), icon("pause"), icon("check"), icon("minus")],
    ]


def lanterns(say: Translator, boxes: Mapping[str, Box], signs: Mapping[str, Sign]) -> Element:
    def hung(game: str) -> Element:
        sign = signs.get(game) or Sign("new", say("today-new"))
        return li[
            a(id=f"today-{game}", href=f"#/{game}/today", data_state=sign.state)[
                lantern(game), span[strong[boxes[game].name(say.language)], small[sign.text]]
            ]
        ]

    run = signs.get("run") or Sign("new", say("today-all"))
    return section(".garland.after-dark", aria_labelledby="today-title")[
        a("#today-run", href="#/today", data_state=run.state)[
            h2("#today-title")[say("today")], span[icon("flame"), small[run.text], icon("next")]
        ],
        ul(".lanterns")[map(hung, boxes)],
    ]

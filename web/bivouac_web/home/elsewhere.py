"""The games that this phone plays with others: by message, or from a seat at another phone's table.

They are remembered as they are drawn, so that early.js can list them before Python is up.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from ..device import StorageError
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover
from ..kit.tags import Element, a, li, small, span, strong
from ..kit.translator import Translator, translator
from ..kit.typed import plain
from ..saves.progress import Aside, Progress, progress
from ..saves.shelf import Shelf
from ..screens.window import Window


@dataclass(frozen=True)
class Elsewhere:
    game: str
    page: str = ""
    state: str = ""
    """`seat`; or, for a game by message, `yours`, `send`, `over` or `theirs`."""
    title: str = ""
    text: str = ""


def _by_message(game: str, aside: Aside, say: Translator) -> Elsewhere:
    notes = aside.notes
    state = "send" if aside.to_send else "over" if notes.finished else "theirs" if notes.waiting else "yours"
    names = say.listed([name for name in notes.names if name]) or say("afar-game")
    return Elsewhere(game, f"play/{aside.name}", state, names, say(f"afar-{state}"))


def games_elsewhere(
    under_way: Mapping[str, Progress], boxes: Mapping[str, Box], say: Translator
) -> list[Elsewhere]:
    """Those that wait for this phone come first."""

    def of(game: str) -> Iterator[Elsewhere]:
        if under_way[game].seated:
            yield Elsewhere(game, "seat", "seat", boxes[game].name(say.language), say("continue-seat"))
        yield from (_by_message(game, aside, say) for aside in under_way[game].asides if aside.notes.afar)

    return sorted((each for game in under_way for each in of(game)), key=lambda each: each.state == "theirs")


def elsewhere_row(game: Elsewhere) -> Element:
    return li(data_game=game.game)[
        a(href=f"#/{game.game}/{game.page}", data_state=game.state)[
            span(".stamp")[cover(game.game)],
            span[strong[game.title], small[game.text]],
            icon("letter"),
            icon("phone"),
        ]
    ]


async def note_under_way(
    window: Window, shelf: Shelf, boxes: Mapping[str, Box]
) -> dict[str, Progress] | None:
    """What can be continued, if the saves can be read."""
    device = window.device
    with suppress(StorageError):
        under_way = await progress(shelf, device, boxes)
        for game, (playing, *_) in under_way.items():
            device.remember(f"playing/{game}", "yes" if playing else None)
        games = games_elsewhere(under_way, boxes, translator(window.language))
        device.remember("elsewhere", json.dumps({window.language: plain(games)}) if games else None)
        return under_way
    return None

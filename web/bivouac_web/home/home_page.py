"""How home looks. It is also shown before Python is up, so prefer links to actions."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ..device import Device, StorageError
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover, sprite
from ..kit.tags import Element, Node, a, article, div, footer, h2, small, span, ul
from ..kit.translator import Translator, translator
from ..saves.players import Players
from ..saves.progress import Progress, progress
from ..saves.roster import Roster, read_players
from ..saves.shelf import Shelf
from ..screens.frame import page
from .before_python import starting
from .camp import Camp, camp_scene
from .code_entry import code_form
from .elsewhere import elsewhere_row, games_elsewhere
from .lanterns import Sign, lanterns, recalled


@dataclass(frozen=True)
class Household:
    """All that home shows of one phone. The default is a first visit."""

    under_way: Mapping[str, Progress] = field(default_factory=dict)
    players: Players = field(default_factory=Players)
    playing: Sequence[str] = ()
    repeatable: Sequence[str] = ()
    """The games whose last choices are remembered."""
    camp: Camp = field(default_factory=Camp)
    signs: Mapping[str, Sign] = field(default_factory=dict)

    @classmethod
    def recalled(cls, device: Device, boxes: Mapping[str, Box]) -> "Household":
        """All there is if the saves can't be read."""
        return cls({game: Progress(bool(device.recall(f"playing/{game}"))) for game in boxes})

    async def read(self, shelf: Shelf, device: Device, boxes: Mapping[str, Box]) -> "Household":
        with suppress(StorageError):
            under_way, players = await progress(shelf, device, boxes), await read_players(shelf)
            for game, (playing, *_) in under_way.items():
                device.remember(f"playing/{game}", "yes" if playing else None)
            return replace(self, under_way=under_way, players=players)
        return self

    def as_noted(self, shelf: Shelf, device: Device, language: str) -> "Household":
        """With what is remembered rather than stored."""
        return replace(
            self,
            playing=Roster(shelf, device).playing(self.players),
            repeatable=[game for game in self.under_way if device.recall(f"last/{game}")],
            camp=Camp.recalled(device),
            signs=recalled(device, language),
        )


def home(say: Translator, boxes: Mapping[str, Box], household: Household, status: Node, codes: Node) -> Node:
    begun = any(sign.state != "new" for sign in household.signs.values())
    return [
        camp_scene(household.camp, household.players, household.playing, say),
        (household.camp.played or begun) and lanterns(say, boxes, household.signs),
        div(".page.home")[
            ul(".elsewhere")[map(elsewhere_row, games_elsewhere(household.under_way, boxes, say))],
            div(".boxes")[
                (_game_tile(box, household, say) for box in boxes.values()),
                (_featured_tile(box, say) for box in boxes.values() if box.featured),
            ],
            div("#status")[status],
            div(".beyond")[_voyages(say), codes],
            footer[a(".btn.quiet", href="#/about")[icon("info"), say("about")]],
        ],
    ]


def _game_tile(box: Box, household: Household, say: Translator) -> Element:
    game, name = box.game, box.name(say.language)
    if household.under_way.get(game, Progress()).playing:
        below = a(".btn.primary", href=f"#/{game}/play")[
            icon("play"), say("continue"), span(".unseen")[f" {name}"]
        ]
    elif game in household.repeatable:
        below = a(".btn.again", href=f"#/{game}/again")[
            icon("again"), say("play-again"), span(".unseen")[f" {name}"]
        ]
    else:
        players = say("solo") if box.players == "1" else box.players
        below = small(".facts")[
            span[icon("players"), players], span[icon("clock"), say("minutes", count=box.minutes)]
        ]
    return article(".box", id=f"box-{game}", data_game=game)[
        a(".lid", href=f"#/{game}")[cover(game), h2[name]], below
    ]


def _featured_tile(box: Box, say: Translator) -> Element:
    game, page, lid = box.game, box.featured, box.translator(say.language)
    return article(".box", id=f"box-{page}", data_game=game)[
        a(".lid", href=f"#/{game}/{page}")[sprite(f"box-{game}-{page}", "cover"), h2[lid(f"box-{page}")]],
        small(".facts")[say("for-little-ones")],
    ]


def _voyages(say: Translator) -> Element:
    return a("#voyages.sea-route", href="#/voyages")[
        sprite("sea-route", "cover"), div[h2[say("voyages")], small[say("voyages-pitch")]], icon("next")
    ]


def keep_for_next_launch(
    household: Household, device: Device, boxes: Mapping[str, Box], language: str
) -> None:
    """early.js shows it at once, so that nothing moves when Python arrives."""
    say = translator(language)
    html = str(page(home(say, boxes, household, starting(say), code_form(say))))
    device.remember("home", json.dumps({"version": device.installation.version, language: html}))

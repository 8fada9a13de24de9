"""The top of the home screen: the family round the fire, and what they have earned."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..device import Device
from ..kit.actions import do
from ..kit.parts import icon_link, sprite
from ..kit.tags import Element, Node, button, div, h1, header, li, p, small, ul
from ..kit.translator import Translator
from ..kit.typed import parsed, plain, typed
from ..saves.players import Player, Players
from ..screens.names import face

_ROUND_THE_FIRE = 6
_FIRST_TO_COME = ("world-map", "flashlight", "coconut")


@dataclass(frozen=True)
class Earned:
    moment: int = 0
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Camp:
    """What `DailyStatus` last noted, so that start-up counts no game."""

    things: dict[str, Earned] = field(default_factory=dict)
    """The latest first."""
    to_come: tuple[str, ...] = _FIRST_TO_COME
    played: bool = False

    @classmethod
    def recalled(cls, device: Device) -> "Camp":
        return typed(cls, parsed(device.recall("camp")))

    def remember(self, device: Device) -> None:
        device.remember("camp", json.dumps(plain(self)))


def camp_scene(camp: Camp, players: Players, playing: Sequence[str], say: Translator) -> Element:
    latest = sorted(players.regulars, key=lambda player: player.name not in playing)[:_ROUND_THE_FIRE]
    family = (_seat(player, player.name in playing) for player in sorted(latest, key=lambda it: it.name))
    things = dict.fromkeys(camp.things, True) | dict.fromkeys(camp.to_come, False)
    return header(".camp")[
        sprite("camp", "cover"),
        div(".camp-title")[
            h1["Bivouac"],
            icon_link("logbook", say("logbook"), "/logbook"),
            icon_link("settings", say("settings"), "/settings"),
        ],
        div(".camp-ground", data_scrolls_sideways=True)[
            div(class_=["hearth", {"wide": len(latest) > 4}], role="group", aria_label=say("who-plays"))[
                sprite("tent"), sprite("campfire"), family
            ],
            ul(".camp-things", aria_label=say("camp"))[
                (_thing(name, earned, say) for name, earned in things.items() if say.knows(f"camp-{name}"))
            ],
        ],
    ]


def _seat(player: Player, playing: bool) -> Element:
    return button(".by-the-fire", do("playing", player.name), aria_pressed=str(playing).lower())[
        face(player), small(translate="no", dir="auto")[player.name]
    ]


def _thing(name: str, earned: bool, say: Translator) -> Element:
    label = say(f"camp-{name}") if earned else say("camp-to-come")
    return li[
        button(do("thing", name), id=f"thing-{name}", class_={"to-come": not earned}, aria_label=label)[
            sprite(name)
        ]
    ]


def about_thing(name: str, earned: Earned | None, day: str, say: Translator) -> Node:
    """Who earned it and when; or how it can be."""
    who = say.listed(list(earned.names)) if earned else ""
    told = say("camp-earned-by", names=who) if who else say("camp-earned")
    return div("#thing", class_=["centred thing", {"to-come": not earned}])[
        sprite(name, "huge"),
        p[say(f"camp-{name}-how")],
        p(".success")[told, day and f" · {day}"] if earned else p(".soft")[say("camp-to-come")],
    ]

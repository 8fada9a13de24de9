"""What stands under the island: whose turn it is, and what to do next."""

from collections.abc import Sequence

from bivouac_engine.game import Seat
from bivouac_engine.landmarks.boards import Team
from bivouac_engine.landmarks.finds import Find, Map
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.state import PARTY, SCOUT, Explored, Landmark, seat_of, touching

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import sprite, switch
from ..kit.tags import Element, Node, b, button, h2, p, section, small, span, strong
from ..kit.translator import Translator
from .pico import face
from .wording import consequence, headline, picture, team_name, word_chips


def panel(*content: Node, crowded: bool = False) -> Element:
    """When it is `crowded`, its heading gives way on a small phone."""
    return section("#panel", class_=["lm-panel", {"crowded": crowded}], aria_labelledby="turn")[content]


def crew_switches(team: Team | None, computer: tuple[Seat, ...], say: Translator) -> Node:
    """They call `on_computer` with a seat."""
    seats = {role: seat_of(role, team) for role in (SCOUT, PARTY)}
    return [
        h2[[picture(Find(team)), " ", team_name(team, say)] if team else say("players")],
        [
            switch(say(f"computer-as-{role}"), "computer", seat in computer, seat)
            for role, seat in seats.items()
        ],
    ]


def turn_heading(title: str, role: str, team: Team | None, *, computer: bool = False) -> Element:
    art = face() if computer else sprite("world-map" if role == SCOUT else "backpack")
    return h2("#turn", class_=["lm-turn", team and team.value])[art, span[title]]


def action(
    name: str, *content: str, pointed: bool = False, disabled: bool = False, held: bool = False
) -> Element:
    """The main button. It keeps one id through a turn, and so keeps the keyboard's focus."""
    element = button(
        "#action",
        do(name, harmless=name == "skip", held=held),
        class_=["btn primary", {"pointed": pointed}],
        type="button",
        autofocus=True,
        aria_disabled="true" if disabled else None,
    )
    return element[content]


def take_back(say: Translator) -> Element:
    return button("#take-back.btn", do("undo"), type="button")[icon("undo"), say("take-back")]


def send_turn(text: str, *, main: bool, wide: bool = False) -> Element:
    return button("#send-turn", do("send-turn"), class_=["btn", {"primary": main, "wide": wide}])[
        icon("letter"), text
    ]


def line(*content: Node) -> Element:
    return p(".lm-line")[content]


def big_clue(clue: str, count: str = "", hand: str = "", *, news: bool = False) -> Element:
    """It is `news` when no one has just typed it."""
    looks = {"lm-clue": True, "long": len(clue) > 14, "news": news}
    return strong(class_=looks)[
        span(translate="no", dir="auto")[clue],
        count and [" ", small("#told")[count]],
        hand and [" ", small("#hand")[hand]],
    ]


def about_hex(hex: Hex, landmarks: Sequence[Landmark], secrets: Map, say: Translator) -> Element:
    """The words that a hex touches, in large type; or its own word, if it has one."""
    own = [landmark for landmark in landmarks if landmark.hex == hex and landmark.word]
    find = own[0].find if own else secrets.get(hex)
    hidden: Node = None
    if find and find is not Find.EMPTY:
        hidden = [picture(find), " ", b[say(f"find-{find}")], " · "]
    if own:
        return line(hidden, word_chips(own))
    near = [landmark._replace(word=landmark.word or "…") for landmark in touching(landmarks, hex)]
    return line(hidden, [say("touches"), word_chips(near)] if near else say("touches-nothing"))


def news(event: Explored, footing: str, sights: str, say: Translator) -> Element:
    """`sights` are what there is to see on an empty hex."""
    find = event.landmark.find or Find.EMPTY
    return p("#news.lm-line")[
        footing and [span("#footing.lm-tally")[footing], " "],
        picture(find),
        " ",
        b[sights or headline(find, say)],
        " ",
        consequence(event, say),
    ]

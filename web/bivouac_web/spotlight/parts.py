"""Spotlight's pieces, as they are drawn on every screen."""

from markupsafe import Markup

from bivouac_engine.spotlight.pieces import MOST_PLAYERS, ROUNDS, SYMBOLS, Face, Level

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import sprite, waiting
from ..kit.tags import Element, Node, b, button, div, img, p, small, span
from ..kit.translator import Translator
from ..screens.screen import Screen

_SYMBOL_SHAPES = {
    "square": "M4 4h16v16H4z",
    "circle": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18",
    "diamond": "m12 1 9 11-9 11-9-11z",
    "triangle": "m12 3 10 17H2z",
}

COLOURS = ("red", "blue", "green", "yellow", "purple")


class Dark(Screen):
    """A screen that is dark whatever the theme."""

    @property
    def look(self) -> str:
        return "dark"


def pawn(seat: int) -> Markup:
    return sprite(f"pawn-{seat}", "pawn")


def lamp(weak: bool) -> Markup:
    return sprite("lamp-weak" if weak else "lamp-full", "lamp")


def lamp_name(weak: bool, say: Translator) -> str:
    return say("lamp-weak") if weak else say("lamp-full")


def player_names(given: tuple[str, ...], say: Translator) -> tuple[str, ...]:
    """A player with no name goes by the colour of their pawn."""
    colours = [say(f"pawn-{colour}") for colour in COLOURS]
    return tuple(
        (given[seat].strip() if seat < len(given) else "") or colours[seat] for seat in range(MOST_PLAYERS)
    )


def portrait(target: str) -> Markup:
    return Markup(img(".portrait", src=f"art/cast/{target}.svg", alt="", draggable="false"))


def target_name(target: str, say: Translator) -> str:
    return say(f"cast-{target}")


def search_card(target: str, say: Translator, seat: int = 0) -> Element:
    return div(".search-card", id=f"card-{target}-{seat}")[portrait(target), b[target_name(target, say)]]


def symbol(name: str) -> Markup:
    shape = '<svg class="symbol {}" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return Markup(shape).format(name, _SYMBOL_SHAPES[name])


def symbol_name(name: str, say: Translator) -> str:
    return say(f"symbol-{name}")


def quadrant_key(covered: str) -> Element:
    return span(".key")[(span(class_={"covered": name == covered})[symbol(name)] for name in SYMBOLS)]


def row_of(name: str, count: int, label: str) -> Element:
    """Stars or crescents, for those who can't read the number."""
    return span(".row-of", role="img", aria_label=label)[sprite(name) * count]


def token_row(left: int, dealt: int, say: Translator) -> Element:
    return span(".tokens", role="img", aria_label=say("tokens-left", count=left))[
        sprite("token") * left, sprite("token-spent") * (dealt - left)
    ]


def die(face: Face | None) -> Element:
    """`None` before it is rolled."""
    shown = "?" if face is None else lamp(True) if face is Face.WEAK else sprite("crescent") * face.moon_steps
    return span(class_=["die", face and "rolled"], aria_hidden="true")[shown]


def sand_timer(full: int, until: int | None, say: Translator) -> Element:
    return Element("sand-timer")(role="timer", aria_label=say("sand"), full=full, until=until)


def level_effect(level: Level, say: Translator) -> str:
    if level.moon_extra:
        return say("effect-moon", count=level.moon_extra)
    return say("effect-easy") if level is Level.EASY else say("effect-normal")


def round_title(round: int, say: Translator, rounds: int = ROUNDS) -> str:
    return say("round-of", round=round + 1, rounds=rounds)


def explained(title: str, how: str) -> Element:
    return span(".explained")[b[title], small[how]]


def onward(
    text: str, action: str, picture: Markup, *, disabled: bool = False, focused: bool = True
) -> Element:
    """The one big button. It is always in the same place, with a picture of what comes next."""
    return button(
        ".btn.primary.onward",
        do(action),
        id=f"onward-{action}",
        disabled=disabled,
        autofocus=focused and not disabled,
    )[span(".onward-picture")[picture], span[text], icon("next")]


def following(text: str) -> Element:
    """It stands in for the big button on a phone that waits for another."""
    return div("#following.following")[waiting(text)]


def aside(text: str, action: str, picture: Node = None) -> Element:
    return button(".btn.quiet", do(action), id=f"aside-{action}")[picture, text]


def caption(picture: Node, title: Node, detail: Node = None) -> Element:
    """Whose turn it is, and what to do."""
    return div(".caption")[picture, p[b[title], detail and span[detail]]]


def spread(name: str, stage: Node, *panel: Node) -> Element:
    """A picture with its words and buttons below it, or beside it on a wide screen."""
    scene = div(".spread", id=f"scene-{name}", data_at=name)[
        div(".wings")[div(".stage")[stage]], div(".panel")[panel]
    ]
    return _night(scene)


def full_screen(name: str, *content: Node, guided: bool = False) -> Element:
    """A board to search, with no bar above it."""
    return _night(div(class_=["search", {"guided": guided}], id=f"scene-{name}", data_at=name)[content])


def _night(scene: Element) -> Element:
    return div("#night.night")[sprite("sky", "backdrop"), scene]

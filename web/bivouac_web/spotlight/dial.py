"""The dial: a wheel of numbers, each with its stars."""

from collections.abc import Sequence
from math import cos, sin, tau

from bivouac_engine.spotlight.pieces import DIAL, stars

from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Element, Node, b, div, fieldset, input, label, legend, li, span, ul
from ..kit.translator import Translator
from .parts import caption, onward, pawn, portrait, row_of, spread

_FEW = 6
_RING = 0.412
"""From the hub to a number, in diameters."""


def star_row(number: int, say: Translator) -> Element:
    return row_of("star", stars(number), say("stars", count=stars(number)))


def dial_wheel(seat: int, target: str, chosen: int | None, say: Translator) -> Element:
    """The hub shows as many copies as the number, for a child to count."""
    hub: Node = (
        [portrait(target), b["?"]]
        if chosen is None
        else [
            span(class_={"herd": True, "few": chosen <= _FEW})[portrait(target) * chosen],
            b[chosen],
            star_row(chosen, say),
        ]
    )
    return fieldset(class_=["wheel", f"seat-{seat}"], id=f"wheel-{seat}")[
        legend(".unseen")[say("how-many")],
        div(".hub")[hub],
        [_number(number, number == chosen, say) for number in DIAL],
    ]


def _number(number: int, chosen: bool, say: Translator) -> Element:
    radio = input(
        type="radio",
        name="number",
        value=number,
        checked=chosen,
        data_change="number",
        aria_label=f"{number}, {say('stars', count=stars(number))}",
        autofocus=chosen or number == 0,
    )
    angle = tau * number / len(DIAL)
    place = f"left:{0.5 + _RING * sin(angle):.1%};top:{0.5 - _RING * cos(angle):.1%}"
    return label(style=place)[radio, span[number]]


def chosen_number(number: int | None, say: Translator) -> Element:
    """It leaves the focus on the wheel, where the arrow keys may still be turning."""
    return onward(say("dial-confirm"), "dial", icon("check"), disabled=number is None, focused=False)


def face_down_dials(seats: Sequence[int], names: Sequence[str], title: str, say: Translator) -> Element:
    dials = (
        li[span(class_=["dial", "face-down", f"seat-{seat}"])[pawn(seat)], span(".name")[names[seat]]]
        for seat in seats
    )
    return spread(
        "dials",
        ul(class_={"line-up": True, "few": len(seats) <= 2})[dials],
        caption(None, title, say("turn-together")),
        onward(say("turn-dials"), "turn-dials", sprite("dial")),
    )


def dial_face(seat: int, number: int) -> Element:
    return span(class_=["dial", f"seat-{seat}"])[number]

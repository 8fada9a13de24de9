"""The dial: a wheel of numbers, each with its stars."""

from collections.abc import Sequence
from math import cos, sin, tau

from bivouac_engine.spotlight.pieces import DIAL, stars

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Element, Node, b, button, div, fieldset, input, label, legend, li, span, ul
from ..kit.translator import Translator
from .parts import onward, pawn, portrait, row_of, spread

_FEW = 6
_RING = 0.412
"""From the hub to a number, in diameters."""


def star_row(number: int, say: Translator) -> Element:
    return row_of("star", stars(number), say("stars", count=stars(number)))


def dial_wheel(
    seat: int, target: str, chosen: int | None, say: Translator, *, locked: bool = False
) -> Element:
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
    return fieldset(class_=["wheel", f"seat-{seat}"], id=f"wheel-{seat}", disabled=locked)[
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
    return label(style=_place(number))[radio, span[number]]


def _place(number: int) -> str:
    angle = tau * number / len(DIAL)
    return f"left:{0.5 + _RING * sin(angle):.1%};top:{0.5 - _RING * cos(angle):.1%}"


def number_pad(seat: int, hub: Node, chosen: int | None, say: Translator) -> Element:
    """The same wheel, of buttons: each number is taken at once."""
    numbers = (
        button(
            do("enter", number, harmless=True),
            style=_place(number),
            aria_pressed=str(number == chosen).lower(),
        )[span[number]]
        for number in DIAL
    )
    return fieldset("#number-pad", class_=["wheel", f"seat-{seat}"])[
        legend(".unseen")[say("how-many")], div(".hub")[hub], numbers
    ]


def secret_pad(seat: int, hub: Node, say: Translator) -> Element:
    """The same again, for a player with a neighbour: it never shows which number was taken."""
    numbers = (
        button(do("pair-number", f"{seat} {number}"), style=_place(number))[span[number]] for number in DIAL
    )
    return fieldset(class_=["wheel", f"seat-{seat}"], id=f"wheel-{seat}")[
        legend(".unseen")[say("how-many")], div(".hub")[hub], numbers
    ]


def chosen_number(number: int | None, say: Translator) -> Element:
    """It leaves the focus on the wheel, where the arrow keys may still be turning."""
    if number is None:
        return onward(say("dial-pick"), "dial", icon("check"), disabled=True, focused=False)
    text = say("dial-confirm", count=number) if number else say("dial-none")
    return onward(text, "dial", icon("check"), focused=False)


def face_down_dials(
    seats: Sequence[int], names: Sequence[str], words: Node, *panel: Node, unset: Sequence[int] = ()
) -> Element:
    """The players who are `unset` are still searching."""
    dials = (
        li[
            span(class_=["dial", "face-down", f"seat-{seat}", {"unset": seat in unset}])[pawn(seat)],
            span(".name", translate="no", dir="auto")[names[seat]],
        ]
        for seat in seats
    )
    return spread(
        "waiting" if unset else "dials",
        ul(class_={"line-up": True, "few": len(seats) <= 2})[dials],
        words,
        panel,
    )


def turn_over(say: Translator) -> Element:
    return onward(say("turn-dials"), "turn-dials", sprite("dial"))


def dial_face(seat: int, number: int | str) -> Element:
    return span(class_=["dial", f"seat-{seat}"])[number]

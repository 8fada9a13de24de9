"""The table's phone when players use their own: it invites them, calls each card and takes the numbers."""

from collections.abc import Sequence

from bivouac_engine.spotlight.view import NightView

from ..kit.parts import sprite, switch
from ..kit.tags import Element, Node, div, h2, li, section, span, ul
from ..kit.translator import Translator
from ..table.seating import Seating
from .dial import chosen_number, dial_wheel
from .parts import caption, onward, pawn, search_card, spread
from .race_views import lamp_list


def lobby(seating: Seating, names: Sequence[str], invitation: Node, say: Translator) -> Node:
    here = span(".unseen")[say("plays-here")]
    seats = (
        li[
            switch(
                [pawn(int(seat)), span(".name")[names[int(seat)]], here], "where", seat in seating.here, seat
            )
        ]
        for seat in seating.seats
    )
    return [
        div(".page.lobby", data_at="lobby")[
            caption(sprite("phone"), say("lobby-title"), say("lobby-how")),
            invitation,
            section(".card")[h2[say("lobby-here")], ul(".seats")[seats]],
        ],
        div(".dock")[onward(say("lobby-done"), "invited", sprite("card"))],
    ]


def call(view: NightView, target: str, names: Sequence[str], here: int | None, say: Translator) -> Element:
    """`here` is the first player to search on this phone, if any does."""
    return spread(
        "call",
        div(".kit")[div[search_card(target, say)]],
        caption(sprite("phone"), say("call-title"), say("call-how")),
        lamp_list(view, names, say),
        onward(say("take-numbers"), "called", sprite("dial"))
        if here is None
        else onward(say("search-here"), "called", pawn(here)),
    )


def number_entry(
    seat: int, name: str, target: str, number: int | None, undo: Node, say: Translator
) -> Element:
    return spread(
        "entry",
        dial_wheel(seat, target, number, say),
        caption(pawn(seat), say("whose-number", name=name), say("copy-number")),
        undo,
        chosen_number(number, say),
    )

"""The table's phone when players use their own: it invites them, calls each card and takes the numbers."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Element, Node, button, div, li, p, span, ul

from bivouac_engine import DealCode
from bivouac_engine.spotlight.rules import Night
from bivouac_engine.spotlight.view import NightView

from ..locales import Translator
from ..parts import sprite
from ..screen import do
from ..sharing import code_card
from ..table_screen import TableScreen
from .dial import chosen_number, dial_wheel
from .parts import caption, onward, pawn, search_card, spread
from .race_views import lamp_list


def invitation(screen: TableScreen[Night, NightView]) -> Element:
    code = str(replace(DealCode.read(screen.table.match.record.code or ""), companion=True))
    return code_card(code, screen.app.device.history.link(f"/code/{code}"), screen.say)


def lobby(
    screen: TableScreen[Night, NightView], players: int, away: Sequence[int], names: Sequence[str]
) -> Node:
    say = screen.say
    seats = (
        li[
            pawn(seat),
            span(".name")[names[seat]],
            button(
                ".btn.small",
                do("where", seat),
                id=f"where-{seat}",
                aria_pressed=str(seat not in away).lower(),
                aria_label=say("said", name=names[seat], text=say("plays-here")),
            )[say("plays-here")],
        ]
        for seat in range(players)
    )
    return [
        div("#at-lobby.page.lobby")[
            caption(sprite("phone"), say("lobby-title"), say("lobby-how")),
            invitation(screen),
            ul(".seats")[seats],
            p(".soft")[say("lobby-here")],
        ],
        div(".dock")[onward(say("lobby-done"), "next", sprite("card"))],
    ]


def call(view: NightView, target: str, names: Sequence[str], here: int | None, say: Translator) -> Element:
    """`here` is the first player to search on this phone, if any does."""
    return spread(
        "call",
        div(".kit")[search_card(target, say)],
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
        chosen_number(seat, number, say),
    )

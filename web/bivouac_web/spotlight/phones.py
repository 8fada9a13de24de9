"""The table's phone when players use their own: it invites them, calls each card and takes the numbers."""

from collections.abc import Sequence
from dataclasses import replace

from bivouac_engine import BadCode, DealCode, Record
from bivouac_engine.spotlight.rules import Night
from bivouac_engine.spotlight.view import NightView

from ..locales import Translator
from ..parts import sprite, switch
from ..sharing import code_card
from ..table_screen import TableScreen
from ..tags import Element, Node, div, h2, li, section, span, ul
from .dial import chosen_number, dial_wheel
from .parts import caption, onward, pawn, search_card, spread
from .race_views import lamp_list


def companion_code(record: Record) -> str | None:
    """An imported game may have no code, and can then be played on one phone only."""
    try:
        return str(replace(DealCode.read(record.code or ""), companion=True))
    except BadCode:
        return None


def invitation(screen: TableScreen[Night, NightView]) -> Element:
    code = companion_code(screen.table.match.record) or ""
    return code_card(code, screen.app.device.history.link(f"/code/{code}"), screen.say)


def lobby(
    screen: TableScreen[Night, NightView], players: int, away: Sequence[int], names: Sequence[str]
) -> Node:
    say = screen.say
    here = span(".unseen")[say("plays-here")]
    seats = (
        li[switch([pawn(seat), span(".name")[names[seat]], here], "where", seat not in away, seat)]
        for seat in range(players)
    )
    return [
        div(".page.lobby", data_at="lobby")[
            caption(sprite("phone"), say("lobby-title"), say("lobby-how")),
            invitation(screen),
            section(".card")[h2[say("lobby-here")], ul(".seats")[seats]],
        ],
        div(".dock")[onward(say("lobby-done"), "next", sprite("card"))],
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

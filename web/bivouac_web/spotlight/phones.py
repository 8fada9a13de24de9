"""The table's phone when players use their own: it invites them, and calls each card."""

from bivouac_engine.spotlight.view import NightView

from ..kit.parts import sprite
from ..kit.tags import Element, Node, div, h2, section, span
from ..kit.translator import Translator
from ..screens.seats import Seats
from .difficulty import eyes_badge, unusual_eyes
from .notes import NightNotes
from .parts import caption, onward, pawn, player_names, search_card, spread
from .race_views import lamp_list


def who_has_a_phone(seats: Seats, notes: NightNotes, say: Translator) -> Element:
    """It shows each difficulty too, since a typed code can't tell it."""
    names = player_names(notes.names, say)

    def player(seat: int) -> Node:
        return [
            pawn(seat),
            eyes_badge(notes.eyes_at(seat), say),
            span(".name", translate="no", dir="auto")[names[seat]],
        ]

    switches = seats.switches(lambda seat: player(int(seat)))
    return section(".card")[h2[say("lobby-who")], switches]


def lobby(seats: Seats, notes: NightNotes, say: Translator, *, all_linked: bool) -> Node:
    return [
        div(".page.lobby", data_at="lobby")[
            not all_linked and caption(sprite("phone"), say("lobby-title"), say("lobby-how")),
            seats.invitation(),
            who_has_a_phone(seats, notes, say),
        ],
        div(".dock")[onward(say("lobby-done"), "invited", sprite("card"))],
    ]


def call(
    view: NightView, target: str, notes: NightNotes, here: int | None, say: Translator, *, live: bool
) -> Element:
    """`here` is the first player to search on this phone, if any does."""
    badges = [unusual_eyes(notes.eyes_at(seat), say) for seat in range(view.setup.players)]
    if live:
        action = onward(say("count-down"), "called", sprite("torch"))
    elif here is None:
        action = onward(say("take-numbers"), "called", sprite("dial"))
    else:
        action = onward(say("search-here"), "called", pawn(here))
    return spread(
        "call",
        div(".kit")[div[search_card(target, say)]],
        caption(
            sprite("phone"),
            say("call-ready") if live else say("call-title"),
            say("call-live") if live else say("call-how"),
        ),
        lamp_list(view, player_names(notes.names, say), say, badges),
        action,
    )

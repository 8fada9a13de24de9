"""Sending the map to a scout's own phone, and changing seats."""

from urllib.parse import quote

from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.layout import STARTING_WORDS

from ..screen import do
from ..sharing import code_card
from ..tags import Node, button, div, h2, li, ol, p, section
from .panels import action
from .play import Play
from .seating import companion_code
from .setup import crew_switches


def pairing_page(play: Play) -> Node:
    say = play.say
    return [
        div(".page.centred")[
            h2[say("pair-title")],
            p[say("pair-how-teams" if play.view.mode is Mode.VERSUS else "pair-how")],
            _card(play),
            button("#one-phone.btn.quiet", do("use-phone", "this"))[say("use-this-phone")],
        ],
        div(".dock")[action("paired", say("paired"))],
    ]


def seats_sheet(play: Play) -> Node:
    """Seats and phones can change during a game: someone leaves, or a battery dies."""
    say, seating = play.say, play.seating
    crews = [section(".card")[crew_switches(team, crew, say)] for team, crew in seating.crews.items()]
    if seating.second_phone:
        return [
            _card(play),
            button("#one-phone.btn.wide", do("use-phone", "this"))[say("use-this-phone")],
            crews,
        ]
    if not (seating.keeps_a_secret and companion_code(play.table.match.record)):
        return crews
    return [
        crews,
        p[say("second-phone-why")],
        button("#two-phones.btn.primary.wide", do("use-phone", "second"))[say("use-second-phone")],
    ]


def _card(play: Play) -> Node:
    """The link carries the players' own words. A typed code can't, so they are listed to be typed too."""
    code = companion_code(play.table.match.record)
    assert code
    words = (
        [landmark.word for landmark in play.view.landmarks[:STARTING_WORDS]]
        if code.setup["own_words"]
        else []
    )
    extra = "/" + quote("\n".join(words), safe="") if words else ""
    return [
        code_card(str(code), play.app.device.history.link(f"/code/{code}{extra}"), play.say),
        [p(".soft")[play.say("pair-words")], ol(".lm-own-list", translate="no")[[li[word] for word in words]]]
        if words
        else None,
    ]

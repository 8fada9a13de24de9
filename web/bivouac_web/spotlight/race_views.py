"""The track while the pawns race, a leader helps, and the Moon comes on."""

from collections.abc import Sequence
from typing import NamedTuple

from bivouac_engine.spotlight.events import Caught, DieRolled, Helped
from bivouac_engine.spotlight.pieces import Mode, moon_range, moon_symbols
from bivouac_engine.spotlight.view import NightView

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import icon_button, sprite
from ..kit.tags import Element, Node, b, button, div, li, span, ul
from ..kit.translator import Translator
from .parts import caption, die, lamp, lamp_name, onward, pawn, row_of, spread, token_row
from .race import Tableau, told
from .track import track


class Showing(NamedTuple):
    view: NightView
    shown: Tableau
    settled: bool
    """The last beat has been shown."""
    last: bool
    """No card comes after this one."""
    names: tuple[str, ...]
    say: Translator
    wait: Element | None = None
    """On a linked phone, what stands in for the big button."""


def _stage(showing: Showing, shown: Tableau, threatened: tuple[int, ...] = ()) -> Node:
    view, say = showing.view, showing.say
    caught = shown.event.seat if isinstance(shown.event, Caught) else None
    if caught is not None and shown.places.pawns[caught] > (shown.places.moon or 0):
        caught = None
    moons = moon_symbols(view.solved[-1].solution)
    supplies = (
        view.setup.mode is Mode.COOP
        and div(".supplies")[
            token_row(shown.tokens, view.setup.tokens, say),
            span(".moon-steps")[row_of("crescent", moons, say("moons", count=moons)), die(shown.face)],
        ]
    )
    furthest = max(*view.pawns, view.moon, *threatened)
    return [
        supplies,
        track(shown.places, showing.names, say, furthest=furthest, threatened=threatened, caught=caught),
    ]


def _next(showing: Showing) -> Node:
    say, waiting = showing.say, not showing.settled
    text, picture = (say("to-ending"), "star") if showing.last else (say("next-card"), "card")
    back = icon_button("eye", say("see-solution"), "look-back", disabled=waiting)
    return div(".with-tool")[back, showing.wait or onward(text, "next", sprite(picture), disabled=waiting)]


def race(showing: Showing, giver: int | None, friend: int | None) -> Element:
    view, shown, settled, last, names, say, wait = showing
    if view.setup.mode is Mode.VERSUS:
        lamps = settled and not last
        words = caption(None, say("race"), say("leaders-dimmed") if lamps else None)
        return spread(
            "race", _stage(showing, shown), words, lamps and lamp_list(view, names, say), _next(showing)
        )
    moon = shown.places.moon or 0
    threatened = tuple(moon + steps for steps in moon_range(view.setup.level, view.solved[-1].solution))
    title, detail, choice = say("race"), say("moon-will-reach"), None
    if giver is not None:
        title, choice = say("stay-together"), _help_choice(showing, giver, friend)
        detail = say("may-help", name=names[giver])
        if friend is not None:
            shown = shown.helped(Helped(giver, friend))
            detail = say("helped", leader=names[giver], friend=names[friend])
    return spread(
        "race",
        _stage(showing, shown, threatened),
        caption(None, title, detail),
        choice,
        wait or onward(say("moons-turn"), "moon", sprite("moon"), disabled=not settled),
    )


def _help_choice(showing: Showing, giver: int, friend: int | None) -> Element:
    view, names, say = showing.view, showing.names, showing.say
    leader: Node = [pawn(giver), b["−1"]]
    return div(".help", role="group", aria_label=say("stay-together"))[
        button(
            do("giver", giver, harmless=True), id="giver", aria_label=say("other-leader", name=names[giver])
        )[leader, icon("again")]
        if len(view.helpers) > 1
        else span(aria_hidden="true")[leader],
        icon("next"),
        (
            button(
                do("friend", seat, harmless=True),
                id=f"friend-{seat}",
                aria_pressed=str(seat == friend).lower(),
                aria_label=say("help-them", name=names[seat]),
                disabled=not showing.settled,
            )[pawn(seat), b["+1"]]
            for seat in range(view.setup.players)
            if seat != giver
        ),
    ]


def moon(showing: Showing, events: Sequence[object]) -> Element:
    """Once all is still, the caption sums up what a skip or a reload may have hidden."""
    view, shown, settled, last, names, say, _ = showing
    title, detail = say("moons-turn"), told(shown.event, names, say, last=last)
    if settled:
        caught = [event for event in events if isinstance(event, Caught)]
        detail = next(told(event, names, say, last=last) for event in events if isinstance(event, DieRolled))
        title = say("caught-count", count=len(caught)) if caught else say("all-ahead")
        if caught and caught[-1].restart is None:
            title = say("lost-title", count=view.setup.players)
            detail = told(caught[-1], names, say, last=last)
    return spread("moon", _stage(showing, shown), caption(sprite("moon"), title, detail), _next(showing))


def lamp_list(view: NightView, names: Sequence[str], say: Translator, badges: Sequence[Node] = ()) -> Element:
    """Who has which lamp for the coming search."""
    lamps = [seat in view.weak_lamps for seat in range(view.setup.players)]
    return ul(".lamps")[
        (
            li(data_lamp="weak" if weak else "full")[
                pawn(seat),
                lamp(weak),
                span(".unseen")[say("said", name=names[seat], text=lamp_name(weak, say))],
                badges[seat] if badges else None,
            ]
            for seat, weak in enumerate(lamps)
        )
    ]

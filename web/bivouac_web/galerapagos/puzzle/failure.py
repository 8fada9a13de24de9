"""A wrong choice, followed round by round to where it fails."""

from bivouac_engine.galerapagos.camp import Need
from bivouac_engine.galerapagos.events import Event, Kept
from bivouac_engine.galerapagos.view import CampView

from ...kit.icons import icon
from ...kit.tags import Element, Node, h2, li, ol, p, span, strong
from ...kit.translator import Translator
from ..tokens import amount, card_art
from ..words import choice_name, reasons


def failure(end: CampView, first: int, say: Translator) -> Node:
    """`end` is the lost game, and `first` the round of the wrong choice."""
    assert end.ending
    rounds = [
        _round([event for event in end.story if event.round == n], end.ending.short * (n == end.round), say)
        for n in range(first, end.round + 1)
    ]
    return [
        h2(tabindex=-1, autofocus=True)[say("wrong-line")],
        end.round > first and p(".soft")[say("wrong-even-so")],
        ol(".line-shown")[rounds],
        p("#why")[" ".join(reasons(end.ending, say))],
    ]


def _round(events: list[Event], short: tuple[Need, ...], say: Translator) -> Element:
    kept, last = tuple(event.pick for event in events if isinstance(event, Kept)), events[-1]
    return li(class_={"failed": bool(short)})[
        strong[say("round", round=last.round)],
        span(".picks")[[card_art(pick.card) for pick in kept], span(".unseen")[choice_name(kept, say)]],
        [
            span(class_={"lacking": need in short})[
                need in short and icon("warning"), amount(need.value, str(last.after.amount(need)), say)
            ]
            for need in Need
        ],
    ]

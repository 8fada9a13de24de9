"""One event, shown happening where the cards usually lie."""

from bivouac_engine.galerapagos.events import Ate, Event, Kept, Raided, Searched, Worked
from bivouac_engine.galerapagos.luck import Balls
from bivouac_engine.galerapagos.pieces import Card, Chore

from ..device import Cue
from ..kit.parts import sprite
from ..kit.tags import Node, div, p, span, strong
from ..kit.translator import Translator
from .cards import face, turning
from .tokens import ball, card_art, gains, sky_art, sky_name
from .words import sentence


def pace_of(event: Event) -> tuple[float, Cue]:
    """How many seconds it is shown for, and its sound."""
    if event.after.seats > event.before.seats:
        return 1.7, "great"
    match event:
        case Worked():
            return 1.3, "flip" if event.chore is Chore.WATER else "step"
        case Searched():
            return 1.7, "flip"
        case Raided():
            return 2.2, "great" if event.stopped else "alarm"
        case Kept():
            return 1.3 if event.balls else 1.0, "bad" if sum(event.after) < sum(event.before) else "good"
        case Ate():
            return 1.2, "step"
        case _:
            return 1.5, "bad"


def stage(event: Event, number: int, say: Translator) -> Node:
    """Screen readers hear the whole move at once, so this is for the eyes alone."""
    if isinstance(event, Searched):
        shown = turning(event.wreck, say)
    else:
        shown = div(".happening")[_picture(event, say), div(".gains")[gains(event.before, event.after, say)]]
    return div(".stage", id=f"stage-{number}", aria_hidden="true")[shown, p(".caption")[sentence(event, say)]]


def _picture(event: Event, say: Translator) -> Node:
    match event:
        case Worked(balls=()):
            sky: Node = [
                sky_art(event.round, event.weather),
                strong[sky_name(event.round, event.weather, say)],
            ]
            return span(".wreck-card.turned")[span(".face.weather")[sky, span(".order")[event.weather]]]
        case Worked():
            return _bag(event.balls)
        case Kept():
            return _bag(event.balls) if event.balls else span(".wreck-card.kept")[face(event.pick.card, say)]
        case Raided():
            return span(".emblem")[sprite("loner"), event.stopped and card_art(Card.PLATE)]
        case Ate():
            return span(".emblem")[card_art(Card.BASKET) if event.from_basket else sprite("pot-of-food")]
        case _:
            return span(".emblem")[sprite("ghost")]


def _bag(balls: Balls) -> Node:
    return span(".draw")[span[map(ball, balls)], sprite("bag")]

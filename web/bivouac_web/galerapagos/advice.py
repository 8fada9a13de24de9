"""The coach's ratings, in the words of the game."""

from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.galerapagos.coach import Grade, Rating
from bivouac_engine.galerapagos.forecast import SAILING

from ..kit.actions import do
from ..kit.tags import Node, button, li, p, small, span, strong, ul
from ..kit.translator import Translator
from .tokens import card_art
from .words import choice_name, the


def advice(ratings: tuple[Rating, ...], now: int, say: Translator, *, pointing: bool) -> Node:
    # Two orders of the same cards are listed apart only when they are rated apart.
    distinct: dict[object, Rating] = {}
    for rating in ratings:
        distinct.setdefault((tuple(sorted(map(str, rating.choice))), rating.grade, rating.trouble), rating)
    return [
        ul("#advice.advice")[(li[_rating(rating, now, say, pointing)] for rating in distinct.values())],
        p(".soft.small-print")[say("coach-how")],
    ]


def _rating(rating: Rating, now: int, say: Translator, pointing: bool) -> Node:
    name = choice_name(rating.choice, say)
    classes = {rating.grade.value: True, "pointed": pointing and rating.grade is Grade.BEST}
    return button(do("follow", write_move(rating.choice), harmless=True), class_=classes)[
        span(".picks")[[card_art(pick.card) for pick in rating.choice]],
        span[
            span(".grade")[say(f"grade-{rating.grade}")],
            " ",
            strong[name[:1].upper() + name[1:]],
            " ",
            small[reason(rating, now, say)],
        ],
    ]


def reason(rating: Rating, now: int, say: Translator) -> str:
    trouble = rating.trouble
    if trouble is None:
        if rating.grade is Grade.FATAL:
            return say("reason-doomed")
        return say("reason-safest") if rating.grade is Grade.BEST else say("reason-alike")
    if trouble.round == SAILING:
        what = say("trouble-sailing", short=say(f"lack-{trouble.need}"))
    elif trouble.round == now:
        what = say("trouble-tonight", store=say(f"store-{trouble.need}"))
    else:
        what = say("trouble-round", store=say(f"store-{trouble.need}"), round=trouble.round)
    if trouble.without:
        return say("reason-without", card=the(trouble.without, say), trouble=what)
    if rating.grade is Grade.BEST:
        return say("reason-otherwise", trouble=what)
    if trouble.because_of:
        return say("reason-with", card=the(trouble.because_of, say), trouble=what)
    return say("reason-plain", trouble=what)

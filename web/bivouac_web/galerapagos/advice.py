"""The coach's ratings, in the words of the game."""

from bivouac_engine.galerapagos.choices import Choice, Move, Orders, Venture, write_move
from bivouac_engine.galerapagos.coach import ODDS_STEP, Grade, Rating, stated
from bivouac_engine.galerapagos.lookahead import Shortfall
from bivouac_engine.galerapagos.pieces import SAILING
from bivouac_engine.galerapagos.preview import preview
from bivouac_engine.galerapagos.reasons import Reason, Why
from bivouac_engine.galerapagos.view import CampView

from ..kit.actions import do
from ..kit.parts import sprite
from ..kit.tags import Node, b, button, li, p, small, span, strong, ul
from ..kit.translator import Translator
from .tokens import CHORE_GOODS, GOODS, card_art
from .words import capital, choice_name, move_name, the


def advice(ratings: tuple[Rating, ...], view: CampView, say: Translator, *, pointing: bool) -> Node:
    return [
        ul("#advice.advice")[(li[_rating(rating, view, say, pointing)] for rating in ratings)],
        p(".soft.small-print")[say("coach-how")],
    ]


def _rating(rating: Rating, view: CampView, say: Translator, pointing: bool) -> Node:
    move = rating.choice
    classes = {rating.grade.value: True, "pointed": pointing and rating.grade is Grade.BEST}
    return button(do("follow", write_move(move), harmless=True), class_=classes)[
        span(".picks")[_pictures(move)],
        span[
            span(".rated")[span(".grade")[say(f"grade-{rating.grade}")], " ", b[odds(rating, say)]],
            " ",
            strong[capital(choice_name(move, say) if isinstance(move, tuple) else move_name(move, say))],
            " ",
            small[reason(rating, view, say)],
        ],
    ]


def _pictures(move: Move) -> Node:
    if isinstance(move, Orders):
        return [sprite(GOODS[CHORE_GOODS[chore]], "hand-sent") for chore in move.chores]
    if isinstance(move, Venture):
        return sprite("jungle" if move is Venture.DEEPER else "fire")
    return [card_art(pick.card) for pick in move]


def odds(rating: Rating, say: Translator) -> str:
    """Only what this very round decides is called certain."""
    if rating.reason.why is Why.SAILS:
        return say("odds-sure")
    if rating.reason.why is Why.LOSES:
        return say("odds-none")
    return capital(say("odds", percent=percent(rating.odds, say)))


def percent(chance: float, say: Translator, *, bare: bool = False) -> str:
    """A `bare` figure goes without its “about”."""
    told = stated(chance)
    if told == 0:
        return say("percent-under", percent=ODDS_STEP)
    if told == 100:
        return say("percent-over", percent=100 - ODDS_STEP)
    return say("percent" if bare else "percent-about", percent=told)


def reason(rating: Rating, view: CampView, say: Translator) -> str:
    """A rival's opens on how it differs from the best choice, so no two are alike."""
    why, trouble, takes, leaves, guards = rating.reason
    if why in (Why.GUARDS, Why.SAFEST):
        merit = say(f"reason-guards-{guards}", cards=_cards(takes, say)) if guards else say("reason-safest")
        return f"{merit} {say('reason-risk', trouble=_trouble(why, trouble, say))}" if trouble else merit
    if why is Why.SAILS and isinstance(rating.choice, tuple):
        aboard = min(end.after.rations for *_, end in preview(view, rating.choice).evenings)
        outcome = say("outcome-sails", count=aboard)
    elif trouble and why is not Why.ALIKE:
        outcome = _trouble(why, trouble, say)
    else:
        outcome = say("outcome-alike")
    if takes or leaves:
        return _compared(rating.reason, outcome, say)
    return (
        f"{capital(outcome)}."
        if why is Why.SAILS or not view.choices
        else say("reason-even-so", outcome=outcome)
    )


def _compared(rival: Reason, outcome: str, say: Translator) -> str:
    kind = "instead" if rival.takes and rival.leaves else "with" if rival.takes else "without"
    takes, leaves = _cards(rival.takes, say), _cards(rival.leaves, say)
    return say(f"reason-{kind}", takes=takes, leaves=leaves, outcome=outcome)


def _trouble(why: Why, trouble: Shortfall, say: Translator) -> str:
    short, sailing = say(f"lack-{trouble.need}"), trouble.round == SAILING
    if why in (Why.LOSES, Why.GAMBLE):
        return say(f"trouble-{why}", short=short, when=say("for-sailing" if sailing else "for-tonight"))
    if sailing:
        return say("trouble-sailing", short=short)
    return say("trouble-round", store=say(f"store-{trouble.need}"), round=trouble.round)


def _cards(choice: Choice, say: Translator) -> str:
    return say.listed([the(pick, say) for pick in choice])

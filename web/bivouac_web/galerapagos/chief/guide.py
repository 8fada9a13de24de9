"""The camp chief's guided game: the last three rounds of a fixed deal."""

from dataclasses import replace

from bivouac_engine import DealCode, Record, deal
from bivouac_engine.galerapagos.chief.rounds import Task
from bivouac_engine.galerapagos.chief.view import ChiefView
from bivouac_engine.galerapagos.choices import Orders, Venture
from bivouac_engine.galerapagos.pieces import ROUNDS

from ...kit.translator import Translator
from ..castaways import HANDS
from ..guide import Tip
from ..posts import Posts, obeying

_SEED = 39314
_PLAYED = """
    send 0 2 1, stop, keep sardines
    send 0 2 1, deeper, stop, keep sandwich
    send 2 0 1, deeper, keep axe plate
    send 0 2 0, keep plank plate
    send 0 2 1, stop, keep coffee:wood coconut
    send 3 0 0, keep sandwich bottle
    send 2 1 0, keep bottle sandwich
    send 2 1 0, keep sandwich bottle
    send 1 1 1, stop, keep rod flask
"""
_TAUGHT = {10: Orders(3, 0, 0), 11: Orders(0, 1, 2), 12: Orders(0, 1, 2)}
FIRST_LESSON = min(_TAUGHT)


def guided_record() -> Record:
    moves = tuple(move.strip() for line in _PLAYED.strip().splitlines() for move in line.split(","))
    return replace(deal(DealCode.new("galerapagos", {"chief": True}, _SEED)), moves=moves, code=None)


def lesson(view: ChiefView, posts: Posts, called: int | None, say: Translator) -> Tip:
    """The next thing to do in the morning or the jungle, wherever the hands have been put so far."""
    if view.task is Task.JUNGLE:
        if view.round < ROUNDS and not view.drawn:
            return Tip(say("chief-lesson-deeper"), Venture.DEEPER)
        return Tip(say(f"chief-lesson-stop-{view.round}"), Venture.STOP)
    wanted = obeying(posts, _TAUGHT[view.round].chores)
    astray = [hand for hand, post in enumerate(posts) if post is not wanted[hand]]
    if called in astray:
        return Tip(say(f"chief-lesson-place-{wanted[called]}"), f"at-{wanted[called]}")
    if astray:
        hand = HANDS[astray[0]]
        return Tip(say(f"chief-lesson-call-{view.round}", name=hand.name), hand.key)
    return Tip(say(f"chief-lesson-go-{view.round}"), "go")

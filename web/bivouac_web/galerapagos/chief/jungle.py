"""Going deeper: the balls still in the bag, with what there is to win and to lose."""

from bivouac_engine.galerapagos.chief.view import ChiefView
from bivouac_engine.galerapagos.pieces import ROUNDS, Ball

from ...kit.parts import sprite
from ...kit.tags import Node, div, p, small, span, strong
from ...kit.translator import Translator
from ..tokens import amount, ball, signed, spread


def stakes(view: ChiefView, say: Translator) -> Node:
    whites = [white for white in view.bag if white is not Ball.BLACK]
    prize = amount("wood", spread((white.number for white in whites), say, with_sign=True), say)
    return div("#stakes.stakes")[
        div("#prize.stake")[
            span(".in-bag")[map(ball, whites)],
            small[say("chances", count=len(whites), total=len(view.bag))],
            strong[prize],
        ],
        div("#peril.stake.peril")[
            span(".in-bag")[span(".ball.black"), sprite("snake"), span(".unseen")[say("snake")]],
            small[say("chances", count=1, total=len(view.bag))],
            bool(view.at_stake) and strong[amount("wood", signed(-view.at_stake), say)],
            view.round < ROUNDS and small[say("peril-tomorrow")],
        ],
    ]


def question(view: ChiefView, say: Translator) -> Node:
    return [
        p(".prompt")[say("jungle-again") if view.drawn else say("jungle-question")],
        p(".soft")[span[say("jungle-so-far")], amount("wood", str(view.at_stake), say)],
    ]

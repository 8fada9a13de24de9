"""The guided first game: two short rounds alone, one idea at a time."""

from bivouac_engine import Record
from bivouac_engine.spotlight.pieces import SYMBOLS
from bivouac_engine.spotlight.view import NightView

from ..kit.parts import guide_tip, sprite
from ..kit.tags import Element, Node, div, h2, li, p, span, ul
from ..kit.translator import Translator
from .parts import pawn

ROUNDS = 2
_CARDS = {
    "owl": (1, 1, 0, 1),
    "pig": (1, 1, 2, 1),
    "penguin": (1, 1, 1, 1),
    "balloon": (2, 0, 1, 1),
    "crab": (0, 1, 1, 1),
}


def guide_record() -> Record:
    deal = {
        "cards": [
            {"target": target, "counts": dict(zip(SYMBOLS, counts, strict=True))}
            for target, counts in _CARDS.items()
        ],
        "die": ["weak", "2", "1", "1", "2"],
        "boards": [{"theme": "village", "seed": 1}],
    }
    return Record(
        "spotlight", {"mode": "coop", "players": 1, "level": "easy", "covered": None, "young": True}, deal
    )


def tip(view: NightView, moment: str, say: Translator, *, settled: bool) -> Element | None:
    """`moment` is a phase of the turn, or a stage of what follows it, which is `settled` once it is shown."""
    turns = {
        "hand-over": (say("tip-card"), say("tip-weak")),
        "search": (say("tip-sweep"), say("tip-peeking")),
        "dial": (say("tip-dial"), say("tip-too-many")),
    }
    results = {
        "solution": (say("tip-solution"), say("tip-exact")),
        "race": (say("tip-race"), say("tip-crescents")),
        "moon": (say("tip-rolled") if settled else say("tip-die"), say("tip-tokens")),
    }
    round = view.round if moment in turns else len(view.solved) - 1
    texts = (turns | results).get(moment, ())
    return guide_tip(texts[round], f"{moment}-{round}") if round < len(texts) else None


def farewell(actions: Node, say: Translator) -> Node:
    return [
        div(".page.ending", data_at="farewell")[
            div(".finale.dawn")[sprite("dawn", "sky"), div[pawn(0)]],
            div(".last-words")[h2[say("guide-over")], p[say("guide-five")]],
            ul(".seats")[
                li[pawn(1), span[say("guide-together")]],
                li[sprite("lamp-weak"), span[say("guide-versus")]],
                li[sprite("phone"), span[say("guide-phones")]],
            ],
        ],
        div(".dock")[actions],
    ]

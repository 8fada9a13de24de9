"""The five grades, and how far up them the logbook's puzzles have come."""

from collections.abc import Mapping

from bivouac_engine.galerapagos.puzzles import GRADES, PEARLS_TO_CLIMB, grade_reached

from ...kit.actions import do
from ...kit.tags import Element, Node, b, button, li, p, small, span, strong, ul
from ...kit.translator import Translator
from ...saves.tally import Figures

Pearls = dict[int, int]
"""By grade."""


def pearls_in(figures: Figures) -> Pearls:
    return pearls_of(figures.times.get("galerapagos", {}))


def pearls_of(feats: Mapping[str, int]) -> Pearls:
    """One for each puzzle solved, and another if it was at the first try."""
    return {grade: feats.get(f"solved/{grade}", 0) + feats.get(f"at-once/{grade}", 0) for grade in GRADES}


def _strung(count: int, say: Translator) -> Element:
    count = min(count, PEARLS_TO_CLIMB)
    return span(".pearls", role="img", aria_label=say("pearls", count=count, total=PEARLS_TO_CLIMB))[
        [span(class_={"won": place < count}) for place in range(PEARLS_TO_CLIMB)]
    ]


def standing(grade: int, pearls: Pearls, say: Translator) -> Element:
    return p("#standing.rung")[strong[say(f"level-puzzle-{grade}")], _strung(pearls[grade], say)]


def ladder(pearls: Pearls, say: Translator) -> Node:
    reached = grade_reached(pearls)
    rungs = (
        li[
            button(do("grade", grade), id=f"grade-{grade}", class_={"best": grade == reached})[
                b(".rank")[grade],
                span[
                    strong[say(f"level-puzzle-{grade}")],
                    small[say("puzzle-rounds", count=rounds), grade == reached and f" · {say('your-rank')}"],
                ],
                _strung(pearls[grade], say),
            ]
        ]
        for grade, (rounds, *_) in GRADES.items()
    )
    return [p[say("ladder-tap")], ul(".advice.ladder")[rungs], p(".soft.small-print")[say("ladder-how")]]

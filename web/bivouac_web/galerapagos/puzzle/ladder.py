"""The five grades, and how far up them the logbook's puzzles have come."""

from bivouac_engine.galerapagos.puzzles import GRADES, MARKS_TO_CLIMB, grade_reached

from ...kit.actions import do
from ...kit.tags import Element, Node, b, button, li, p, small, span, strong, ul
from ...kit.translator import Translator
from ...saves.tally import Figures

Marks = dict[int, int]
"""By grade."""


def marks_in(figures: Figures) -> Marks:
    """One for each puzzle solved, and another if it was at the first try."""
    times = figures.times.get("galerapagos", {})
    return {grade: times.get(f"solved/{grade}", 0) + times.get(f"at-once/{grade}", 0) for grade in GRADES}


def pearls(count: int, say: Translator) -> Element:
    count = min(count, MARKS_TO_CLIMB)
    return span(".pearls", role="img", aria_label=say("pearls", count=count, total=MARKS_TO_CLIMB))[
        [span(class_={"won": place < count}) for place in range(MARKS_TO_CLIMB)]
    ]


def standing(grade: int, marks: Marks, say: Translator) -> Element:
    return p("#standing.rung")[strong[say(f"level-puzzle-{grade}")], pearls(marks[grade], say)]


def ladder(marks: Marks, say: Translator) -> Node:
    reached = grade_reached(marks)
    rungs = (
        li[
            button(do("grade", grade), id=f"grade-{grade}", class_={"best": grade == reached})[
                b(".rank")[grade],
                span[
                    strong[say(f"level-puzzle-{grade}")],
                    small[say("puzzle-rounds", count=rounds), grade == reached and f" · {say('your-rank')}"],
                ],
                pearls(marks[grade], say),
            ]
        ]
        for grade, (rounds, *_) in GRADES.items()
    )
    return [p[say("ladder-tap")], ul(".advice.ladder")[rungs], p(".soft.small-print")[say("ladder-how")]]

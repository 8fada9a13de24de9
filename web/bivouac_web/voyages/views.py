"""A voyage in words and stars."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from bivouac_engine.voyages import Goal, Measures, Voyage

from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Element, details, div, li, p, small, span, summary, ul
from ..kit.translator import Translator

STARS = 3
_VOYAGES_A_GRADE = 3
_HARDEST = 3
_STAR = "m12 2.2 3 6.2 6.8 1-4.9 4.8 1.2 6.8-6.1-3.2L5.9 21l1.2-6.8-4.9-4.8 6.8-1z"


@cache
def words(box: Box, language: str) -> Translator:
    """The voyages' strings, then the game's."""
    return Translator(language, [(str(__package__), "voyages"), *box.translator(language).files])


def name_of(voyage: Voyage, say: Translator) -> str:
    return say(f"name-{voyage.name}")


def grade_of(voyage: Voyage, say: Translator) -> str:
    return say(f"grade-{min((voyage.number - 1) // _VOYAGES_A_GRADE, _HARDEST)}")


def star(earned: bool) -> Markup:
    """One that is not earned is an empty outline."""
    look = "vy-star vy-won" if earned else "vy-star"
    return Markup(f'<svg class="{look}" viewBox="0 0 24 24" aria-hidden="true"><path d="{_STAR}"/></svg>')


def stars(count: int, say: Translator) -> Element:
    label = say("voyage-stars", count=count, total=STARS)
    return span(".vy-stars", role="img", aria_label=label)[(star(place < count) for place in range(STARS))]


def _goal_text(goal: Goal, game: str, say: Translator) -> str:
    if goal.measure == "wins":
        return say(f"win-{game}")
    return say(f"goal-{goal.measure}-{goal.bound if goal.amount else 'none'}", count=goal.amount)


def goal_list(
    voyage: Voyage, say: Translator, reached: Measures | None = None, met: Sequence[bool] = ()
) -> Element:
    """The goals; with what a game has `reached` so far; and, once it is over, which it `met`."""

    def row(place: int, goal: Goal) -> Element:
        figure = (reached or {}).get(goal.measure) if place else None
        return li(class_={"missed": bool(met) and not met[place]})[
            star(bool(met) and met[place]),
            span[_goal_text(goal, voyage.game, say)],
            figure is not None and small[str(figure) if met else say("voyage-so-far", figure=figure)],
            bool(met) and span(".unseen")[say("voyage-met" if met[place] else "voyage-missed")],
        ]

    return ul(".vy-goals")[(row(place, goal) for place, goal in enumerate(voyage.goals))]


def heading(voyage: Voyage, say: Translator) -> Element:
    """Its emblem, its grade, and whatever of its setup and notes has a name."""
    given = voyage.code(say.language).setup | voyage.notes | dict.fromkeys(voyage.aids, "on")
    keys = (
        f"term-{key.replace('_', '-')}-{value[0] if isinstance(value, list) else value}"
        for key, value in given.items()
    )
    return div(".vy-heading")[
        span(".vy-medal")[sprite(voyage.emblem)],
        div[
            p[say("voyage-number", number=voyage.number, grade=grade_of(voyage, say))],
            ul(".vy-terms")[(li(".chip")[say(key)] for key in keys if say.knows(key))],
        ],
    ]


def idea(voyage: Voyage, say: Translator, *, told: bool) -> Element:
    """Folded away, so that it can be discovered by playing."""
    return details("#idea.vy-idea", open=told)[
        summary[icon("hint"), say("voyage-idea" if told else "voyage-idea-folded")],
        p[say(f"idea-{voyage.name}")],
    ]

"""A game's route: its voyages as stops on a trail, over the picture `route.svg`."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from markupsafe import Markup

from bivouac_engine.voyages import Voyage

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Element, b, button, div, li, ol, span
from ..kit.translator import Translator
from .views import name_of, stars

_WIDTH, _HEIGHT = 390, 1760
_STOPS = tuple(
    zip((112, 284, 120, 270, 92, 250, 104, 290, 140, 286, 100, 228), range(190, 1760, 130), strict=False)
)
"""Where the pictures leave room for each, in their own units."""


def _leg(start: tuple[int, int], end: tuple[int, int], travelled: bool) -> str:
    """It leaves a stop sideways, to keep clear of the name below."""
    (x, y), (to_x, to_y) = start, end
    look = "travelled" if travelled else "ahead"
    curve = f"M{x} {y}C{(x + to_x * 2) // 3} {y - 6} {to_x} {y + 30} {to_x} {to_y}"
    return f'<path class="bed" d="{curve}"/><path class="{look}" d="{curve}"/>'


def chart(
    voyages: Sequence[Voyage],
    earned: Mapping[str, int],
    here: Voyage | None,
    under_way: bool,
    say: Translator,
) -> Element:
    """`here` is the voyage that is under way, or else the one to try next."""

    def stop(voyage: Voyage, x: int, y: int) -> Element:
        count, is_here = earned.get(voyage.name, 0), voyage == here
        return li(style=f"left:{x / _WIDTH:.2%};top:{y / _HEIGHT:.2%}")[
            button(
                ".vy-stop",
                do("voyage", voyage.name),
                id=f"stop-{voyage.name}",
                data_stars=count,
                aria_current=is_here and "step",
            )[
                span(".vy-medal")[sprite(voyage.emblem), b[str(voyage.number)]],
                span(".vy-name")[name_of(voyage, say)],
                stars(count, say),
                is_here and under_way and span(".vy-flag")[icon("play"), say("voyage-under-way")],
            ]
        ]

    legs = zip(voyages[:-1], pairwise(_STOPS), strict=False)
    trail = "".join(_leg(*ends, voyage.name in earned) for voyage, ends in legs)
    return div("#chart.vy-chart")[
        sprite("route", "vy-land"),
        Markup(f'<svg class="vy-trail" viewBox="0 0 {_WIDTH} {_HEIGHT}" aria-hidden="true">{trail}</svg>'),
        ol(".vy-stops")[(stop(voyage, *place) for voyage, place in zip(voyages, _STOPS, strict=False))],
    ]

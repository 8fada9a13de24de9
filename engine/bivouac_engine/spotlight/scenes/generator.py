"""From a theme, a seed and the cards to a board."""

from collections.abc import Mapping, Sequence

from ...chance import Chance
from ...work import Work
from ..eyes import Eyes
from .board import SYMBOLS, Board, Sought
from .cast import mistakable_for
from .catalogue import LATEST
from .crowd import OWL_EYED, PRINTED, TO_EXPLORE, TO_HUNT_IN, Copy, Director
from .finishing import board_of
from .hide_and_seek import hide_and_seek
from .picture import Picture
from .scenery import Stagehand
from .theme import Theme, theme_named
from .usher import Usher

Cards = Mapping[str, Mapping[str, int]]
"""For each target, its copies by quadrant symbol."""

MOST_CARDS = 5
MOST_COPIES = 12
_ATTEMPTS = 50


def compose(
    theme: str, seed: int, cards: Cards, eyes: Eyes = Eyes.PRINTED, sought: Sequence[Sought] = ()
) -> Work[Board]:
    """A board with exactly the cards' copies on it.

    With no cards it is a living picture: one to explore, or one that holds each thing `sought` once.
    """
    if theme not in LATEST.themes:
        raise ValueError(f"unknown theme: {theme}")
    return (yield from compose_from(theme_named(theme), seed, cards, eyes, sought))


def compose_from(
    theme: Theme, seed: int, cards: Cards, eyes: Eyes = Eyes.PRINTED, sought: Sequence[Sought] = ()
) -> Work[Board]:
    """The same for a theme that need not be in the catalogue yet."""
    _check(cards)
    chance = Chance(seed)
    quadrants = tuple(chance.shuffled(SYMBOLS))
    crowd = TO_HUNT_IN if sought else TO_EXPLORE if not cards else OWL_EYED if eyes is Eyes.OWL else PRINTED
    targets = [*cards, *(thing.name for thing in sought)]
    struck = frozenset(art for target in targets for art in mistakable_for(target))
    copies = [
        Copy(target, quarter)
        for target in sorted(cards)
        for quarter, symbol in enumerate(quadrants)
        for _ in range(cards[target].get(symbol, 0))
    ]
    for _ in range(_ATTEMPTS):
        picture = Picture(living=not cards)
        yield from Stagehand(picture, struck, chance).set_stage(theme, overgrown=crowd is OWL_EYED)
        usher = Usher(picture, theme, struck, chance)
        if (yield from hide_and_seek(usher, sought)) and (yield from Director(usher, crowd).cast(copies)):
            return board_of(picture, quadrants, theme.sparks, chance)
    raise ValueError("the theme has no room for so many copies")


def _check(cards: Cards) -> None:
    if len(cards) > MOST_CARDS:
        raise ValueError(f"a board holds {MOST_CARDS} targets at most")
    for target, counts in cards.items():
        if target not in LATEST.targets:
            raise ValueError(f"unknown target: {target}")
        if any(symbol not in SYMBOLS or count < 0 for symbol, count in counts.items()):
            raise ValueError(f"bad counts for {target}")
        if sum(counts.values()) > MOST_COPIES:
            raise ValueError(f"{target} has over {MOST_COPIES} copies")

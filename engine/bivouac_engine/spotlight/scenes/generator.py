"""From a theme, a seed and the cards to a board."""

from collections.abc import Mapping

from ...chance import Chance
from ...work import Work
from .board import SYMBOLS, Board, Character, quarter_at
from .cast import mistakable_for
from .catalogue import LATEST
from .crowd import Copy, Director
from .drawing import drawing_of
from .picture import Picture
from .scenery import Stagehand
from .sprite import Sprite
from .theme import Theme, theme_named

Cards = Mapping[str, Mapping[str, int]]
"""For each target, its copies by quadrant symbol."""

MOST_CARDS = 5
MOST_COPIES = 12
_ATTEMPTS = 50


def compose(theme: str, seed: int, cards: Cards) -> Work[Board]:
    """A board with exactly the cards' copies on it. With no cards, it is a board to explore."""
    if theme not in LATEST.themes:
        raise ValueError(f"unknown theme: {theme}")
    return (yield from compose_from(theme_named(theme), seed, cards))


def compose_from(theme: Theme, seed: int, cards: Cards) -> Work[Board]:
    """The same for a theme that need not be in the catalogue yet."""
    _check(cards)
    chance = Chance(seed)
    quadrants = tuple(chance.shuffled(SYMBOLS))
    struck = frozenset(art for target in cards for art in mistakable_for(target))
    copies = [
        Copy(target, quarter)
        for target in sorted(cards)
        for quarter, symbol in enumerate(quadrants)
        for _ in range(cards[target].get(symbol, 0))
    ]
    for _ in range(_ATTEMPTS):
        picture = Picture()
        yield from Stagehand(picture, struck, chance).set_stage(theme)
        if (yield from Director(picture, theme, struck, chance).cast(copies)):
            characters = tuple(_character(actor.body, quadrants) for actor in picture.actors)
            return Board(quadrants, characters, drawing_of(picture, theme.sparks, chance))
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


def _character(body: Sprite, quadrants: tuple[str, ...]) -> Character:
    x, y = round((body.left + body.right) / 2, 1), round((body.top + body.bottom) / 2, 1)
    return Character(body.art, x, y, round(body.width * 0.62, 1), quadrants[quarter_at(x, y)])

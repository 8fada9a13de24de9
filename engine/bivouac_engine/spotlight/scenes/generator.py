"""From a theme, a seed and the cards to a board."""

from collections.abc import Mapping, Sequence

from ...chance import Chance
from ...work import Work
from ..eyes import Eyes
from ..hunt.stories import CHAINS
from ..hunt.surprises import Season, sign_of, visitor_in
from .board import SYMBOLS, Board, Sought
from .cast import mistakable_for
from .catalogue import LATEST
from .chains import cast_chains, lay_chains
from .crowd import BY_THE_HOUR, OWL_EYED, PRINTED, TO_EXPLORE, TO_HUNT_IN, Copy, Crowd, Director
from .finishing import board_of
from .hide_and_seek import hide_and_seek
from .picture import Picture
from .scenery import Stagehand
from .seasons import bring, strew
from .theme import theme_named
from .usher import Usher

Cards = Mapping[str, Mapping[str, int]]
"""For each target, its copies by quadrant symbol."""

MOST_CARDS = 5
MOST_COPIES = 12
_ATTEMPTS = 50


def compose(
    theme: str,
    seed: int,
    cards: Cards,
    eyes: Eyes = Eyes.PRINTED,
    sought: Sequence[Sought] = (),
    season: Season | None = None,
    hour: int | None = None,
) -> Work[Board]:
    """A board with exactly the cards' copies on it. At an `hour` of the night watch, it is as full as that.

    With no cards it is a living picture: one to play in, or one that holds each thing `sought` once.
    """
    _check(cards)
    chance, setting = Chance(seed), theme_named(theme)
    quadrants = tuple(chance.shuffled(SYMBOLS))
    crowd = _crowd(cards, eyes, sought, hour)
    targets = [*cards, *(thing.name for thing in sought)]
    struck = frozenset(art for target in targets for art in mistakable_for(target))
    chains = () if cards else cast_chains(CHAINS.get(theme, ()), struck)
    # A chain's characters and things are there once, or its bubbles would be riddles.
    struck |= {name for chain in chains for wish in chain for name in (wish.who, wish.wants)}
    visitor = None if cards else visitor_in(theme, seed)
    copies = [
        Copy(target, quarter)
        for target in sorted(cards)
        for quarter, symbol in enumerate(quadrants)
        for _ in range(cards[target].get(symbol, 0))
    ]
    for _ in range(_ATTEMPTS):
        picture = Picture(living=not cards)
        yield from Stagehand(picture, struck, chance).set_stage(setting, chains, overgrown=crowd.overgrown)
        usher = Usher(picture, setting, struck, chance)
        if (
            (yield from hide_and_seek(usher, sought))
            and (yield from lay_chains(usher, chains))
            and (not visitor or bring(usher, visitor))
            and (yield from Director(usher, crowd).cast(copies))
        ):
            # The season comes last, so that the rest of the picture is the same all year.
            if season:
                bring(usher, sign_of(season, seed))
                strew(picture, setting, season, chance)
            return board_of(picture, quadrants, setting.sparks, chance)
    raise ValueError("the theme has no room for so many copies")


def _crowd(cards: Cards, eyes: Eyes, sought: Sequence[Sought], hour: int | None) -> Crowd:
    if not cards:
        return TO_HUNT_IN if sought else TO_EXPLORE
    return BY_THE_HOUR[hour] if hour is not None else OWL_EYED if eyes is Eyes.OWL else PRINTED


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

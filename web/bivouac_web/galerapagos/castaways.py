"""The five castaways: who they are, where they stand and how they feel."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from bivouac_engine.galerapagos.camp import Camp
from bivouac_engine.galerapagos.pieces import RATIONS, Chore

from ..kit.parts import sprite
from ..kit.tags import Node, span
from .moment import Moment

Spot = tuple[int, int]
"""Where someone's feet are, in percent of the beach from its left and from its foot."""
Handles = Mapping[str, Mapping[str, str | int | None]]
"""By name, the attributes of those whom the player can move."""


class Castaway(NamedTuple):
    name: str
    fireside: Spot
    thirsty_at: int
    hungry_at: int
    """They show it with this much in store or less, so the camp's mood falls one face at a time."""

    @property
    def key(self) -> str:
        return self.name.lower()


ANATOLE = Castaway("Anatole", (13, 7), 3, 2)
NANDO = Castaway("Nando", (39, 5), 2, 5)
MAYA = Castaway("Maya", (8, 17), 4, 1)
MILO = Castaway("Milo", (26, 19), 7, 3)
LINA = Castaway("Lina", (45, 17), 5, 1)
HANDS = (MAYA, MILO, LINA)
"""Those who do the chores, in the order of `Posts`. Anatole searches the wreck, and Nando cooks."""
CREW = (*HANDS, ANATOLE, NANDO)
LONER = "Barnabé"

_WORKPLACES = {Chore.WATER: 17, Chore.FISH: 50, Chore.WOOD: 83}
_SIDE_BY_SIDE = (((0, 33),), ((-7, 33), (7, 33)), ((-11, 35), (0, 31), (11, 35)))
_GATHERED = ("meal", "spirits", "hurricane")
_SHELTERED = {MAYA: (36, 14), MILO: (50, 16), LINA: (64, 14), ANATOLE: (24, 8), NANDO: (76, 8)}
_WADING, _RESTING = (34, 40), (51, 3)
_AFRAID = ("raid", "snake", "spirits", "hurricane")


def portrait(castaway: Castaway | None) -> Markup:
    """A head and shoulders; with no castaway, the loner's."""
    return sprite(castaway.key if castaway else "loner", "portrait")


def mood(castaway: Castaway, moment: Moment) -> str:
    """One of the poses in their picture. No good news makes anyone smile on an empty store."""
    act, scene = moment.act, moment.scene
    if act in _AFRAID:
        return "afraid"
    if act in ("launch", "sailed"):
        return "cheering"
    if want := _want(castaway, moment.camp):
        return want
    if act == "lost":
        return "hopeful"
    return "cheering" if scene and (scene.cue == "great" or act == "deeper") else "at-ease"


def _want(castaway: Castaway, camp: Camp) -> str | None:
    thirsty, hungry = camp.water <= castaway.thirsty_at, camp.food <= castaway.hungry_at
    if thirsty and hungry:
        return "thirsty" if camp.water * RATIONS.food <= camp.food * RATIONS.water else "hungry"
    return "thirsty" if thirsty else "hungry" if hungry else None


def spot(castaway: Castaway, moment: Moment) -> Spot:
    if moment.act == "lost":
        return _SHELTERED[castaway]
    if castaway is ANATOLE and moment.act == "search":
        return _WADING
    if castaway not in HANDS or moment.act in _GATHERED:
        return castaway.fireside
    hand, posts = HANDS.index(castaway), moment.posts
    if not (post := posts[hand]):
        return _RESTING
    aside, up = _SIDE_BY_SIDE[posts.count(post) - 1][posts[:hand].count(post)]
    return _WORKPLACES[post] + aside, up


def crew(moment: Moment, handles: Handles) -> Node:
    return [
        _walker(
            castaway, spot(castaway, moment), mood(castaway, moment), *handles.get(castaway.key, {}).items()
        )
        for castaway in CREW
    ]


@lru_cache(maxsize=64)
def _walker(castaway: Castaway, at: Spot, pose: str, *handle: tuple[str, str | int | None]) -> Node:
    """The outer element slides to its spot. The inner one is new at each spot, which starts its steps."""
    key, (x, y) = castaway.key, at
    return span(".walker", dict(handle), id=key, style=f"--x:{x}%;--y:{y}%;z-index:{50 - y}")[
        span(".gait", id=f"{key}-{x}-{y}")[sprite(key, f"castaway {pose}")],
        bool(handle) and span(".name")[castaway.name],
    ]


def aboard() -> Node:
    return [sprite(castaway.key, "castaway cheering") for castaway in (ANATOLE, *HANDS, NANDO)]

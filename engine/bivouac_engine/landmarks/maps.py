"""New maps: scattered at random, and kept only if a search finds them worth playing.

Deal codes depend on every draw made here, and on the verdicts of `routes`.
"""

from collections.abc import Callable

from ..chance import Chance
from ..work import Work
from .finds import CONTENTS, Find, Map, Mode
from .hexes import ISLAND, NEIGHBOURS, Hex, frontier
from .routes import fewest_tiles, winning_route

Camp = tuple[Hex, ...]
"""The hexes of the three starting words."""

SHORTEST_JOURNEY = {Mode.NORMAL: 9, Mode.HARD: 10}
"""Tiles that a full win must take at least. Both are more than a pack holds, so it takes water too."""
NEAREST_EXIT = 3
_LONGEST_HUNT = 12


class _NoRoom(Exception):
    """The finds hidden so far leave no hex for the next."""


class _Sketch:
    """A map being drawn."""

    def __init__(self, camp: Camp, chance: Chance) -> None:
        self.chance = chance
        self.finds: dict[Hex, Find] = {}
        self.depth = {hex: min(map(hex.distance, camp)) for hex in ISLAND if hex not in camp}

    def hide(self, find: Find, fits: Callable[[int], bool], *, apart: bool = True) -> Hex:
        """Hide `find` at a depth that `fits`; if `apart`, not beside another of its kind."""
        alike = frontier([hex for hex, other in self.finds.items() if other is find]) if apart else ()
        free = [
            h for h, depth in self.depth.items() if fits(depth) and h not in self.finds and h not in alike
        ]
        if not free:
            raise _NoRoom
        hex = self.chance.pick(free)
        self.finds[hex] = find
        return hex


def draw_map(mode: Mode, chance: Chance) -> Work[tuple[Camp, Map]]:
    while True:
        camp = _draw_camp(chance)
        sketch = _Sketch(camp, chance)
        try:
            if mode is Mode.VERSUS:
                _hide_for_teams(sketch)
                good = _is_fair(camp, sketch.finds)
            else:
                _hide_for_party(sketch, mode)
                good = _is_a_journey(camp, sketch.finds, mode) and bool(winning_route(camp, sketch.finds))
        except _NoRoom:
            good = False
        if good:
            return camp, sketch.finds
        yield


def _draw_camp(chance: Chance) -> Camp:
    """A line, a bend or a triangle, with room to set out from."""
    middle = chance.pick([hex for hex in ISLAND if len(NEIGHBOURS[hex]) == 6])
    return tuple(sorted((middle, *chance.sample(NEIGHBOURS[middle], 2))))


def _hide_for_party(sketch: _Sketch, mode: Mode) -> None:
    count = CONTENTS[mode]
    sketch.hide(Find.EXIT, lambda depth: depth >= NEAREST_EXIT)
    # One treasure is near, so that a party soon has something to bring home.
    sketch.hide(Find.TREASURE, lambda depth: depth <= 2)
    for _ in range(count[Find.TREASURE] - 1):
        sketch.hide(Find.TREASURE, lambda depth: depth >= 2)
    for _ in range(count[Find.WATER]):
        sketch.hide(Find.WATER, lambda depth: depth >= 2)
    # No first clue can tell apart the hexes round a starting word, so in a normal game none is cursed.
    for _ in range(count[Find.CURSE]):
        sketch.hide(Find.CURSE, lambda depth: depth >= 2 or mode is Mode.HARD)
    for find in [Find.AMULET] + [Find.TRAP] * count[Find.TRAP]:
        sketch.hide(find, lambda depth: True, apart=False)


def _hide_for_teams(sketch: _Sketch) -> None:
    count = CONTENTS[Mode.VERSUS]
    for pair in range(count[Find.GREEN]):
        first, second = sketch.chance.shuffled((Find.GREEN, Find.BLUE))
        hex = sketch.hide(first, (lambda depth: depth >= 2) if pair else (lambda depth: depth <= 2))
        sketch.hide(second, sketch.depth[hex].__eq__)
    for find in (Find.GOLD, Find.CURSE, Find.AMULET):
        for _ in range(count[find]):
            sketch.hide(find, lambda depth: depth >= 2)


def _hiding(finds: Map, *kinds: Find) -> list[Hex]:
    return [hex for hex, find in finds.items() if find in kinds]


def _is_a_journey(camp: Camp, finds: Map, mode: Mode) -> bool:
    too_few = SHORTEST_JOURNEY[mode] - 1
    return fewest_tiles(camp, _hiding(finds, Find.TREASURE, Find.EXIT), (), too_few) > too_few


def _is_fair(camp: Camp, finds: Map) -> bool:
    """Each colour takes as many tiles to gather, round the curses, and has about as many curses beside it."""
    curses = _hiding(finds, Find.CURSE)
    colours = _hiding(finds, Find.GREEN), _hiding(finds, Find.BLUE)
    green_risk, blue_risk = (sum(h in NEIGHBOURS[c] for h in hexes for c in curses) for hexes in colours)
    if abs(green_risk - blue_risk) > 1:
        return False
    green, blue = (fewest_tiles(camp, hexes, curses, _LONGEST_HUNT) for hexes in colours)
    return green == blue <= _LONGEST_HUNT

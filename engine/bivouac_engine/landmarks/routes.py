"""What a map asks of a party: the searches that vet a new map."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush

from .boards import FULL_PACK, Party
from .finds import Find, Map
from .hexes import ISLAND, NEIGHBOURS, Hex, frontier

SPARE_TILES = 2

Route = tuple[Hex, ...]


def winning_route(camp: Collection[Hex], finds: Map) -> Route | None:
    """Hexes to explore in turn for every treasure and then the exit, past no curse.

    The party travels with a pack that is two tiles short. A real one can thus waste two tiles at any point,
    and two more after each water. The search tries only direct legs, so `None` proves nothing.
    """
    treasures = sum(find is Find.TREASURE for find in finds.values())
    tried: set[tuple[frozenset[Hex], Party]] = set()

    def search(route: Route, party: Party) -> Route | None:
        for leg in _legs({*camp, *route}, finds, party.tiles):
            at_exit = finds[leg[-1]] is Find.EXIT
            after = None if at_exit and party.treasures < treasures else _walk(party, leg, finds)
            if after is None:
                continue
            if at_exit:
                return route + leg
            progress = (frozenset(hex for hex in route + leg if hex in finds), after)
            if progress not in tried:
                tried.add(progress)
                if found := search(route + leg, after):
                    return found
        return None

    return search((), Party(FULL_PACK - SPARE_TILES, FULL_PACK - SPARE_TILES))


def _legs(explored: set[Hex], finds: Map, tiles: int) -> Iterator[Route]:
    """The cheapest way to each treasure, water or exit that so many tiles might reach."""
    queue: list[tuple[int, Route]] = [(0, (hex,)) for hex in frontier(explored)]
    seen = explored | {leg[0] for _, leg in queue}
    while queue:
        spent, leg = heappop(queue)
        find = finds.get(leg[-1], Find.EMPTY)
        spent += 2 if find is Find.TRAP else 1
        if find in (Find.TREASURE, Find.WATER, Find.EXIT):
            yield leg
        elif find is not Find.CURSE and spent < tiles:
            for hex in NEIGHBOURS[leg[-1]]:
                if hex not in seen:
                    seen.add(hex)
                    heappush(queue, (spent, (*leg, hex)))


def _walk(party: Party, leg: Route, finds: Map) -> Party | None:
    for hex in leg:
        find = finds.get(hex, Find.EMPTY)
        party = party.spend_tile().explore(find)
        if (outcome := party.outcome(find)) and outcome.result == "lost":
            return None
    return party


# A set of hexes as the bits of a number, eight to a column, so that a shift moves them all one step.
_BIT = {hex: 1 << 8 * (hex.q + 3) + hex.r + 3 for hex in ISLAND}


def fewest_tiles(camp: Collection[Hex], goals: Sequence[Hex], avoid: Collection[Hex], most: int) -> int:
    """The fewest tiles that join every goal to the camp, or `most + 1` if `most` are not enough.

    This is Dreyfus and Wagner's search for a Steiner tree: `joined[group][n]` holds the hexes from which
    `n` steps are enough to reach a group of goals.
    """
    home = sum(_BIT[hex] for hex in camp)
    land = sum(bit for hex, bit in _BIT.items() if hex not in avoid)
    everything = (1 << len(goals)) - 1
    joined = {group: [0] for group in range(1, everything + 1)}
    for place, goal in enumerate(goals):
        joined[1 << place] = [_BIT[goal]]
    for steps in range(1, most + 1):
        for group, reach in joined.items():
            near = reach[-1]
            near = (near | near << 1 | near >> 1 | near << 7 | near >> 7 | near << 8 | near >> 8) & land
            part = group
            while (part := (part - 1) & group) > group ^ part:
                for some, others in zip(joined[part], reversed(joined[group ^ part]), strict=True):
                    near |= some & others
            reach.append(near | home if near & home else near)
        if joined[everything][-1] & home:
            return steps
    return most + 1

"""What each free hex is worth to a scout: how well the game should end if the tile lands there."""

from collections.abc import Iterable, Mapping
from functools import cache
from heapq import heappop, heappush
from math import comb, exp
from types import MappingProxyType
from typing import NamedTuple

from ...work import Work
from ..boards import TREASURES_TO_WIN, Party, Team, Teams
from ..finds import Find
from ..hexes import NEIGHBOURS, Hex
from ..state import View


class Nerve(NamedTuple):
    aim: float
    """How often a tile goes where the scout wanted."""
    extra_treasure: float
    """What each treasure after the first adds to a win that is worth 1."""

    def prize(self, treasures: int) -> float:
        return 1 + self.extra_treasure * (treasures - 1) if treasures else 0.0


GOALS = (Find.TREASURE, Find.WATER, Find.AMULET, Find.EXIT, Find.GREEN, Find.BLUE, Find.GOLD)

WARY, STEADY, DARING = Nerve(0.58, 0.3), Nerve(0.8, 0.6), Nerve(0.8, 1.0)
"""Without sure footing, with it, and for the bold scout."""
_SAFE_STEP = 0.97
"""The chance that a tile meets no disaster, which makes short routes better than long ones."""
_SPENT_AMULET = 0.85
_UNLIFTED = 0.7
"""What is left of a cursed party's hope for each tile between it and the amulet."""
_TRAP_TOLL = 2
"""Steps that the scout would rather take than lead the party into a trap."""
_MOST_OF_A_KIND = 3
_FAR = 12

Steps = Mapping[Hex, int]
Goals = tuple[tuple[Hex, int], ...]
"""Hexes to reach, each with the tiles that it would take."""
Tolls = Mapping[Hex, float]
"""Goals that are awkward to reach, each with what is left of a plan that visits it."""
_NO_TOLLS: Tolls = MappingProxyType({})


def prospects(view: View, nerve: Nerve = WARY, tolls: Tolls = _NO_TOLLS) -> Work[dict[Hex, float]]:
    """From 0 for a lost game to 1 for the best hex."""
    plan = _Race(view, view.board.turn) if isinstance(view.board, Teams) else _Expedition(view, nerve, tolls)
    worth = {}
    for hex in view.frontier:
        worth[hex] = (yield from plan.worth(hex)) * tolls.get(hex, 1)
    best = max(worth.values()) or 1.0
    return {hex: value / best for hex, value in worth.items()}


def _steps_to(goal: Hex, view: View, detours: Mapping[Find, int]) -> Steps:
    """The tiles that it takes to reach `goal` from a tile on each hex. Some finds cost more to cross."""
    steps: dict[Hex, int] = {}
    queue = [(0, goal)]
    while queue:
        spent, hex = heappop(queue)
        if hex not in steps:
            steps[hex] = min(spent, _FAR)
            toll = 0 if hex == goal else detours.get(view.map.get(hex, Find.EMPTY), 0)
            for other in NEIGHBOURS[hex]:
                if other not in steps:
                    heappush(queue, (spent + 1 + toll, other))
    return steps


class _Plan:
    """The finds still worth going for, and how far they are from the landmarks and from one another."""

    def __init__(self, view: View, wanted: Iterable[Find], detours: Mapping[Find, int]) -> None:
        explored = view.words
        self.view = view
        self.goals = sorted(hex for hex, find in view.map.items() if find in wanted and hex not in explored)
        self.steps = {goal: _steps_to(goal, view, detours) for goal in self.goals}
        self.distances = {goal: min(self.steps[goal][hex] for hex in explored) for goal in self.goals}
        self._known: dict[tuple[object, ...], float] = {}

    def closer(self, distances: Iterable[tuple[Hex, int]], hex: Hex) -> Goals:
        """The other goals and their distances, once there is a tile on `hex`."""
        steps = self.steps
        return tuple([(goal, min(far, steps[goal][hex])) for goal, far in distances if goal != hex])


@cache
def _enough(tiles: int, steps: int, aim: float) -> float:
    """The chance that so many tiles make so many steps, when some go astray."""
    return sum(comb(tiles, n) * aim**n * (1 - aim) ** (tiles - n) for n in range(steps, tiles + 1))


class _Expedition(_Plan):
    """A co-operative game: the best order in which to visit treasures, waters, the amulet and the exit."""

    def __init__(self, view: View, nerve: Nerve, tolls: Tolls) -> None:
        self.nerve, self.tolls = nerve, tolls
        super().__init__(view, GOALS, {Find.TRAP: _TRAP_TOLL, Find.CURSE: _FAR, Find.EXIT: _FAR})

    def worth(self, hex: Hex) -> Work[float]:
        assert isinstance(self.view.board, Party)
        find = self.view.map.get(hex, Find.EMPTY)
        party = self.view.board.spend_tile().explore(find)
        if outcome := party.outcome(find):
            # With its last tile, a doomed party would at least be rid of its curse.
            lifted = find is Find.AMULET and party.curses > 0
            return self.nerve.prize(party.treasures) if outcome.result == "won" else 1e-9 * lifted
        goals = self._nearest(self.closer(self.distances.items(), hex), party)
        hope = yield from self._onward(goals, party.capacity, party.tiles, 0, party.treasures, party.cursed)
        hope *= _SAFE_STEP**_TRAP_TOLL if find is Find.TRAP else 1
        # In a hopeless game, the party would still rather go on, and find something.
        hope = hope * (_SPENT_AMULET if party.curses else 1) + 1e-4 * (1 + party.treasures / 4)
        return hope * _UNLIFTED ** sum(far for goal, far in goals if self.view.map[goal] is Find.AMULET)

    def _nearest(self, goals: Goals, party: Party) -> Goals:
        room = dict.fromkeys((Find.TREASURE, Find.WATER, Find.EXIT), _MOST_OF_A_KIND)
        room[Find.AMULET] = party.cursed
        kept = []
        for goal, far in sorted(goals, key=lambda pair: pair[1]):
            room[self.view.map[goal]] -= 1
            if room[self.view.map[goal]] >= 0:
                kept.append((goal, far))
        return tuple(sorted(kept))

    def _onward(
        self,
        goals: Goals,
        capacity: int,
        tiles: int,
        planned: int,
        treasures: int,
        cursed: bool,
    ) -> Work[float]:
        """The best hope, when `planned` steps must already come out of `tiles` before the next water."""
        key = (goals, capacity, tiles, planned, treasures, cursed)
        if key in self._known:
            return self._known[key]
        if len(self._known) % 128 == 0:
            yield
        best = 0.0
        for goal, far in goals:
            find, steps = self.view.map[goal], planned + far
            if steps > tiles:
                continue
            if find is Find.EXIT:
                hope = 0.0 if cursed else _enough(tiles, steps, self.nerve.aim) * self.nerve.prize(treasures)
            elif find is Find.WATER:
                rest = self.closer(goals, goal)
                hope = yield from self._onward(rest, capacity, capacity, 0, treasures, cursed)
                hope *= _enough(tiles, steps, self.nerve.aim)
            else:
                rest, found = self.closer(goals, goal), treasures + (find is Find.TREASURE)
                still_cursed = cursed and find is not Find.AMULET
                hope = yield from self._onward(rest, capacity, tiles, steps, found, still_cursed)
            best = max(best, hope * _SAFE_STEP**far * self.tolls.get(goal, 1))
        self._known[key] = best
        return best


class _Race(_Plan):
    """A game between teams: which is the fewer tiles away from its fourth treasure."""

    def __init__(self, view: View, team: Team) -> None:
        super().__init__(view, GOALS, {Find.CURSE: 4})
        self.team = team

    def worth(self, hex: Hex) -> Work[float]:
        assert isinstance(self.view.board, Teams)
        yield
        find = self.view.map.get(hex, Find.EMPTY)
        teams = self.view.board.explore(find)
        if outcome := teams.outcome(find):
            return float(outcome.result == self.team)
        goals = self.closer(self.distances.items(), hex)
        lead = self._lag(teams, self.team.rival, goals) - self._lag(teams, self.team, goals)
        return 1 / (1 + exp(-lead / 3))

    def _lag(self, teams: Teams, team: Team, goals: Goals) -> float:
        """How far a team is from winning, in tiles."""
        side, finds = teams.side(team), self.view.map
        # A spare amulet is worth a tile; a curse, the way to the amulet and the risk of losing that race.
        lag = float(side.curses - side.amulets)
        if side.cursed:
            lag += 4 + sum(far for goal, far in goals if finds[goal] is Find.AMULET)
        goals = tuple(pair for pair in goals if finds[pair[0]] in (Find(team), Find.GOLD))
        return lag + self._gathering(goals, TREASURES_TO_WIN - side.treasures)

    def _gathering(self, goals: Goals, count: int) -> float:
        """The fewest tiles for so many of these treasures. Reaching one counts for more than nearing it."""
        if count and (goals, count) not in self._known:
            ways = (far + 1 + self._gathering(self.closer(goals, goal), count - 1) for goal, far in goals)
            self._known[goals, count] = min(ways)
        return self._known[goals, count] if count else 0

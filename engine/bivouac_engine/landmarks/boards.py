"""The tracking board: what a find does to the party, or to the two teams."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from .finds import CONTENTS, Find, Mode

FULL_PACK = 7
FEW_TILES = 2
TREASURES_TO_WIN = 4


class Team(StrEnum):
    GREEN = "green"
    BLUE = "blue"

    @property
    def rival(self) -> "Team":
        return Team.BLUE if self is Team.GREEN else Team.GREEN


class Reason(StrEnum):
    ESCAPED = "escaped"
    EMPTY_HANDED = "empty-handed"
    LEFT_CURSED = "left-cursed"
    SECOND_CURSE = "second-curse"
    OUT_OF_TILES = "out-of-tiles"
    FOURTH_TREASURE = "fourth-treasure"
    CURSED_TREASURE = "cursed-treasure"
    LASTING_CURSE = "lasting-curse"


class Outcome(NamedTuple):
    result: str
    """`won` or `lost`; between teams, the winner."""
    reason: Reason


@dataclass(frozen=True)
class Party:
    """The board of a co-operative game."""

    tiles: int = FULL_PACK
    capacity: int = FULL_PACK
    treasures: int = 0
    curses: int = 0
    amulets: int = 0

    @property
    def cursed(self) -> bool:
        return self.curses > self.amulets

    def spend_tile(self) -> "Party":
        return replace(self, tiles=self.tiles - 1)

    def explore(self, find: Find) -> "Party":
        match find:
            case Find.TREASURE:
                return replace(self, treasures=self.treasures + 1)
            case Find.WATER:
                return replace(self, tiles=self.capacity)
            case Find.TRAP:
                return replace(self, tiles=max(self.tiles - 1, 0), capacity=self.capacity - 1)
            case Find.AMULET:
                return replace(self, amulets=self.amulets + 1)
            case Find.CURSE:
                return replace(self, curses=self.curses + 1)
        return self

    def outcome(self, find: Find) -> Outcome | None:
        """How the game ends, if it does, once `find` has been explored."""
        if self.curses > 1:
            return Outcome("lost", Reason.SECOND_CURSE)
        if find is not Find.EXIT:
            return None if self.tiles else Outcome("lost", Reason.OUT_OF_TILES)
        if self.cursed:
            return Outcome("lost", Reason.LEFT_CURSED)
        return Outcome("won", Reason.ESCAPED) if self.treasures else Outcome("lost", Reason.EMPTY_HANDED)


class Side(NamedTuple):
    """One team's half of the board."""

    treasures: int = 0
    curses: int = 0
    amulets: int = 0

    @property
    def cursed(self) -> bool:
        return self.curses > self.amulets


@dataclass(frozen=True)
class Teams:
    """The board of a game between teams."""

    green: Side = Side()  # noqa: RUF009
    blue: Side = Side(amulets=1)  # noqa: RUF009
    turn: Team = Team.GREEN
    hidden_amulets: int = CONTENTS[Mode.VERSUS][Find.AMULET]

    def side(self, team: Team) -> Side:
        return self.green if team is Team.GREEN else self.blue

    def receiver(self, find: Find) -> Team:
        """A coloured treasure goes to the team of its colour; anything else, to the finder."""
        return Team(find) if find in (Find.GREEN, Find.BLUE) else self.turn

    def spend_tile(self) -> "Teams":
        """Teams never run out of tiles."""
        return self

    def explore(self, find: Find) -> "Teams":
        team = self.receiver(find)
        treasures, curses, amulets = self.side(team)
        side = Side(
            treasures + (find in (Find.GREEN, Find.BLUE, Find.GOLD)),
            curses + (find is Find.CURSE),
            amulets + (find is Find.AMULET),
        )
        green, blue = (side, self.blue) if team is Team.GREEN else (self.green, side)
        return Teams(green, blue, self.turn.rival, self.hidden_amulets - (find is Find.AMULET))

    def outcome(self, find: Find) -> Outcome | None:
        """How the game ends, if it does, once `find` has been explored."""
        for team in Team:
            side = self.side(team)
            if side.curses > side.amulets + self.hidden_amulets:
                return Outcome(team.rival.value, Reason.LASTING_CURSE)
            if side.treasures == TREASURES_TO_WIN:
                if side.cursed:
                    return Outcome(team.rival.value, Reason.CURSED_TREASURE)
                return Outcome(team.value, Reason.FOURTH_TREASURE)
        return None


Board = Party | Teams

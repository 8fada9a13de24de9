"""A game in progress, what each seat may see of it, and what can happen in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..game import Seat
from .boards import FEW_TILES, Board, Outcome, Party, Team, Teams
from .finds import Find, Map, Mode
from .hexes import NEIGHBOURS, Hex, frontier

SCOUT, PARTY = "scout", "party"


def seat_of(role: str, team: Team | None) -> Seat:
    """`scout` and `party`; between teams, `green-scout`, `blue-party` and so on."""
    return f"{team}-{role}" if team else role


def seats_of(mode: Mode) -> tuple[Seat, ...]:
    teams = tuple(Team) if mode is Mode.VERSUS else (None,)
    return tuple(seat_of(role, team) for team in teams for role in (SCOUT, PARTY))


class Landmark(NamedTuple):
    hex: Hex
    word: str
    find: Find | None = None
    """What was under the tile; `None` for a starting word."""
    team: Team | None = None
    """Who placed it, between teams."""


def touching(landmarks: Iterable[Landmark], hex: Hex) -> tuple[Landmark, ...]:
    return tuple(landmark for landmark in landmarks if landmark.hex in NEIGHBOURS[hex])


class ClueGiven(NamedTuple):
    word: str
    team: Team | None


class Explored(NamedTuple):
    landmark: Landmark
    before: Board
    after: Board


@dataclass(frozen=True)
class Table:
    """What lies on the table for everyone to see."""

    mode: Mode
    landmarks: tuple[Landmark, ...]
    """The three starting words, then the tiles in the order they were placed."""
    board: Board
    clue: str | None
    """Written, its tile spent, and waiting to be placed."""
    outcome: Outcome | None

    @property
    def words(self) -> dict[Hex, str]:
        return {landmark.hex: landmark.word for landmark in self.landmarks}

    @property
    def frontier(self) -> tuple[Hex, ...]:
        """The hexes where a tile may go."""
        return frontier(self.words)

    def touching(self, hex: Hex) -> tuple[Landmark, ...]:
        return touching(self.landmarks, hex)

    @property
    def team(self) -> Team | None:
        """Whose turn it is, between teams."""
        return self.board.turn if isinstance(self.board, Teams) else None

    @property
    def cursed(self) -> bool:
        """Whether those whose turn it is bear a curse that no amulet cancels."""
        return (self.board.side(self.board.turn) if isinstance(self.board, Teams) else self.board).cursed

    @property
    def last_tiles(self) -> int | None:
        """The tiles in hand, once they are about to run out. At 0, the waiting clue is on the last."""
        if self.outcome or not isinstance(self.board, Party) or self.board.tiles > FEW_TILES:
            return None
        return self.board.tiles

    @property
    def to_play(self) -> Seat | None:
        return None if self.outcome else seat_of(SCOUT if self.clue is None else PARTY, self.team)


@dataclass(frozen=True)
class State(Table):
    map: Map


@dataclass(frozen=True)
class View(Table):
    map: Map
    """The whole map for a scout, and for everyone once the game is over. Until then a party's is empty."""
    moves: tuple[str, ...]

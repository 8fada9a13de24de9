"""What a move did, in the order in which it is shown."""

from dataclasses import dataclass

from .pieces import Face


@dataclass(frozen=True)
class Dialled:
    """The number stays secret until `Solved`."""

    seat: int


@dataclass(frozen=True)
class Solved:
    target: str
    solution: int
    dials: tuple[int, ...]


@dataclass(frozen=True)
class PawnMoved:
    """Every pawn has one each round, even if it stays where it is."""

    seat: int
    start: int
    end: int


@dataclass(frozen=True)
class Helped:
    leader: int
    friend: int


@dataclass(frozen=True)
class MoonMoved:
    """By the card's symbols."""

    start: int
    end: int


@dataclass(frozen=True)
class DieRolled:
    """The Moon goes on by the face, and by the level's `extra`."""

    face: Face
    extra: int
    start: int
    end: int


@dataclass(frozen=True)
class Caught:
    seat: int
    restart: int | None
    """`None` if no token is left for this pawn."""


Event = Dialled | Solved | PawnMoved | Helped | MoonMoved | DieRolled | Caught

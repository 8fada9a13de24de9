"""What a Galèrapagos record keeps beside its moves."""

from dataclasses import dataclass
from typing import Annotated

from ..saves.notes import Notes, OfGame, OfLineup

PUZZLE = "puzzle"
"""The name of the puzzles' mode."""


@dataclass(frozen=True)
class CampNotes(Notes):
    grade: OfLineup[Annotated[int, range(1, 6)]] = 1
    """A puzzle's difficulty."""
    grade_chosen: OfGame[bool] = False
    """The player asked for that grade, and keeps it for the next puzzle."""
    misses: OfGame[Annotated[int, range(10**6)]] = 0
    """The wrong choices that were tried in a puzzle. They are not among its moves."""

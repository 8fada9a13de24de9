"""What a Galèrapagos record keeps beside its moves."""

from dataclasses import dataclass
from typing import Annotated

from ..saves.notes import Notes

PUZZLE = "puzzle"
"""The corner where a puzzle is saved, and its kind in the logbook."""


@dataclass(frozen=True)
class CampNotes(Notes):
    grade: Annotated[int, range(1, 6)] = 1
    """A puzzle's."""
    grade_chosen: bool = False
    """The player asked for that grade, and keeps it for the next puzzle."""
    misses: Annotated[int, range(10**6)] = 0
    """The wrong choices that were tried in a puzzle. They are not among its moves."""

"""A difficulty for each player: ours, not the rulebook's. It changes the search, and never the solution."""

from collections.abc import Mapping
from enum import StrEnum

from .pieces import SAND_SECONDS


class Eyes(StrEnum):
    LITTLE = "little"
    PRINTED = "printed"
    OWL = "owl"

    def lamp(self, *, weak: bool = False) -> int:
        """The lamp's radius, in board units."""
        full, dimmed = (72, 52) if self is Eyes.LITTLE else (52, 37)
        return dimmed if weak else full

    @property
    def sand_seconds(self) -> int:
        return SAND_SECONDS * 3 // 2 if self is Eyes.LITTLE else SAND_SECONDS

    @property
    def marks_finds(self) -> bool:
        """A tap on a copy rings it and counts it."""
        return self is Eyes.LITTLE


def eyes_of(notes: Mapping[str, object], players: int) -> tuple[Eyes, ...]:
    """Each seat's, from a record's `eyes` note. What is missing or unknown is as printed."""
    noted = notes.get("eyes")
    written = [*(noted if isinstance(noted, list) else ()), *[None] * players][:players]
    return tuple(Eyes(eyes) if eyes in tuple(Eyes) else Eyes.PRINTED for eyes in written)

"""A day's challenge. It takes the ordinary table, and counts among the game's own figures."""

from dataclasses import dataclass
from typing import Self

from bivouac_engine import Record

from ..saves.notes import ModeNotes
from ..screens.mode import Mode


@dataclass(frozen=True)
class Daily(Mode):
    day: str
    late: bool = False
    zone: int | None = None

    fixed_seats = True

    @classmethod
    def of(cls, record: Record, notes: ModeNotes) -> Self | None:
        return cls(notes.daily, notes.late, notes.zone) if notes.daily else None

    @property
    def notes(self) -> ModeNotes:
        return ModeNotes(daily=self.day, late=self.late, zone=self.zone)

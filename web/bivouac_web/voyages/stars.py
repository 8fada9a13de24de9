"""What a finished voyage has earned. Stars are never stored: they follow from its record."""

from typing import Any

from bivouac_engine import Match
from bivouac_engine.voyages import Voyage

from ..kit.box import Box
from ..saves.lines import Result
from ..saves.stored_notes import notes_of
from ..screens.sharing import Boast
from .views import STARS, name_of, words


def goals_met(voyage: Voyage, match: Match[Any, Any], result: Result) -> tuple[bool, ...] | None:
    """`None` if the computer played or advised, or it was not played as set. A retry earns its stars."""
    notes = notes_of(match.record)
    fair = voyage.is_played_as_set(match.record) and not (result.by_computer or notes.swapped or notes.hints)
    return voyage.met(match) if fair else None


def voyage_boast(voyage: Voyage, stars: int, box: Box, language: str) -> Boast:
    say = words(box, language)
    heading = " · ".join(["Bivouac", say("box-name"), say("voyages")])
    line = f"{name_of(voyage, say)} {'★' * stars}{'☆' * (STARS - stars)}"
    return Boast(heading, [line], f"/voyages/{voyage.game}/{voyage.name}")

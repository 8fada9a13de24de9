"""A voyage's stars, as the logbook works them out from its record."""

from typing import TYPE_CHECKING, Any

from bivouac_engine import Match

from ..kit.typed import typed
from .lines import Result
from .notes import Notes

if TYPE_CHECKING:
    from bivouac_engine.voyages import Voyage

CORNER = "voyage"


def earns_stars(voyage: "Voyage", match: Match[Any, Any], result: Result) -> bool:
    """A retry does. A game that the computer played or advised, or that was not played as set, does not."""
    notes = typed(Notes, match.record.notes)
    return voyage.is_played_as_set(match.record) and not (result.by_computer or notes.swapped or notes.hints)


def starred(match: Match[Any, Any], result: Result) -> Result:
    """A finished game's result. A voyage's stands apart, and its score is its stars."""
    if typed(Notes, match.record.notes).corner != CORNER:
        return result
    from bivouac_engine.voyages import voyage_of

    if (voyage := voyage_of(match.record)) is None:
        return result
    stars = sum(voyage.met(match)) if earns_stars(voyage, match, result) else 0
    feats = {f"stars/{voyage.name}": stars} if stars else {}
    return result._replace(apart=CORNER, score=stars or None, feats={**result.feats, **feats})

"""Spotlight: three stars go to whoever counts exactly."""

from collections.abc import Sequence

from bivouac_engine import Match
from bivouac_engine.chance import Chance
from bivouac_engine.spotlight.eyes import Eyes, eyes_of
from bivouac_engine.spotlight.rules import Night
from bivouac_engine.spotlight.view import NightView
from bivouac_engine.voyages import Voyage

Game = Match[Night, NightView]
_MISSED = {Eyes.LITTLE: 4, Eyes.PRINTED: 8, Eyes.OWL: 13}
"""Copies in a hundred. It is an assumption, as is the next."""
_ONE_TOO_MANY = 8


def proof(voyage: Voyage, match: Game) -> list[str] | None:
    while not match.over:
        match = match.play(f"dial 0 {_solution(match.state)}")
    return list(match.record.moves) if all(voyage.met(match)) else None


def casual_game(match: Game, proof: Sequence[str], chance: Chance) -> Game:
    """It misses copies, half as many again with a weak lamp, and sometimes counts one twice."""
    (eyes,) = eyes_of(match.record.notes, 1)
    while not match.over:
        missed = _MISSED[eyes] * (1.5 if match.state.weak_lamps else 1)
        found = sum(chance.below(100) >= missed for _ in range(_solution(match.state)))
        match = match.play(f"dial 0 {found + (chance.below(100) < _ONE_TOO_MANY)}")
    return match


def _solution(night: Night) -> int:
    return night.cards[night.round].solution(night.setup.covered)

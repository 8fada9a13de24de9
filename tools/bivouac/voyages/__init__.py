"""For whoever adds a voyage: a line of play that earns its three stars, and how hard it is.

Each game's module has `proof(voyage, match)`, and `casual_game(match, proof, chance)` for a model player.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.voyages import Voyage


def opening(voyage: Voyage, code: str) -> Match[Any, Any]:
    return Match.replay(deal(DealCode.read(code))).noted(**voyage.opening_notes)


def proof(voyage: Voyage, code: str) -> list[str] | None:
    found: list[str] | None = import_module(f".{voyage.game}", __name__).proof(voyage, opening(voyage, code))
    return found


def mean_stars(voyage: Voyage, code: str, moves: Sequence[str], games: int = 400) -> float:
    """What the model player earns. It ranks one game's voyages, and is no forecast for people."""
    casual_game, start = import_module(f".{voyage.game}", __name__).casual_game, opening(voyage, code)
    return sum(sum(voyage.met(casual_game(start, moves, Chance(seed)))) for seed in range(games)) / games

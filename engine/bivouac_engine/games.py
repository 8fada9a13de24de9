"""The games in the box. Each is imported only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .refusals import BadRecord

if TYPE_CHECKING:
    from .game import Game

LETTERS = {"landmarks": "M", "spotlight": "S", "galerapagos": "G"}
"""Each game, with the letter that starts its deal codes."""

GAMES = tuple(LETTERS)


def game_named(name: str) -> Game[Any, Any]:
    if name not in LETTERS:
        raise BadRecord("record-game", game=name[:40])
    game: Game[Any, Any] = import_module(f"{__package__}.{name}.game").GAME
    return game

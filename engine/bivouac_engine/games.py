"""The games in the box. Each is imported only when it is asked for."""

from importlib import import_module
from typing import Any

from .game import Game
from .refusals import BadRecord

LETTERS = {"landmarks": "M", "spotlight": "S", "galerapagos": "G"}
"""Each game, with the letter that starts its deal codes."""

GAMES = tuple(LETTERS)


def game_named(name: str) -> Game[Any, Any]:
    if name not in LETTERS:
        raise BadRecord("record-game", game=name[:40])
    game: Game[Any, Any] = import_module(f"{__package__}.{name}.game").GAME
    return game

"""Whether a game is under way, found without loading its rules."""

import json

from .shelf import Shelf


async def in_progress(shelf: Shelf, game: str) -> bool:
    """A save that can't be read counts: opening it says what is wrong."""
    text = await shelf.read(f"game/{game}")
    try:
        return text is not None and "finished" not in json.loads(text)["notes"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return True

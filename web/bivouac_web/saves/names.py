"""Players' names, and those of the regulars, which are offered when a game is set up."""

import json
from collections.abc import Iterable

from bivouac_engine.record import BLANKS, LONGEST_NAME

from ..kit.typed import parsed
from .shelf import Shelf

MOST_REGULARS = 24


def tidy_name(typed: str) -> str:
    """A field's `maxlength` does not bind an input method."""
    name = typed.strip()[:LONGEST_NAME].strip()
    return name if any(sign.isprintable() and sign not in f" {BLANKS}" for sign in name) else ""


async def regulars(shelf: Shelf) -> list[str]:
    """Latest first. Raises `StorageError`."""
    names = parsed(f'{{"names": {await shelf.read("names")}}}').get("names")
    return _tidied(names if isinstance(names, list) else [])


def _tidied(names: Iterable[object]) -> list[str]:
    tidy = (tidy_name(name) for name in names if isinstance(name, str))
    return list(dict.fromkeys(filter(None, tidy)))[:MOST_REGULARS]


def listed(names: Iterable[object]) -> dict[str, str]:
    """The write that makes these the regulars."""
    return {"names": json.dumps(_tidied(names))}

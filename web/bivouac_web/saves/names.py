"""Players' names, and the regulars, who are offered with their preferences when a game is set up."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from bivouac_engine.record import BLANKS, LONGEST_NAME

from ..kit.typed import parsed, typed
from .shelf import Shelf

MOST_REGULARS = 24

Preferences = dict[str, dict[str, str]]
"""By a player's name, then by the note that holds the choice."""


@dataclass(frozen=True)
class _Kept:
    preferences: Preferences = field(default_factory=dict)


def tidy_name(typed: str) -> str:
    """A field's `maxlength` does not bind an input method."""
    name = typed.strip()[:LONGEST_NAME].strip()
    return name if any(sign.isprintable() and sign not in f" {BLANKS}" for sign in name) else ""


async def regulars(shelf: Shelf) -> list[str]:
    """Latest first. Raises `StorageError`."""
    names = parsed(f'{{"names": {await shelf.read("names")}}}').get("names")
    return _tidied(names if isinstance(names, list) else [])


async def preferences(shelf: Shelf) -> Preferences:
    """Raises `StorageError`."""
    return typed(_Kept, {"preferences": parsed(await shelf.read("preferences"))}).preferences


def _tidied(names: Iterable[object]) -> list[str]:
    tidy = (tidy_name(name) for name in names if isinstance(name, str))
    return list(dict.fromkeys(filter(None, tidy)))[:MOST_REGULARS]


def listed(names: Iterable[object], *preferred: Preferences) -> dict[str, str]:
    """The write that makes these the regulars, and forgets anyone else. The last of `preferred` wins."""
    kept: Preferences = {name: {} for name in _tidied(names)}
    for name, choices in kept.items():
        for source in preferred:
            choices |= source.get(name, {})
    chosen = {name: choices for name, choices in kept.items() if choices}
    return {"names": json.dumps(list(kept)), "preferences": json.dumps(chosen)}

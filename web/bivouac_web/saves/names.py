"""The names of regular players, offered when a game is set up."""

import json

from .shelf import Shelf

MOST_REGULARS = 24


async def regulars(shelf: Shelf) -> list[str]:
    try:
        return [name for name in json.loads(await shelf.read("names") or "[]") if isinstance(name, str)]
    except (ValueError, TypeError):
        return []


def listed(names: list[str]) -> str:
    return json.dumps(list(dict.fromkeys(name for name in names if name.strip()))[:MOST_REGULARS])


async def welcome(shelf: Shelf, names: list[str]) -> None:
    if any(names):
        await shelf.write({"names": listed(names + await regulars(shelf))})


async def forget(shelf: Shelf, name: str) -> None:
    await shelf.write({"names": listed([other for other in await regulars(shelf) if other != name])})

"""Where the players are stored, with who is playing the games for one."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ..device import Device, StorageError
from ..kit.typed import parsed, typed
from .players import Players, Preferences
from .shelf import Shelf


@dataclass(frozen=True)
class StoredPlayers:
    names: tuple[str, ...] = ()
    preferences: Preferences = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, players: Players) -> "StoredPlayers":
        chosen = {player.name: dict(player.preferences) for player in players.regulars if player.preferences}
        return cls(tuple(players.names), chosen, dict(players.aliases))

    @property
    def players(self) -> Players:
        return Players.of(self.names, self.preferences, self.aliases)


async def read_players(shelf: Shelf) -> Players:
    """Raises `StorageError`."""
    texts = await shelf.read_all(list(vars(StoredPlayers())))
    data = {key: parsed(f'{{"value": {text}}}').get("value") for key, text in texts.items()}
    return typed(StoredPlayers, data).players


def players_written(players: Players, before: Players) -> dict[str, str | None]:
    """A change of who is who has the logbook counted afresh."""
    # Not at the top: the home screen starts without the logbook's code.
    from .tally import RECOUNT

    writes: dict[str, str | None] = {
        key: json.dumps(value) for key, value in vars(StoredPlayers.of(players)).items()
    }
    return writes if players.aliases == before.aliases else writes | RECOUNT


class Roster:
    def __init__(self, shelf: Shelf, device: Device) -> None:
        self._shelf, self._device = shelf, device

    async def read(self) -> Players:
        """No one, if the store can't be read: the shelf has that said."""
        with suppress(StorageError):
            return await read_players(self._shelf)
        return Players()

    async def change(self, change: Callable[[Players], Players]) -> Players:
        """Raises `StorageError`."""
        before = await read_players(self._shelf)
        if (players := change(before)) != before:
            await self._shelf.write(players_written(players, before))
        return players

    async def welcome(self, names: Sequence[str], preferences: Preferences | None = None) -> None:
        """Make them regulars."""
        with suppress(StorageError):
            await self.change(lambda players: players.welcoming(names, preferences))

    def playing(self, players: Players) -> list[str]:
        """Those of the regulars who are playing the games for one."""
        return [name for name in players.named(self.said_to_be_playing) if name in players.names]

    @property
    def said_to_be_playing(self) -> list[str]:
        return list(parsed(self._device.recall("players")))

    def now_playing(self, names: Sequence[str]) -> None:
        self._device.remember("players", json.dumps(dict.fromkeys(names, True)))

"""The games that can be continued, found without loading their rules."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..device import Device
from ..kit.typed import parsed
from .connections import Post
from .notes import Notes
from .shelf import Shelf
from .stored_notes import read_notes
from .upgrades import earlier_own_phone, earlier_own_phone_key

# A player's own phone may never learn that its game has ended.
_EVENING_MS = 36 * 3_600_000


class SavedGame(NamedTuple):
    slot: str
    """What follows `game/<game>/`; nothing for the game on the title's own table."""
    notes: Notes
    post: Post | None

    @classmethod
    def read(cls, key: str, text: str) -> "SavedGame":
        data = parsed(text)
        notes, moves = read_notes(Notes, data.get("notes")), data.get("moves")
        post = notes.connection.post(len(moves) if isinstance(moves, list) else 0)
        return cls("".join(key.split("/")[2:]), notes, post)

    @property
    def done(self) -> bool:
        return self.notes.finished is not None and not (self.notes.unseen or self.post is Post.TO_SEND)


class Progress(NamedTuple):
    playing: bool = False
    """A game is under way, or its ending has not been seen. A save that can't be read counts too."""
    seated: bool = False
    """This is a player's own phone."""
    saved: tuple[SavedGame, ...] = ()
    """All the games that are under way, in any slot."""


async def progress(shelf: Shelf, device: Device, games: Iterable[str]) -> dict[str, Progress]:
    """Raises `StorageError`."""
    own_phones = (key for game in games for key in (f"own/{game}", earlier_own_phone_key(game)))
    saves = await shelf.read_all([*await shelf.keys("game/"), *own_phones])

    def of(game: str) -> Progress:
        own = parsed(saves.get(f"own/{game}")) or earlier_own_phone(saves, device, game)
        seat = read_notes(Notes, own.get("notes"))
        seated = seat.finished is None and device.now() - (seat.started or device.now()) < _EVENING_MS
        under_way = tuple(saved for saved in saved_games(saves, game) if not saved.done)
        return Progress(any(not saved.slot for saved in under_way), seated and "code" in own, under_way)

    return {game: of(game) for game in games}


def saved_games(saves: dict[str, str], game: str) -> Iterator[SavedGame]:
    return (SavedGame.read(key, text) for key, text in saves.items() if f"{key}/".startswith(f"game/{game}/"))

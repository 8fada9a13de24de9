"""The games that can be continued, found without loading their rules."""

from collections.abc import Iterable
from typing import NamedTuple

from ..device import Device
from ..kit.typed import parsed, typed
from .notes import Notes
from .shelf import Shelf

# A player's own phone may never learn that its game has ended.
_EVENING_MS = 36 * 3_600_000


class Progress(NamedTuple):
    playing: bool = False
    """A game is under way, or its ending has not been seen. A save that can't be read counts too."""
    own_code: str | None = None
    """This is a player's own phone, in the game with that code."""


async def progress(shelf: Shelf, device: Device, games: Iterable[str]) -> dict[str, Progress]:
    """Raises `StorageError`."""
    saves = await shelf.read_all(
        [f"{kind}/{game}" for game in games for kind in ("game", "own", "companion")]
    )

    def of(game: str) -> Progress:
        notes = typed(Notes, parsed(saves.get(f"game/{game}")).get("notes"))
        own = parsed(saves.get(f"own/{game}")) or earlier_own_phone(saves, device, game)
        seat = typed(Notes, own.get("notes"))
        seated = seat.finished is None and device.now() - (seat.started or device.now()) < _EVENING_MS
        playing = f"game/{game}" in saves and (notes.finished is None or notes.unseen)
        return Progress(playing, str(own["code"]) if seated and "code" in own else None)

    return {game: of(game) for game in games}


def earlier_own_phone(saves: dict[str, str], device: Device, game: str) -> dict[str, object]:
    """A player's own phone as the first release kept it: its code, and what are now its notes."""
    return parsed(saves.get(f"companion/{game}") or device.recall(f"{game}/companion"))

"""The games that can be continued, found without loading their rules."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..device import Device
from ..kit.typed import parsed, typed
from .notes import Notes, notes_in
from .shelf import Shelf

# A player's own phone may never learn that its game has ended.
_EVENING_MS = 36 * 3_600_000


class Aside(NamedTuple):
    """A game with a slot of its own."""

    name: str
    notes: Notes
    to_send: bool

    @property
    def done(self) -> bool:
        return self.notes.finished is not None and not (self.notes.unseen or self.to_send)


class Progress(NamedTuple):
    playing: bool = False
    """A game is under way, or its ending has not been seen. A save that can't be read counts too."""
    seated: bool = False
    """This is a player's own phone."""
    asides: tuple[Aside, ...] = ()


async def progress(shelf: Shelf, device: Device, games: Iterable[str]) -> dict[str, Progress]:
    """Raises `StorageError`."""
    saves = await shelf.read_all(
        [*await shelf.keys("game/"), *(f"{kind}/{game}" for game in games for kind in ("own", "companion"))]
    )

    def of(game: str) -> Progress:
        notes = notes_in(saves.get(f"game/{game}"))
        own = parsed(saves.get(f"own/{game}")) or earlier_own_phone(saves, device, game)
        seat = typed(Notes, own.get("notes"))
        seated = seat.finished is None and device.now() - (seat.started or device.now()) < _EVENING_MS
        playing = f"game/{game}" in saves and (notes.finished is None or notes.unseen)
        under_way = tuple(aside for aside in asides(saves, game) if not aside.done)
        return Progress(playing, seated and "code" in own, under_way)

    return {game: of(game) for game in games}


def asides(saves: dict[str, str], game: str) -> Iterator[Aside]:
    for key, text in saves.items():
        if key.startswith(prefix := f"game/{game}/"):
            notes, moves = notes_in(text), parsed(text).get("moves")
            unsent = isinstance(moves, list) and notes.sent != len(moves)
            yield Aside(key.removeprefix(prefix), notes, notes.afar and notes.waiting and unsent)


def earlier_own_phone(saves: dict[str, str], device: Device, game: str) -> dict[str, object]:
    """A player's own phone as the first release kept it: its code, and what are now its notes."""
    return parsed(saves.get(f"companion/{game}") or device.recall(f"{game}/companion"))

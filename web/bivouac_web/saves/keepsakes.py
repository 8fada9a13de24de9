"""What a game keeps apart from any record, such as the stickers of a hunt that was deleted.

A keepsake is text under a name. One named like a feat, such as `stickers/owl`, counts as that feat.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..kit.typed import parsed, typed
from .filing import Writes
from .shelf import Shelf

Keepsakes = dict[str, str]


@dataclass(frozen=True)
class _Stored:
    kept: Keepsakes = field(default_factory=dict)


async def read_keepsakes(shelf: Shelf, games: Iterable[str]) -> dict[str, Keepsakes]:
    """By game. Raises `StorageError`."""
    texts = await shelf.read_all([f"keepsakes/{game}" for game in games])
    return {key.partition("/")[2]: typed(_Stored, {"kept": parsed(text)}).kept for key, text in texts.items()}


async def keeping(shelf: Shelf, game: str, changes: Mapping[str, str | None]) -> Writes:
    """The writes that make these changes, where `None` removes one. Raises `StorageError`."""
    before = (await read_keepsakes(shelf, [game])).get(game, {})
    kept = {name: text for name, text in {**before, **changes}.items() if text is not None}
    return {} if kept == before else {f"keepsakes/{game}": json.dumps(kept)}

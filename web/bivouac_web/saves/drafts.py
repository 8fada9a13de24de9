"""What a player has chosen or typed but not yet played. It outlives its screen, and a reload."""

import json
from typing import Generic, TypeVar

from ..device import Device
from ..kit.typed import parsed, plain, typed

T = TypeVar("T")


class Draft(Generic[T]):
    """A dataclass, kept under a `name`. One that was kept `about` something else starts afresh."""

    def __init__(self, device: Device, name: str, kind: type[T], about: str = "", **defaults: object) -> None:
        self._device, self._key, self._kind, self._about = device, f"draft/{name}", kind, about
        kept = parsed(device.recall(self._key))
        self._defaults, self._chosen = plain(defaults), kept if kept.get("about") == about else {}
        self.now = typed(kind, self._defaults | self._chosen)

    def change(self, **changes: object) -> None:
        self._chosen |= plain(changes) | {"about": self._about}
        self.now = typed(self._kind, self._defaults | self._chosen)
        self._device.remember(self._key, json.dumps(self._chosen))

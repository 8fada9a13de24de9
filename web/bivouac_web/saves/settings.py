"""The player's preferences. The page's first script reads `language` and `theme` too, before Python is up."""

import json

from ..device import Device
from ..kit.translator import LANGUAGES
from ..kit.typed import parsed

CHOICES = {
    "language": tuple(LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "sound": ("on", "off"),
    "vibration": ("on", "off"),
}


class Settings:
    def __init__(self, device: Device) -> None:
        self._device = device
        spoken = (tag[:2].lower() for tag in device.languages)
        self._language = next((language for language in spoken if language in LANGUAGES), "en")
        self.chosen: dict[str, str] = {}
        self.adopt({})

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name, self._language if name == "language" else CHOICES[name][0])

    def __setitem__(self, name: str, value: str) -> None:
        # Another tab may have changed another setting.
        self.adopt({})
        self.chosen[name] = value
        self._device.remember("settings", json.dumps(self.chosen))

    def adopt(self, others: dict[str, str]) -> None:
        """Take another phone's choices, wherever none has been made on this one."""
        given = others | self.chosen | parsed(self._device.recall("settings"))
        self.chosen = {name: given[name] for name in CHOICES if given.get(name) in CHOICES[name]}
        if others:
            self._device.remember("settings", json.dumps(self.chosen))

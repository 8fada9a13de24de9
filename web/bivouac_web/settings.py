"""The player's preferences. The page's first script reads `language` and `theme` too, before Python is up."""

import json

from .device import Device
from .locales import LANGUAGES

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
        self._chosen = self._stored()

    def _stored(self) -> dict[str, object]:
        try:
            stored = json.loads(self._device.recall("settings") or "{}")
        except ValueError:
            return {}
        return stored if isinstance(stored, dict) else {}

    def __getitem__(self, name: str) -> str:
        chosen = self._chosen.get(name)
        if isinstance(chosen, str) and chosen in CHOICES[name]:
            return chosen
        return self._language if name == "language" else CHOICES[name][0]

    def __setitem__(self, name: str, value: str) -> None:
        # Another tab may have changed another setting.
        self._chosen |= self._stored() | {name: value}
        self._device.remember("settings", json.dumps(self._chosen))

"""What the home screen knows of a game without loading it."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from .translator import Translator, translator


class Box(NamedTuple):
    """Each game has one, as `BOX` in its `__init__.py`."""

    package: str
    players: str
    minutes: int
    more_strings: tuple[str, ...] = ()
    """Files of its `locales/` beyond `<game>-box` and `<game>`."""
    shortcuts: tuple[str, ...] = ()
    """The game's own pages that its set-up offers, each with the string `box-<page>` and `box-<page>.svg`."""
    featured: str = ""
    """One of those that has a place of its own on the home screen."""
    has_own_phones: bool = False

    @property
    def game(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def postcards(self) -> Any:
        """Its `postcard.py`, if it has one, which must not need its rules to draw."""
        return import_module(name) if find_spec(name := f"{self.package}.postcard") else None

    def translator(self, language: str) -> Translator:
        return translator(language, self.package, (f"{self.game}-box", self.game, *self.more_strings))

    def name(self, language: str) -> str:
        return self.translator(language)("box-name")

"""What the shell asks of a game's interface."""

from __future__ import annotations

from abc import ABC, abstractmethod
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from bivouac_engine import DealCode, Match, Record
    from bivouac_engine.game import JsonObject

    from .app import App
    from .locales import Translator
    from .review import Review
    from .screen import Screen
    from .table import Table


class Result(NamedTuple):
    """A finished game, as the logbook counts it."""

    level: str
    """Named by the game's string `level-<level>`."""
    won: bool | None
    """`None` when the players were against each other."""
    score: int | None = None
    """Higher is better. Worded by the game's string `logbook-score`, with a `count`."""


class Title(ABC):
    """Each game has one, as `TITLE` in its `title.py`. Import each screen only when it is asked for."""

    @abstractmethod
    def page(self, app: App, path: list[str]) -> Screen | None:
        """The screen at `#/<game>/<path>`: set-up for `[]`, the rules for `["rules"]`, and any of its own."""

    @abstractmethod
    def table(self, app: App, table: Table[Any, Any]) -> Screen:
        """The game being played, guided or not, up to its end screen."""

    @abstractmethod
    def review(self, app: App, match: Match[Any, Any]) -> Review[Any, Any]: ...

    def companion(self, app: App, code: DealCode, extra: str) -> Screen | None:
        """A player's own phone, at `#/code/<code>/<extra>`."""
        return None

    @abstractmethod
    def guide(self, language: str) -> Record:
        """The fixed deal of the guided first game."""

    @abstractmethod
    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        """The setup and the notes of the daily challenge."""

    @abstractmethod
    def result(self, match: Match[Any, Any]) -> Result: ...

    @abstractmethod
    def boast(self, match: Match[Any, Any], say: Translator) -> list[str]:
        """A finished game in a line or three, with no spoilers. The shell adds the title, link and code."""

    def rematch_notes(self, notes: JsonObject) -> JsonObject:
        """The notes that carry over when a deal is played again."""
        return {key: notes[key] for key in ("names",) if key in notes}


def title_of(game: str) -> Title:
    title: Title = import_module(f"{__package__}.{game}.title").TITLE
    return title

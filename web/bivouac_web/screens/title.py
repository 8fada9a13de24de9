"""What the shell asks of a game's interface."""

from typing import Any, ClassVar

from bivouac_engine import Match

from ..table.adapter import GameAdapter
from .dealer import Dealer
from .mode import Mode, TableContext
from .review import Review
from .rules import RulesScreen
from .screen import Screen
from .setup import SetupScreen
from .table_screen import TableScreen
from .window import Window


class Title(GameAdapter):
    """A game's screens. Each game has one, as `TITLE` in its `title.py`."""

    setup: type[SetupScreen[Any]]
    rules: type[RulesScreen]
    play: type[TableScreen[Any, Any, Any]]
    review: type[Review[Any, Any]]
    modes: ClassVar[tuple[type[Mode], ...]] = ()
    """Its own, beside those that every title has."""

    def play_screen(self, context: TableContext[Any, Any], match: Match[Any, Any]) -> Screen:
        """The game being played, guided or not, up to its end screen."""
        return self.play(context)

    def guided(self) -> "Title":
        """The title that runs the guided game."""
        return self

    def variant_guide(self, name: str) -> "Title | None":
        """The title that runs a variant's guided game, at `#/<game>/guide/<name>`."""
        return None

    def by_code_screen(self, context: TableContext[Any, Any], match: Match[Any, Any]) -> Screen:
        """A player's own phone that plays by code. It is for a title whose box `has_own_phones`."""
        raise NotImplementedError

    def page(self, window: Window, dealer: Dealer, path: list[str]) -> Screen | None:
        """Any other screen, at `#/<game>/<path>`."""
        return None

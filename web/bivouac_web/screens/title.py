"""What the shell asks of a game's interface."""

from typing import Any

from bivouac_engine import DealCode, Match

from ..table.customs import Customs
from ..table.sitting import Sitting
from ..table.table import Table
from .dealer import Dealer
from .review import Review
from .rules import RulesScreen
from .screen import Screen
from .setup import SetupScreen
from .table_screen import TableScreen
from .window import Window


class Title(Customs):
    """Each game has one, as `TITLE` in its `title.py`. Its screens are made with a window and a dealer."""

    setup: type[SetupScreen[Any]]
    rules: type[RulesScreen]
    play: type[TableScreen[Any, Any, Any]]
    review: type[Review[Any, Any]]

    def table(self, window: Window, dealer: Dealer, table: Table) -> Screen:
        """The game being played, guided or not, up to its end screen."""
        return self.play(window, dealer, Sitting(table))

    def guided(self) -> "Title":
        """The title that runs the guided game."""
        return self

    def own_phone(self, window: Window, dealer: Dealer, table: Table) -> Screen:
        """A player's own phone that plays by code. It is for a title whose box `has_own_phones`."""
        raise NotImplementedError

    def reviewed(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Screen:
        return self.review(window, dealer, match)

    def invitation(self, window: Window, dealer: Dealer, code: DealCode) -> Screen | None:
        """Where the code of a kind apart arrives, in place of the shell's screen."""
        return None

    def page(self, window: Window, dealer: Dealer, path: list[str]) -> Screen | None:
        """Any other screen, at `#/<game>/<path>`."""
        return None

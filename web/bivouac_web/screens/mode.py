"""Why a game is played. The base class is an ordinary game; a mode says only how it differs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self

from bivouac_engine import DealCode, Match, Record
from bivouac_engine.game import View

from ..kit.tags import Node
from ..saves.connections import ByCode, ByMessage, Connection, Guest, Host, OnePhone
from ..saves.keepsakes import Keepsakes
from ..saves.lines import Result, Verdict
from ..saves.notes import ModeNotes
from ..table.adapter import GameAdapter
from ..table.sitting import N, Sitting
from ..table.table import Table
from .dealer import Dealer
from .screen import Screen
from .sharing import Boast, boast_of
from .window import Window


class Extras:
    """What a mode adds to its game's playing screen. Its `on_<action>` methods are that screen's too."""

    look: str | None = None
    """A class for the whole app."""

    def tool(self) -> Node:
        """For the last place in the top bar, instead of the rules."""
        return None

    def ending(self) -> Node:
        """The ways on from the end screen, instead of the usual ones."""
        return None

    def more_ways(self) -> Node:
        """What the ending's More offers beside the review, instead of the usual."""
        return None

    async def allow_hint(self, give: Callable[[], Awaitable[None]]) -> None:
        await give()


@dataclass(frozen=True)
class Mode:
    """A title lists its own in `Title.modes`; those of every title are in `services.py`."""

    name: ClassVar[str] = ""
    """Its slot, and its heading in the logbook, worded by the string `mode-name-<name>`."""
    connections: ClassVar[tuple[type[Connection], ...]] = (OnePhone,)
    guided: ClassVar[bool] = False
    needs_the_rules: ClassVar[bool] = True
    """A newcomer to its title is offered the guide first."""
    fixed_seats: ClassVar[bool] = False
    """Who sits where is part of the challenge."""

    @classmethod
    def of(cls, record: Record, notes: ModeNotes) -> Self | None:
        """This mode, if it is a record's."""
        return cls() if notes.slot == cls.name else None

    @property
    def notes(self) -> ModeNotes:
        """What a new game is started with, as its note `mode`."""
        return ModeNotes(slot=self.name)

    def verdict(self, match: Match[Any, Any], adapter: GameAdapter) -> Verdict:
        return Verdict(
            self.name, self.about(match, adapter), self.result(match, adapter) if match.over else None
        )

    def about(self, match: Match[Any, Any], adapter: GameAdapter) -> str:
        """The string that tells one game of this mode from another in the logbook."""
        return f"level-{adapter.level(match)}"

    def result(self, match: Match[Any, Any], adapter: GameAdapter) -> Result:
        """How a finished game counts."""
        return adapter.result(match)._replace(mode=self.name)

    def keepsakes(self, match: Match[Any, Any]) -> Keepsakes:
        """What the players keep of a game if it is deleted."""
        return {}

    async def play_again(
        self, dealer: Dealer, match: Match[Any, Any], moves: int = 0, /, **notes: object
    ) -> None:
        """The same deal, with its first `moves` already made."""
        await dealer.again(match, moves, **notes)

    def boast(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Boast:
        """The message that shares a finished game."""
        return boast_of(window, dealer, match)

    async def load(self, window: Window) -> None:
        """Fetch what its screens need."""

    def extras(self, window: Window, dealer: Dealer, table: Table) -> Extras:
        return Extras()

    def screen(self, context: "TableContext[Any, Any]", table: Table) -> Screen | None:
        """A playing screen, instead of its title's."""
        return None

    def review(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Screen | None:
        """A review, instead of its title's."""
        return None

    @classmethod
    def invitation(cls, window: Window, dealer: Dealer, code: DealCode) -> Screen | None:
        """Where a code arrives, if it deals a game of this mode."""
        return None


@dataclass(frozen=True)
class Ordinary(Mode):
    connections = (OnePhone, Host, Guest, ByCode, ByMessage)


@dataclass(frozen=True)
class TableContext(Generic[View, N]):
    """All that a playing screen is made with."""

    window: Window
    dealer: Dealer
    sitting: Sitting[View, N]
    mode: Mode
    extras: Extras

    @classmethod
    def at(cls, window: Window, dealer: Dealer, table: Table, mode: Mode) -> "TableContext[Any, Any]":
        return cls(window, dealer, Sitting(table), mode, mode.extras(window, dealer, table))

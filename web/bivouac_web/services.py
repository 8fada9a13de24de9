"""What screens are handed. Each is made when it is asked for, so that start-up pays only for home."""

import asyncio
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from bivouac_engine.games import LETTERS

from .home.home_page import Household, keep_for_next_launch
from .kit.box import Box
from .kit.translator import translator
from .saves.roster import Roster
from .saves.settings import Settings
from .saves.shelf import Shelf
from .screens.window import Window

if TYPE_CHECKING:
    from bivouac_engine import Match, Record

    from .home.daily_status import DailyStatus
    from .home.moving import Mover
    from .saves.lines import Verdict
    from .saves.logbook import Logbook
    from .screens.dealer import Dealer
    from .screens.mode import Mode
    from .screens.title import Title
    from .table.tables import Tables


def boxes() -> dict[str, Box]:
    return {game: import_module(f"{__package__}.{game}").BOX for game in LETTERS}


def title_of(game: str) -> "Title":
    title: Title = import_module(f"{__package__}.{game}.title").TITLE
    return title


def modes_of(game: str) -> "tuple[type[Mode], ...]":
    """Those that a game on the shelf can have, unless it is ordinary."""
    from .modes.daily import Daily
    from .voyages.mode import Voyage

    return (*title_of(game).modes, Voyage, Daily)


def mode_of(record: "Record") -> "Mode":
    from .saves.stored_notes import notes_of
    from .screens.mode import Ordinary

    notes = notes_of(record).mode
    return next((mode for kind in modes_of(record.game) if (mode := kind.of(record, notes))), Ordinary())


def judge(match: "Match[Any, Any]") -> "Verdict":
    """The one judge of a game, for its ending, the logbook and a shared result alike."""
    title = title_of(match.record.game)
    verdict, postcards = mode_of(match.record).verdict(match, title), title.box.postcards
    return verdict._replace(postcard=postcards.noted(match)) if match.over and postcards else verdict


class Services:
    def __init__(self, window: Window, shelf: Shelf, settings: Settings) -> None:
        self.window, self.shelf, self.settings = window, shelf, settings
        self.boxes, self.roster = boxes(), Roster(shelf, window.device)
        self._counting = asyncio.Lock()

    @cached_property
    def logbook(self) -> "Logbook":
        from .saves.logbook import Logbook

        window = self.window
        return Logbook(
            self.shelf, judge, lambda: window.wait(translator(window.language)("logbook-counting"))
        )

    @cached_property
    def tables(self) -> "Tables":
        from .table.tables import Tables

        return Tables(
            self.shelf, self.window.device, self.window.spawn, lambda: self.window.spawn(self.note_home())
        )

    async def note_home(self) -> None:
        """Have home ready for the next launch. It works behind any screen, so it never asks to wait."""
        from .saves.logbook import Logbook

        device, language = self.window.device, self.window.language
        status = self.daily_status(Logbook(self.shelf, judge, lambda: None))
        async with self._counting:
            await status.note_lanterns()
            await status.note_camp()
        household = await Household.recalled(device, self.boxes).read(self.shelf, device, self.boxes)
        keep_for_next_launch(household.as_noted(self.shelf, device, language), device, self.boxes, language)

    def daily_status(self, logbook: "Logbook | None" = None) -> "DailyStatus":
        from .home.daily_status import DailyStatus

        return DailyStatus(self.window, self.boxes, self.shelf, logbook or self.logbook)

    def dealer(self, game: str) -> "Dealer":
        from .screens.dealer import Dealer
        from .screens.history import History

        history = History(game, self.shelf, self.logbook, self.window.device)
        return Dealer(self.window, title_of(game), self.tables, history)

    def mover(self) -> "Mover":
        from .home.moving import Mover

        return Mover(self.window, self.boxes, self.shelf, self.settings, judge)

"""Which screen is at which address, and what each is handed. Routes are public: docs/formats.md lists them.

The home screen's start-up pays only for what it needs, so all else is imported when it is asked for.
"""

from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING
from urllib.parse import unquote

from bivouac_engine.games import LETTERS
from bivouac_engine.refusals import BadCode, BadRecord

from .home.elsewhere import note_under_way
from .home.home import Home
from .kit.box import Box
from .kit.translator import translator
from .saves.settings import Settings
from .saves.shelf import Shelf
from .screens.screen import Screen
from .screens.window import Window

if TYPE_CHECKING:
    from .home.almanac import Almanac
    from .home.moving import Mover
    from .saves.logbook import Logbook
    from .screens.dealer import Dealer
    from .screens.title import Title
    from .table.table import Table
    from .table.tables import Tables


def boxes() -> dict[str, Box]:
    return {game: import_module(f"{__package__}.{game}").BOX for game in LETTERS}


def title_of(game: str) -> "Title":
    title: Title = import_module(f"{__package__}.{game}.title").TITLE
    return title


class Redirect(Exception):
    def __init__(self, route: str) -> None:
        self.route = route


def _reached(found: Screen | str) -> Screen:
    if isinstance(found, str):
        raise Redirect(found)
    return found


def _ends_in_a_result(first: str, path: list[str]) -> bool:
    """Whether a sender's result follows a deal's address. A messaging app may have cut it short."""
    is_a_deal = first in ("code", "today") or path[:1] == ["daily"]
    return is_a_deal and len(path) > 1 and path[-1][:3] in ("v", "vs", "vs-")


class Routes:
    def __init__(self, window: Window, shelf: Shelf, settings: Settings) -> None:
        self._window, self._shelf, self._settings = window, shelf, settings
        self.boxes = boxes()

    @cached_property
    def logbook(self) -> "Logbook":
        from .saves.logbook import Logbook
        from .saves.stars import starred

        def excuse() -> None:
            self._window.wait(translator(self._window.language)("logbook-counting"))

        return Logbook(
            self._shelf, lambda match: starred(match, title_of(match.record.game).result(match)), excuse
        )

    @cached_property
    def tables(self) -> "Tables":
        from .table.tables import Tables

        return Tables(self._shelf, self._window.device, self._window.spawn)

    def _almanac(self, logbook: "Logbook") -> "Almanac":
        from .home.almanac import Almanac

        return Almanac(self._window, self.boxes, self._shelf, logbook)

    @cached_property
    def _quiet_almanac(self) -> "Almanac":
        """It works behind another screen, so it never asks the player to wait."""
        from .saves.logbook import Logbook

        return self._almanac(Logbook(self._shelf, self.logbook.judge, lambda: None))

    async def _note_glances(self) -> None:
        await self._quiet_almanac.note_glances()

    def _followed(self, screen: Screen, table: "Table") -> Screen:
        from .home.following import follow

        async def note() -> None:
            await note_under_way(self._window, self._shelf, self.boxes)
            if table.notes.daily:
                await self._note_glances()

        screen.at_close.append(follow(table, lambda: self._window.spawn(note())))
        return screen

    def dealer(self, game: str) -> "Dealer":
        from .screens.dealer import Dealer

        return Dealer(self._window, title_of(game), self.tables, self._shelf, self.logbook)

    def mover(self) -> "Mover":
        from .home.moving import Mover

        return Mover(self._window, self.boxes, self._shelf, self._settings, self.logbook.judge)

    async def screen_at(self, route: str) -> Screen:
        first, *path = route.strip("/").split("/")
        if _ends_in_a_result(first, path):
            from .screens.rivals import receive

            receive(self._window, path.pop())
            raise Redirect("/".join(["", first, *path]))
        try:
            found = await (self._game(first, path) if first in self.boxes else self._shell(first, path))
        except BadRecord as refusal:
            from .home.trouble import UnreadSave

            found = UnreadSave(self._window, self.boxes.get(first), refusal)
        if found and found.box:
            await self._window.device.page.load_styles(found.box.game)
        return found or self.trouble("nowhere")

    async def _shell(self, first: str, path: list[str]) -> Screen | None:
        window = self._window
        match first, path:
            case "", []:
                return Home(window, self.boxes, self._shelf, self._note_glances)
            case "today", [*when]:
                from .home.today import Today
                from .screens.dailies import When

                almanac = self._almanac(self.logbook)
                return None if (asked := When.read(when)) is None else Today(window, almanac, title_of, asked)
            case "settings", []:
                from .home.settings import SettingsScreen

                return SettingsScreen(window, self._shelf, self._settings, self.mover())
            case "about", []:
                from .home.about import About

                return About(window, self.boxes)
            case "logbook", []:
                from .home.logbook import LogbookScreen

                return LogbookScreen(window, self.boxes, self.logbook, self.dealer)
            case "logbook", [name]:
                from .home.player import PlayerPage

                return PlayerPage(window, self.boxes, self.logbook, self.dealer, unquote(name))
            case "code", [typed, *extra]:
                return await self._code(unquote(typed), unquote("/".join(extra)))
            case "voyages", _:
                await window.device.page.load_code("voyages")
                from .voyages.route import route_screen

                return route_screen(window, self.boxes, self._shelf, self.dealer, path)
            case "scan", []:
                from .home.scan import Scan

                return Scan(window, self.boxes)
            case (("game" | "join" | "answer"), [*text]):
                return await self._packed(first, "".join(text))
        return None

    async def _packed(self, kind: str, text: str) -> Screen:
        from .home.letters import opened
        from .home.trouble import WrongLink
        from .table.packing import BadLink

        try:
            if kind == "game":
                return _reached(await opened(text, self._window, self.tables, self.logbook, self.dealer))
            if kind == "answer":
                raise BadLink("link-an-answer")
            await self._window.device.page.load_code("link")
            from .link.pairing import Join

            return Join(self._window, self.tables, title_of, text)
        except BadLink as refusal:
            return WrongLink(self._window, refusal)

    async def _code(self, typed: str, extra: str) -> Screen:
        from bivouac_engine import DealCode

        from .home.codes import route_for
        from .home.invitation import Invitation, WrongCode
        from .home.seat import seated
        from .screens.dailies import challenge_of

        window = self._window
        try:
            if typed == "typed":
                # What was entered on the home screen before Python was up.
                raise Redirect(route_for(extra, self.boxes))
            code = DealCode.read(typed)
        except BadCode as refusal:
            return WrongCode(window, self.boxes, refusal)
        title, dealer = title_of(code.game), self.dealer(code.game)
        if invitation := title.invitation(window, dealer, code):
            return invitation
        if code.companion and not title.box.has_own_phones:
            return WrongCode(window, self.boxes, BadCode("code-mistyped"))
        if code.companion:
            return _reached(await seated(code, extra, window, self.tables, dealer))
        if challenge := challenge_of(code, title, window.device.today()):
            raise Redirect(challenge.route)
        return Invitation(window, dealer, code)

    async def _game(self, game: str, path: list[str]) -> Screen | None:
        window, title, dealer = self._window, title_of(game), self.dealer(game)
        match path:
            case []:
                return title.setup(window, dealer)
            case ["rules"]:
                return title.rules(window, title.box)
            case ["play", *aside]:
                if (table := await self.tables.at("/".join(["game", game, *aside]), title)) is None:
                    raise Redirect(f"/{game}")
                if aside == ["voyage"]:
                    await window.device.page.load_code("voyages")
                    from .voyages.aboard import boarded

                    return await boarded(window, table, partial(title.table, window, dealer, table))
                screen = title.table(window, dealer, table)
                return self._followed(screen, table) if table.notes.daily or table.notes.afar else screen
            case ["seat"] if title.box.has_own_phones:
                if (table := await self.tables.seat(title)) is None:
                    raise Redirect("/scan")
                screen = (title.table if table.follows else title.own_phone)(window, dealer, table)
                return self._followed(screen, table)
            case ["link"]:
                table = await self.tables.at(f"game/{game}", title)
                if table is None or not table.seating.away:
                    raise Redirect(f"/{game}/play")
                await window.device.page.load_code("link")
                from .link.pairing import Invite

                return Invite(window, table)
            case ["guide"]:
                window.device.remember(f"guide-offered/{game}", "yes")
                guided = title.guided()
                return guided.table(window, dealer, await self.tables.guided(guided, window.language))
            case ["daily", *when]:
                from .home.daily import Daily
                from .screens.dailies import When

                return (
                    None if (asked := When.read(when)) is None else Daily(window, dealer, self.logbook, asked)
                )
            case ["review", key]:
                past = await self.logbook.linked(key)
                return (
                    title.reviewed(window, dealer, past)
                    if past and past.record.game == game and past.over
                    else None
                )
        return title.page(window, dealer, path)

    def trouble(self, name: str) -> Screen:
        from .home.trouble import Trouble

        return Trouble(self._window, name)

    def crash(self, error: Exception, on: Screen) -> Screen:
        from .home.trouble import Crash

        return Crash(self._window, error, on.box and on.box.game)

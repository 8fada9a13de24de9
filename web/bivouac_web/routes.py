"""Which screen is at which address. Addresses are public: docs/formats.md lists them.

Each function below makes a screen, or gives the address to go on to, or `None` if nothing is there.
It imports what it needs, so that the home screen's start-up does not pay for the others.
"""

import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING
from urllib.parse import unquote

from bivouac_engine.refusals import BadCode, BadRecord, Refusal

from .home.home import Home
from .kit.addresses import delivered
from .screens.screen import Screen
from .services import Services, mode_of, modes_of, title_of

if TYPE_CHECKING:
    from .screens.mode import Mode
    from .screens.title import Title
    from .table.table import Table

Found = Screen | str | None

_ROUTES: list[tuple[str, Callable[..., Awaitable[Found]]]] = []
_PARTS = {"one": "([^/]+)", "rest": "(?:/(.*))?"}


def at(pattern: str) -> Callable[[Callable[..., Awaitable[Found]]], Callable[..., Awaitable[Found]]]:
    """List a route. The first that matches is given the `{game}`, `{one}` part or the `{rest}`."""

    def listed(route: Callable[..., Awaitable[Found]]) -> Callable[..., Awaitable[Found]]:
        _ROUTES.append((pattern, route))
        return route

    return listed


async def screen_at(app: Services, address: str) -> Screen | str:
    """The screen at an address, or the address to go on to."""
    if (clean := delivered(address)) != address:
        return clean
    path = address.strip("/")
    parts = _PARTS | {"game": f"({'|'.join(app.boxes)})"}
    matches = (
        (route, re.fullmatch(pattern.format_map(parts), path, re.DOTALL)) for pattern, route in _ROUTES
    )
    route, match = next(((route, match) for route, match in matches if match), (None, None))
    try:
        found = await route(app, *match.groups("")) if route and match else None
    except Refusal as refusal:
        found = _refused(app, path.partition("/")[0], refusal)
    if isinstance(found, Screen) and found.box:
        await app.window.device.page.load_styles(found.box.game)
    return found or trouble(app, "nowhere")


def _refused(app: Services, game: str, refusal: Refusal) -> Screen:
    from .home.invitation import WrongCode
    from .home.trouble import UnreadSave, WrongLink

    if isinstance(refusal, BadRecord):
        return UnreadSave(app.window, app.boxes.get(game), refusal)
    return (
        WrongCode(app.window, app.boxes, refusal)
        if isinstance(refusal, BadCode)
        else WrongLink(app.window, refusal)
    )


def trouble(app: Services, name: str) -> Screen:
    from .home.trouble import Trouble

    return Trouble(app.window, name)


def _split(rest: str) -> list[str]:
    return rest.split("/") if rest else []


@at("")
async def _home(app: Services) -> Found:
    return Home(app.window, app.boxes, app.shelf, app.note_home)


# A messaging app may have cut the result short.
@at("(code/.+|today(?:/.+)?|[a-z]+/daily(?:/.+)?)/(v|vs|vs-[^/]*)")
async def _shared_result(app: Services, deal: str, result: str) -> Found:
    from .screens.rivals import receive

    await receive(app.window, app.logbook, result)
    return f"/{deal}"


@at("today{rest}")
async def _today(app: Services, rest: str) -> Found:
    from .home.today import Today
    from .screens.dailies import When

    when = When.read(_split(rest))
    return None if when is None else Today(app.window, app.daily_status(), title_of, app.roster, when)


@at("settings")
async def _settings(app: Services) -> Found:
    from .home.settings import SettingsScreen

    return SettingsScreen(app.window, app.shelf, app.settings, app.mover())


@at("about")
async def _about(app: Services) -> Found:
    from .home.about import About

    return About(app.window, app.boxes)


@at("logbook")
async def _logbook(app: Services) -> Found:
    from .home.logbook import LogbookScreen, Shelves

    return LogbookScreen(app.window, Shelves(app.boxes, app.shelf, app.logbook, app.dealer, mode_of))


@at("logbook/{one}")
async def _player(app: Services, name: str) -> Found:
    from .home.logbook import Shelves
    from .home.player import PlayerPage

    return PlayerPage(
        app.window, Shelves(app.boxes, app.shelf, app.logbook, app.dealer, mode_of), unquote(name)
    )


@at("voyages{rest}")
async def _voyages(app: Services, rest: str) -> Found:
    from .voyages.route import route_screen

    return route_screen(app.window, app.boxes, app.dealer, _split(rest))


@at("scan")
async def _scan(app: Services) -> Found:
    from .home.scan import Scan

    return Scan(app.window, app.boxes)


@at("code/typed{rest}")
async def _typed_before_python(app: Services, text: str) -> Found:
    from .home.codes import route_for

    return route_for(unquote(text), app.boxes)


@at("code/{one}{rest}")
async def _code(app: Services, typed: str, extra: str) -> Found:
    from bivouac_engine import DealCode

    from .home.invitation import Invitation
    from .home.own_phone import seated
    from .screens.dailies import challenge_of

    code = DealCode.read(unquote(typed))
    window, dealer = app.window, app.dealer(code.game)
    for kind in modes_of(code.game):
        if invitation := kind.invitation(window, dealer, code):
            return invitation
    if code.companion:
        return await seated(code, unquote(extra), window, app.tables, dealer)
    challenge = challenge_of(code, dealer.adapter, window.device.today())
    return challenge.route if challenge else Invitation(window, dealer, code)


@at("game{rest}")
async def _game_link(app: Services, text: str) -> Found:
    from .home.game_link import opened

    return await opened(text.replace("/", ""), app.window, app.tables, app.dealer, mode_of)


@at("join{rest}")
async def _join(app: Services, text: str) -> Found:
    await app.window.device.page.load_code("link")
    from .link.pairing import Join

    return Join(app.window, app.tables, app.roster, title_of, text.replace("/", ""))


@at("answer{rest}")
async def _answer(app: Services, text: str) -> Found:
    raise Refusal("link-an-answer")


@at("linked")
async def _linked_with_no_seat(app: Services) -> Found:
    if not (app.tables.link and app.tables.link.unseated):
        return "/"
    from .link.unseated import Unseated

    return Unseated(app.window, app.tables.link)


@at("{game}")
async def _setup(app: Services, game: str) -> Found:
    return await _first_time(app, game) or title_of(game).setup(app.window, app.dealer(game))


async def _first_time(app: Services, game: str) -> Screen | None:
    from .home.first_time import FirstTime, is_newcomer

    dealer = app.dealer(game)
    return FirstTime(app.window, dealer) if await is_newcomer(dealer, app.window.device) else None


@at("{game}/again")
async def _with_the_last_choices(app: Services, game: str) -> Found:
    from .home.again import Again

    return Again(app.window, app.dealer(game))


@at("{game}/rules")
async def _rules(app: Services, game: str) -> Found:
    return title_of(game).rules(app.window, app.boxes[game])


@at("{game}/play{rest}")
async def _play(app: Services, game: str, slot: str) -> Found:
    from .home.game_link import WhichSeat

    if (table := await app.tables.sit_at(f"game/{game}/{slot}".rstrip("/"), title_of(game))) is None:
        return f"/{game}"
    if WhichSeat.is_needed(table):
        return WhichSeat(app.window, app.tables, table)
    mode = mode_of(table.match.record)
    offer = await _first_time(app, game) if mode.needs_the_rules and not table.match.over else None
    return offer or await _playing(app, title_of(game), table, mode)


@at("{game}/guide{rest}")
async def _guide(app: Services, game: str, variant: str) -> Found:
    from .modes.guide import Guide

    if (title := title_of(game).variant_guide(variant) if variant else title_of(game).guided()) is None:
        return None
    app.window.device.remember(f"guide-offered/{game}", "yes")
    return await _playing(app, title, await app.tables.guided(title, app.window.language, variant), Guide())


@at("{game}/seat")
async def _own_phone(app: Services, game: str) -> Found:
    from .saves.connections import Guest
    from .screens.mode import Ordinary, TableContext

    title = title_of(game)
    if (table := await app.tables.own_phone(title)) is None:
        return "/scan" if title.box.has_own_phones else None
    # Its mode is for the table's phone to show.
    context = TableContext.at(app.window, app.dealer(game), table, Ordinary())
    screen = title.play_screen if isinstance(table.connection, Guest) else title.by_code_screen
    return screen(context, table.match)


async def _playing(app: Services, title: "Title", table: "Table", mode: "Mode") -> Screen:
    from .screens.mode import TableContext

    await mode.load(app.window)
    context = TableContext.at(app.window, app.dealer(title.box.game), table, mode)
    return mode.screen(context, table) or title.play_screen(context, table.match)


@at("{game}/link{rest}")
async def _link(app: Services, game: str, slot: str) -> Found:
    key, dealer = f"game/{game}/{slot}".rstrip("/"), app.dealer(game)
    table = await app.tables.sit_at(key, title_of(game))
    if table is None or table.connection.private or not table.seating.away:
        return dealer.route_to(key)
    await app.window.device.page.load_code("link")
    from .link.pairing import Invite

    return Invite(app.window, app.tables, table, dealer.route_to(key))


@at("{game}/(daily|today){rest}")
async def _daily(app: Services, game: str, how: str, rest: str) -> Found:
    """A link shows the challenge on its day's page. Home's lantern goes straight on to it."""
    from .home.daily import DailyChallenge
    from .home.today import Today
    from .screens.dailies import When

    if (when := When.read(_split(rest))) is None:
        return None
    challenge = DailyChallenge(app.window, app.dealer(game), when)
    return Today(
        app.window, app.daily_status(), title_of, app.roster, when, challenge, at_once=how == "today"
    )


@at("{game}/review/{one}")
async def _review(app: Services, game: str, key: str) -> Found:
    past = await app.logbook.linked(key)
    if not (past and past.record.game == game and past.over):
        return None
    mode, dealer = mode_of(past.record), app.dealer(game)
    return mode.review(app.window, dealer, past) or title_of(game).review(app.window, dealer, past, mode)


@at("{game}/(.+)")
async def _page_of_a_title(app: Services, game: str, rest: str) -> Found:
    return title_of(game).page(app.window, app.dealer(game), _split(rest))

"""The addresses that every game has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bivouac_engine import BadRecord, NewerRecord

from .routes import Redirect
from .saves.slots import Slot
from .table import Table
from .title import title_of

if TYPE_CHECKING:
    from .app import App
    from .screen import Screen


async def game_screen(app: App, game: str, path: list[str]) -> Screen | None:
    try:
        return await _screen(app, game, path)
    except BadRecord as refusal:
        from .home.trouble import DamagedSave, NewerSave

        return NewerSave(app, game) if isinstance(refusal, NewerRecord) else DamagedSave(app, game, refusal)


async def _screen(app: App, game: str, path: list[str]) -> Screen | None:
    title = title_of(game)
    match path:
        case ["play"]:
            slot = Slot(app.shelf, game)
            if (match := await slot.load()) is None:
                raise Redirect(f"/{game}")
            return title.table(app, Table(app, slot, match))
        case ["guide"]:
            return title.table(app, await app.dealer.guided_table(game))
        case ["daily", *day] if len(day) < 2:
            from .home.daily import daily_screen

            return daily_screen(app, game, day[0] if day else app.device.today())
        case ["review", key]:
            from .saves.logbook import logged_match

            match = await logged_match(app.shelf, key)
            return title.review(app, match) if match and match.record.game == game and match.over else None
        case _:
            return title.page(app, path)

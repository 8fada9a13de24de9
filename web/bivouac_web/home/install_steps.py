"""How to add the app to the home screen where the browser offers no button."""

from ..device import StorageError
from ..kit.actions import do
from ..kit.icons import icon
from ..kit.tags import Node, button, li, ol, p
from ..kit.translator import Translator, translator
from ..saves.shelf import Shelf
from ..screens.window import Window


def install_steps(say: Translator, *, ios: bool, with_games: bool) -> Node:
    """`with_games` adds the steps that carry a tab's games into the installed app."""
    export = button("#carry.btn.small.primary", do("export"))[say("export")]
    first = [icon("share"), say("install-ios-share")] if ios else [icon("list"), say("install-menu")]
    return ol(".steps")[
        with_games and li[icon("download"), p[say("install-export")], export],
        li[first],
        li[icon("plus"), say("install-add")],
        li[icon("phone"), say("install-open")],
        with_games and li[icon("check"), say("install-import")],
    ]


async def _holds_games(shelf: Shelf) -> bool:
    try:
        return bool(await shelf.keys("game/", 1) or await shelf.keys("log/", 1))
    except StorageError:
        return True


async def show_install_steps(window: Window, shelf: Shelf) -> None:
    """On an iPhone the installed app has its own storage, and starts empty."""
    say, ios = translator(window.language), window.device.installation.install_by == "ios"
    with_games = ios and await _holds_games(shelf)
    window.show_sheet(say("install-title"), lambda: install_steps(say, ios=ios, with_games=with_games))

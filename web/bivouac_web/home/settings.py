"""Preferences, and moving games between phones."""

from contextlib import suppress

from ..device import StorageError
from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import options, switch, top_bar
from ..kit.tags import Node, a, button, div, h2, input, label, li, p, section, small, span, ul
from ..kit.translator import LANGUAGES
from ..saves.players import Players
from ..saves.roster import read_players
from ..saves.settings import CHOICES, Settings
from ..saves.shelf import Shelf
from ..screens.names import face
from ..screens.screen import Screen
from ..screens.window import Window
from .erasing import Erasing
from .moving import Mover
from .player_card import page_of


class SettingsScreen(Screen):
    def __init__(self, window: Window, shelf: Shelf, settings: Settings, mover: Mover) -> None:
        super().__init__(window)
        self._shelf, self._settings, self._mover = shelf, settings, mover
        self.imported: Node = None
        self.parts.append(Erasing(self))
        self.players = Players()
        self.damaged: dict[str, str] = {}

    async def open(self) -> None:
        with suppress(StorageError):
            self.players, self.damaged = await read_players(self._shelf), await self._shelf.scan("damaged/")

    def draw(self) -> Node:
        say, settings = self.say, self._settings
        languages = ((code, span(lang=code)[name]) for code, name in LANGUAGES.items())
        themes = ((theme, say(f"theme-{theme}")) for theme in CHOICES["theme"])
        return [
            top_bar(say("settings"), say),
            div(".page")[
                section(".card")[
                    options(say("language"), "language", languages, settings["language"]),
                    options(say("theme"), "theme", themes, settings["theme"]),
                    switch(
                        [say("sound"), not self.window.device.can_vibrate and small[say("sound-silent")]],
                        "sound",
                        settings["sound"] == "on",
                    ),
                    self.window.device.can_vibrate
                    and switch(say("vibration"), "vibration", settings["vibration"] == "on"),
                ],
                self._moving(),
                bool(self.players.regulars) and self._regulars(),
                button("#ask-to-erase.btn.quiet.danger", do("ask-to-erase"))[icon("trash"), say("erase")],
                a(".btn.quiet", href="#/about")[icon("info"), say("about")],
            ],
        ]

    def _moving(self) -> Node:
        say = self.say
        return section(".card")[
            h2[say("moving")],
            p(".soft")[say("moving-text")],
            div(".buttons")[
                button("#export.btn", do("export"))[icon("download"), say("export")],
                label(".btn.file")[
                    icon("upload"), say("import"), input("#import", type="file", data_change="import")
                ],
            ],
            div("#imported", role="status")[self.imported],
            bool(self.damaged)
            and [
                p(".soft")[say("set-aside", count=len(self.damaged))],
                button(".btn", do("export-damaged"))[icon("download"), say("export-damaged")],
            ],
        ]

    def _regulars(self) -> Node:
        return section(".card")[
            h2[self.say("regulars")],
            ul(".name-chips")[
                (
                    li[
                        a(".btn.small", href=f"#{page_of(player.name)}", translate="no")[
                            face(player), span[player.name], icon("pen")
                        ]
                    ]
                    for player in self.players.regulars
                )
            ],
        ]

    def on_language(self, tap: Tap) -> None:
        self._settings["language"] = tap.arg
        self.imported = None

    def on_theme(self, tap: Tap) -> None:
        self._settings["theme"] = tap.arg

    def on_sound(self, tap: Tap) -> None:
        self._settings["sound"] = tap.arg
        self.window.cue("good")

    def on_vibration(self, tap: Tap) -> None:
        self._settings["vibration"] = tap.arg
        self.window.cue("good")

    def on_export_damaged(self, tap: Tap) -> None:
        self.window.device.download("bivouac-damaged.txt", "\n".join(self.damaged.values()))

    async def on_import(self, tap: Tap) -> None:
        self.imported = await self._mover.bring_in()
        await self.open()

"""Preferences, and moving games between phones."""

from __future__ import annotations

from bivouac_engine import BadRecord
from bivouac_engine.record_file import LARGEST_FILE

from ..box import explain
from ..device import StorageError
from ..icons import icon
from ..locales import LANGUAGES
from ..parts import icon_button, options, switch, top_bar
from ..saves import moving, names
from ..saves.shelf import Overtaken
from ..screen import Screen, Tap, do
from ..settings import CHOICES
from ..tags import Node, a, button, div, h2, input, label, li, p, section, span, ul


class SettingsScreen(Screen):
    imported: Node = None

    async def open(self) -> None:
        self.regulars = await names.regulars(self.app.shelf)
        self.damaged = await self.app.shelf.scan("damaged/")

    def draw(self) -> Node:
        say, settings = self.say, self.app.settings
        languages = ((code, span(lang=code)[name]) for code, name in LANGUAGES.items())
        themes = ((theme, say(f"theme-{theme}")) for theme in CHOICES["theme"])
        return [
            top_bar(say("settings"), say),
            div(".page")[
                section(".card")[
                    options(say("language"), "language", languages, settings["language"]),
                    options(say("theme"), "theme", themes, settings["theme"]),
                    switch(say("sound"), "sound", settings["sound"] == "on"),
                    switch(say("vibration"), "vibration", settings["vibration"] == "on"),
                ],
                self._moving(),
                bool(self.regulars) and self._regulars(),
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
            ul(".regulars")[
                (
                    li[span[name], icon_button("close", self.say("forget", name=name), "forget", index)]
                    for index, name in enumerate(self.regulars)
                )
            ],
        ]

    def on_language(self, tap: Tap) -> None:
        self.app.settings["language"] = tap.arg
        self.imported = None

    def on_theme(self, tap: Tap) -> None:
        self.app.settings["theme"] = tap.arg

    def on_sound(self, tap: Tap) -> None:
        self.app.settings["sound"] = tap.arg
        self.app.cue("good")

    def on_vibration(self, tap: Tap) -> None:
        self.app.settings["vibration"] = tap.arg
        self.app.cue("good")

    async def on_forget(self, tap: Tap) -> None:
        await names.forget(self.app.shelf, self.regulars[int(tap.arg)])
        await self.open()

    def on_export_damaged(self, tap: Tap) -> None:
        self.app.device.download("bivouac-damaged.txt", "\n".join(self.damaged.values()))

    async def on_import(self, tap: Tap) -> None:
        say = self.say
        self.app.working = say("importing")
        self.app.draw()
        try:
            self.imported = p(".success")[await self._import()]
        except moving.BadImport as failure:
            why = explain(failure.refusal, failure.game, say.language)
            where = say("import-at", number=failure.number) if failure.number > 1 else ""
            self.imported = p(".error")[say("import-failed"), " ", where, " ", why]
        except (StorageError, Overtaken):
            self.imported = p(".error")[say("import-failed"), " ", say("import-no-room")]
        await self.open()

    async def _import(self) -> str:
        app = self.app
        content = await app.device.picked_file("import", LARGEST_FILE)
        if content is None:
            raise moving.BadImport(1, None, BadRecord("file-too-large", limit=LARGEST_FILE // 1_000_000))
        games = await app.work(moving.checked(content))
        if not games:
            raise moving.BadImport(1, None, BadRecord("file-empty"))
        merge = await app.work(moving.merged(games, await moving.stored_games(app.shelf)))
        await app.shelf.write_or_fail(merge.changes, merge.expected)
        app.device.ask_to_persist()
        known = f" {self.say('import-known', count=merge.known)}" if merge.known else ""
        return self.say("import-added", count=merge.added) + known

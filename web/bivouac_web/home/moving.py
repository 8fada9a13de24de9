"""Moving games between phones, as the player is told of it."""

from collections.abc import Mapping

from bivouac_engine import BadRecord
from bivouac_engine.record_file import LARGEST_FILE

from ..device import StorageError
from ..kit.box import Box
from ..kit.tags import Element, p
from ..kit.translator import translator
from ..saves.exporting import export
from ..saves.importing import BadImport, bring_in
from ..saves.lines import Judge
from ..saves.settings import Settings
from ..saves.shelf import Shelf, WriteConflict
from ..screens.window import Window


class Mover:
    def __init__(
        self, window: Window, boxes: Mapping[str, Box], shelf: Shelf, settings: Settings, judge: Judge
    ) -> None:
        self._window, self._boxes, self._shelf, self._settings, self._judge = (
            window,
            boxes,
            shelf,
            settings,
            judge,
        )

    async def export(self) -> None:
        window, shelf = self._window, self._shelf
        say, device = translator(window.language), window.device
        files, games, damaged, whole = await export(shelf, device, self._settings, self._boxes)

        async def download() -> None:
            for number, text in enumerate(files, 1):
                suffix = ("" if whole else "-partial") + (f"-{number}" if len(files) > 1 else "")
                device.download(f"bivouac-{device.today()}{suffix}.jsonl", text)
            if damaged:
                window.notify(say("export-left-out", count=damaged))

        if not files:
            window.notify(say("export-nothing") if whole else say("unreadable"))
        elif whole:
            await download()
        else:
            text = say("export-partial-text", count=games)
            window.ask(say("export-partial"), text, yes=say("export-anyway"), no=say("close"), then=download)

    async def bring_in(self) -> Element:
        """What to say of the file that was picked."""
        window, shelf = self._window, self._shelf
        window.wait(translator(window.language)("importing"))
        content = await window.device.picked_file("import", LARGEST_FILE)
        try:
            if content is None:
                raise BadImport(1, None, BadRecord("file-too-large", limit=LARGEST_FILE // 1_000_000))
            added, known, missing, set_aside = await bring_in(
                content, shelf, window.device, self._settings, self._boxes, self._judge
            )
        except BadImport as failure:
            box = self._boxes.get(failure.game or "")
            say = box.translator(window.language) if box else translator(window.language)
            where = say("import-at", number=failure.number) if failure.number > 1 else ""
            return p(".error")[say("import-failed"), " ", where, " ", say.refusal(failure.refusal)]
        except (StorageError, WriteConflict):
            say = translator(window.language)
            return p(".error")[
                say("import-failed"), " ", say("unreadable") if shelf.unreadable else say("import-no-room")
            ]
        window.device.ask_to_persist()
        # The file may have brought its language with it.
        say = translator(window.language)
        return p(".error" if missing else ".success")[
            say("import-added", count=added),
            known > 0 and f" {say('import-known', count=known)}",
            set_aside > 0 and f" {say('import-set-aside', count=set_aside)}",
            missing > 0 and f" {say('import-missing', count=missing)}",
        ]

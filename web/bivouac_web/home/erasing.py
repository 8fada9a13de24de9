"""Erasing everything. It takes a word to be read and typed, which a small child won't manage."""

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Node, button, form, input, label, p, span
from ..screens.screen import Screen


class Erasing:
    """A part of the settings."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._window = screen, screen.window
        self._typed = ""

    def on_ask_to_erase(self, tap: Tap) -> None:
        self._typed = ""
        self._window.show_sheet(self._screen.say("erase"), self._sheet)

    @property
    def _confirmed(self) -> bool:
        return self._typed.strip().casefold() == self._screen.say("erase-word").casefold()

    def _sheet(self) -> Node:
        say = self._screen.say
        field = input(
            "#erase-word", type="text", value=self._typed, data_input="erase-word", autocomplete="off"
        )
        return form(".menu", data_submit="erase")[
            p[say("erase-text")],
            button("#export-first.btn.primary", do("export"), type="button")[
                icon("download"), say("erase-export")
            ],
            label(".field")[span[say("erase-how", text=say("erase-word"))], field],
            button("#erase.btn.danger", type="submit", disabled=not self._confirmed)[
                icon("trash"), say("erase")
            ],
        ]

    def on_erase_word(self, tap: Tap) -> None:
        self._typed = tap.value

    async def on_erase(self, tap: Tap) -> None:
        if self._confirmed:
            device = self._window.device
            await device.erase()
            device.history.go("/", replace=True)
            device.history.reload()

"""The field that takes a code or a link."""

from collections.abc import Mapping
from dataclasses import dataclass

from bivouac_engine.refusals import BadCode

from ..kit.actions import Tap
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.tags import Element, a, button, form, input, p
from ..kit.translator import Translator
from ..saves.drafts import Draft
from ..screens.screen import Screen
from ..screens.window import Window


def code_form(say: Translator, error: str = "", typed: str = "", *, scan: bool = True) -> Element:
    return form("#code-form.code-form", data_submit="code")[
        scan and a("#scan.btn", href="#/scan", aria_label=say("scan"))[icon("scan")],
        input(
            "#code",
            name="code",
            type="text",
            value=typed or None,
            data_input="typing",
            placeholder=say("code-placeholder"),
            aria_label=say("enter-code"),
            autocomplete="off",
            autocapitalize="characters",
            spellcheck="false",
            enterkeyhint="go",
            required=True,
            aria_invalid=error and "true",
            aria_describedby=error and "code-error",
        ),
        button(".btn", type="submit")[say("open")],
        error and p("#code-error.error", role="alert")[error],
    ]


@dataclass(frozen=True)
class _Typed:
    text: str = ""


class CodeEntry(Screen):
    stays_in_history = False

    def __init__(self, window: Window, boxes: Mapping[str, Box]) -> None:
        super().__init__(window)
        self.boxes = boxes
        self.code_error = ""
        self._typed = Draft(window.device, "code", _Typed)

    def code_form(self, *, scan: bool = True) -> Element:
        return code_form(self.say, self.code_error, self._typed.now.text, scan=scan)

    def on_typing(self, tap: Tap) -> None:
        self._typed.change(text=tap.value)

    async def on_code(self, tap: Tap) -> None:
        from .codes import route_for

        try:
            route = route_for(tap.fields["code"], self.boxes)
        except BadCode as refusal:
            self.code_error = self.say.refusal(refusal)
        else:
            self._typed.change(text="")
            await self.window.go(route, replace=not self.stays_in_history)

"""Opening a code or a link, typed, pasted or followed."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from bivouac_engine import GAMES, BadCode, DealCode

from ..icons import icon
from ..parts import cover, top_bar
from ..screen import Screen, Tap, do
from ..tags import Node, a, button, div, p
from ..title import title_of
from .home import CodeEntry, code_form

if TYPE_CHECKING:
    from ..app import App

_LONGEST_PASTE = 2000
_LINK = re.compile(
    rf"#/(?:code/(?P<code>[^\s/]+)(?P<extra>/\S*)?|(?P<daily>(?:{'|'.join(GAMES)})/daily(?:/[0-9-]{{10}})?))",
    re.IGNORECASE,
)
_CODE_IN_TEXT = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")


def route_for(text: str) -> str:
    """Where a code, a link or a whole shared message leads. Raises `BadCode`."""
    text = text[:_LONGEST_PASTE]
    if link := _LINK.search(text):
        if link["daily"]:
            return f"/{link['daily'].lower()}"
        return f"/code/{DealCode.read(unquote(link['code']))}{link['extra'] or ''}"
    found = _CODE_IN_TEXT.findall(text)
    return f"/code/{DealCode.read(found[0] if len(found) == 1 and ':' in text else text)}"


async def invited(app: App, path: str) -> Screen:
    typed, _, extra = path.partition("/")
    try:
        if typed == "typed":
            # What was entered on the home screen before Python was up.
            from ..routes import Redirect

            raise Redirect(route_for(unquote(extra)))
        code = DealCode.read(unquote(typed))
    except BadCode as refusal:
        return WrongCode(app, refusal)
    if not code.companion:
        return Invitation(app, code)
    screen = title_of(code.game).companion(app, code, unquote(extra))
    return screen or WrongCode(app, BadCode("code-mistyped"))


class Invitation(Screen):
    """A link never starts a game by itself: this says what it is first."""

    def __init__(self, app: App, code: DealCode) -> None:
        super().__init__(app, code.game)
        self.code = code

    def draw(self) -> Node:
        say = self.say
        return [
            top_bar(say("box-name"), say),
            div(".page.centred")[
                div(".setup-cover")[cover(self.code.game), p[say("box-pitch")]],
                p(".code", translate="no")[str(self.code)],
                p[say("invitation")],
                a(".btn.quiet", href=f"#/{self.game}/rules")[icon("rules"), say("rules")],
            ],
            div(".dock")[
                button("#start.btn.primary.wide", do("start"))[say("invitation-start"), icon("play")]
            ],
        ]

    async def on_start(self, tap: Tap) -> None:
        await self.app.dealer.from_code(self.code)


class WrongCode(CodeEntry):
    def __init__(self, app: App, refusal: BadCode) -> None:
        super().__init__(app)
        self.code_error = self.say.refusal(refusal)

    def draw(self) -> Node:
        return [top_bar(self.say("enter-code"), self.say), div(".page")[code_form(self.say, self.code_error)]]

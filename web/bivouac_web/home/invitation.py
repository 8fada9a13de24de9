"""Where a code or a link arrives."""

from collections.abc import Mapping

from bivouac_engine import BadCode, DealCode

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover, top_bar
from ..kit.tags import Node, a, button, div, p
from ..saves.lines import Line
from ..saves.rivals import rivals_on
from ..screens.dealer import Dealer
from ..screens.rivals import Rivals
from ..screens.screen import Screen
from ..screens.window import Window
from .code_entry import CodeEntry


class Invitation(Screen):
    """What a code deals. A link never starts a game by itself."""

    def __init__(self, window: Window, dealer: Dealer, code: DealCode) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._code = dealer, code
        self._first_try: Line | None = None
        self._rivals = Rivals(self)
        self.parts.append(self._rivals)
        sent, adapter = rivals_on(window.device, str(code))[:1], dealer.adapter
        self._computer = [rival.computer for rival in sent if rival.computer in adapter.partners]
        """It takes the seat that it had in the sender's game, and plays as it did there."""
        self._partner = {
            name: True for rival in sent for name in rival.partner if name in adapter.partner_notes
        }

    async def open(self) -> None:
        if rivals_on(self.window.device, str(self._code)):
            self._first_try = await self._dealer.history.first_try(str(self._code))

    def draw(self) -> Node:
        say = self.say
        return [
            top_bar(say("box-name"), say),
            div(".page.centred")[
                div(".setup-cover")[cover(self._code.game), p[say("box-pitch")]],
                self._rivals.challenge(str(self._code), self._first_try),
                (p(".chip")[say(f"computer-as-{seat}")] for seat in self._computer),
                p(".code", translate="no")[str(self._code)],
                p[say("invitation")],
                a(".btn.quiet", href=f"#/{self._code.game}/rules")[icon("rules"), say("rules")],
            ],
            div(".dock")[
                button("#start.btn.primary.wide", do("start"))[say("invitation-start"), icon("play")]
            ],
        ]

    async def on_start(self, tap: Tap) -> None:
        notes = self._dealer.adapter.partnered | self._partner if self._computer else {}
        await self._dealer.from_code(self._code, computer=self._computer, **notes)


class WrongCode(CodeEntry):
    def __init__(self, window: Window, boxes: Mapping[str, Box], refusal: BadCode) -> None:
        super().__init__(window, boxes)
        self.code_error = self.say.refusal(refusal)

    def draw(self) -> Node:
        return [top_bar(self.say("enter-code"), self.say), div(".page")[self.code_form()]]

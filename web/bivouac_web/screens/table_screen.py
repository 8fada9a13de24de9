"""What the playing screens of all games share."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

from bivouac_engine import Match
from bivouac_engine.game import Seat, View

from ..device import StorageError
from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import icon_link, top_bar
from ..kit.tags import Element, Node, a, button, div, p
from ..saves.filing import log_key, signature
from ..saves.rivals import rivals_on
from ..saves.shelf import Overtaken
from ..table.sitting import N, Sitting, Turn
from .dealer import Dealer
from .playback import Beat, Playback
from .results import marks_text
from .rivals import as_rival, side_by_side
from .screen import Screen
from .seats import Seats
from .sharing import line_of, share_game
from .who import ask_who, who_button
from .window import Window

Shown = TypeVar("Shown")


class Errand(Protocol):
    """What a game is played for, beyond its own rules. It has the bar's last place, and the ways on."""

    def tool(self) -> Element: ...

    def end_actions(self) -> Element: ...


class TableScreen(Screen, Generic[View, N, Shown]):
    """A game provides `table`; or `draw`, to give the hand-over a look of its own."""

    def __init__(self, window: Window, dealer: Dealer, sitting: Sitting[View, N]) -> None:
        super().__init__(window, dealer.box)
        self.dealer, self.sitting = dealer, sitting
        self.playback: Playback[Shown] = Playback(self)
        self.seats = Seats(self, dealer, sitting)
        self.parts.append(self.seats)
        self.at_close += [sitting.leave, self.playback.close]
        self.errand: Errand | None = None
        self._unseen = True
        sitting.watch(self.changed, self.noted, self.playback.at_rest)

    def changed(self, turn: Turn[View] | None) -> None:
        """A move was made, by anyone. With no turn, one was taken back or the seating has changed."""
        self.playback.play(self.beats(turn) if turn else ())

    def noted(self) -> None:
        """The notes have changed, here or on the table's phone."""

    def beats(self, turn: Turn[View]) -> Iterable[Beat[Shown]]:
        """How a move is shown, sounded and announced."""
        return ()

    def banner(self) -> Node:
        return self.seats.banner()

    @property
    def keeps_awake(self) -> bool:
        """A phone that locks loses its link."""
        return bool(self.sitting.phones.linked) and not self.sitting.finished

    def table(self) -> Node:
        raise NotImplementedError

    def draw(self) -> Node:
        seat = self.sitting.awaited
        if seat is None or self.playback.now is not None:
            return [self.bar(), self.table()]
        take = button("#take.btn.primary.wide", do("take"), autofocus=True)[self.say("take-phone")]
        return [self.bar(), div(".page.centred.trouble")[p[self.passing(seat)]], div(".dock")[take]]

    def passing(self, seat: Seat) -> str:
        return self.say("pass-phone", name=self.sitting.name_of(seat, self.say))

    async def on_take(self, tap: Tap) -> None:
        """The hand-over. Only now does the awaited seat's view reach the page."""
        self.playback.stop()
        self.sitting.hand_over()

    def on_put_down(self, tap: Tap) -> None:
        self.sitting.put_down()

    def hidden(self) -> None:
        self.on_put_down(Tap())
        self.window.close_sheet()

    def shown(self) -> None:
        self.spawn(self._check())

    async def _check(self) -> None:
        with suppress(StorageError):
            if await self.sitting.overtaken():
                raise Overtaken

    @property
    def scene(self) -> object:
        return self.sitting.moves

    @property
    def at_ending(self) -> bool:
        return bool(self.sitting.finished) and self.playback.now is None

    def drawn(self) -> None:
        self.sitting.drawn()
        if self._unseen and self.sitting.notes.unseen and self.at_ending and (match := self.sitting.finished):
            self._unseen = False
            if self.sitting.phones.slot == f"game/{self.dealer.game}":
                self.window.device.remember(f"playing/{self.dealer.game}", None)
            self.window.cue("lost" if self.dealer.customs.result(match).won is False else "won")
            self.window.spawn(self.sitting.note(unseen=None))

    def hurry(self) -> bool:
        return self.playback.hurry()

    def bar(self, *tools: Node, title: str | None = None) -> Element:
        """The top bar: back, the title, the game's own tools, then its rules."""
        say = self.say
        if self.sitting.guided and not self.sitting.finished:
            last = button("#leave-guide.btn.small.quiet", do("leave-guide"))[say("guide-skip")]
        elif self.errand:
            last = self.errand.tool()
        else:
            last = icon_link("rules", say("rules"), f"/{self.dealer.game}/rules")
        return top_bar(title or say("box-name"), say, *tools, last)

    def end_actions(self, first: Node = None) -> Element:
        """The ways on from an end screen. `first` is a main button of the game's own."""
        say, match = self.say, self.sitting.finished
        if self.sitting.guided or not match:
            return div(".end-actions")[button(".btn.primary.wide", do("leave-guide"))[say("guide-done")]]
        if self.errand:
            return self.errand.end_actions()
        if self.sitting.own_phone:
            home = a(".btn.primary.wide", href="#/")[say("home")]
            return div(".end-actions")[p(".marks")[say("guest-ending")], home]
        return div(".end-actions")[
            self._credits(match),
            first or button(".btn.primary.wide", do("new-game"))[say("new-game")],
            first and button(".btn.stacked", do("new-game"))[icon("plus"), say("new-game")],
            button(".btn.stacked", do("same-deal"))[icon("again"), say("same-deal")],
            a(".btn.stacked", href=f"#/{self.dealer.game}/review/{log_key(match.record)}")[
                icon("review"), say("review")
            ],
            button(".btn.stacked", do("share-game"))[icon("share"), say("share")],
        ]

    def _credits(self, match: Match[Any, View]) -> Node:
        """Who played, whether it counts, and how others did on the same deal."""
        say, line = self.say, line_of(match, self.dealer.customs)
        rivals = line.result and not line.result.apart and rivals_on(self.window.device, line.code)
        return [
            side_by_side(rivals, as_rival(line, say), say) if rivals else None,
            p("#marks.marks")[marks_text(line.marks, say)] if line.marks else None,
            line.can_be_signed and who_button(line.players, say),
        ]

    async def on_who(self, tap: Tap) -> None:
        async def sign(names: list[str]) -> None:
            if match := self.sitting.finished:
                await self.sitting.note(**signature(match.record, names, self.window.device.now()))
            if len(self.sitting.seating.people) == 1:
                self.dealer.now_playing(names)

        await ask_who(self.window, self.dealer, self.sitting.notes.by, sign)

    async def on_undo(self, tap: Tap) -> None:
        await self.sitting.take_back()

    async def on_new_game(self, tap: Tap) -> None:
        await self.window.go(f"/{self.dealer.game}", replace=True)

    async def on_same_deal(self, tap: Tap) -> None:
        if match := self.sitting.finished:
            await self.dealer.again(match)

    async def on_leave_guide(self, tap: Tap) -> None:
        await self.dealer.leave_guide()

    def on_share_game(self, tap: Tap) -> None:
        if match := self.sitting.finished:
            share_game(self.window, self.dealer.customs, match)

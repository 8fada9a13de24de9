"""What the playing screens of all games share."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from bivouac_engine import Match
from bivouac_engine.game import Seat, View

from ..device import StorageError
from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import icon_link, top_bar
from ..kit.tags import Element, Node, a, button, div, p
from ..saves.filing import log_key, signature
from ..saves.lines import Line
from ..saves.shelf import WriteConflict
from ..table.sitting import N, Turn
from .mode import TableContext
from .playback import Beat, Playback
from .postcards import Postcards
from .results import marks_text, share_and_more
from .rivals import Rivals, as_rival
from .screen import Screen
from .seats import Seats
from .sharing import share
from .who import ask_who, who_button

Shown = TypeVar("Shown")


class TableScreen(Screen, Generic[View, N, Shown]):
    """A game being played. It provides `table`; or `draw`, to give the hand-over a look of its own."""

    def __init__(self, context: TableContext[View, N]) -> None:
        super().__init__(context.window, context.dealer.box)
        self.dealer, self.sitting, self.mode, self._extras = (
            context.dealer,
            context.sitting,
            context.mode,
            context.extras,
        )
        self.playback: Playback[Shown] = Playback(self)
        self.seats = Seats(self, context, self.before_moving)
        self._rivals, self._postcards = Rivals(self), Postcards(self, self.dealer.history.logbook)
        self.parts += [self.seats, self._rivals, self._postcards, self._extras]
        self.at_close += [self.sitting.leave, self.playback.close]
        self._unseen = True
        self.sitting.watch(self.changed, self.noted, self.playback.at_rest)

    @property
    def looks(self) -> list[str | None]:
        return [self.look, self._extras.look]

    async def before_moving(self) -> None:
        """The table is about to move to another phone: note whatever must go with it."""

    async def give_hint(self, give: Callable[[], Awaitable[None]]) -> None:
        """Any help from the computer goes through here, as a mode may ask first."""
        await self._extras.allow_hint(give)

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
        """While it is linked, as a phone that locks loses its link."""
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
            if await self.sitting.changed_elsewhere():
                raise WriteConflict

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
            self.window.cue("lost" if self.mode.result(match, self.dealer.adapter).won is False else "won")
            self.window.spawn(self.sitting.note(unseen=None))

    def hurry(self) -> bool:
        return self.playback.hurry()

    def bar(self, *tools: Node, title: str | None = None) -> Element:
        """The top bar: back, the title, the game's own tools, then its rules."""
        say = self.say
        last = self._extras.tool() or icon_link("rules", say("rules"), f"/{self.dealer.game}/rules")
        return top_bar(title or say("box-name"), say, *tools, last)

    def end_actions(self, first: Node = None) -> Node:
        """The ways on from an end screen. `first` is a main button of the game's own."""
        say, match = self.say, self.sitting.finished
        if (own := self._extras.ending()) or not match:
            return own
        if not self.sitting.phones.at_table:
            home = a(".btn.primary.wide", href="#/")[say("home")]
            return div(".end-actions")[p(".marks")[say("guest-ending")], home]
        line = self.dealer.history.line_of(match)
        return div(".end-actions")[
            line.result and not line.result.mode and self._rivals.beside(line.code, as_rival(line, say), say),
            p("#marks.marks")[marks_text(line.marks, say)] if line.marks else None,
            first
            or button("#play-again.btn.primary.wide", do("play-again"))[icon("again"), say("play-again")],
            share_and_more(say),
        ]

    def on_more_ways(self, tap: Tap) -> None:
        if match := self.sitting.finished:
            line = self.dealer.history.line_of(match)
            self._postcards.open(line, self.dealer.box)
            self.window.show_sheet(self.say("more"), lambda: self._more_ways(match, line))

    def _more_ways(self, match: Match[Any, View], line: Line) -> Node:
        say = self.say
        return div(".menu")[
            self._postcards.shown,
            a(".btn", href=f"#/{self.dealer.game}/review/{log_key(match.record)}")[
                icon("review"), say("review")
            ],
            self._extras.more_ways()
            or [
                button(".btn", do("same-deal"))[icon("again"), say("same-deal")],
                button(".btn", do("new-game"))[icon("settings"), say("other-choices")],
            ],
            line.can_be_signed and who_button(line.players, say),
        ]

    async def on_play_again(self, tap: Tap) -> None:
        if match := self.sitting.finished:
            await self.dealer.anew(match)

    async def on_who(self, tap: Tap) -> None:
        async def sign(names: list[str]) -> None:
            if match := self.sitting.finished:
                await self.sitting.note(**signature(match.record, names, self.window.device.now()))
            if len(self.sitting.seating.people) == 1:
                self.dealer.roster.now_playing(names)

        say = self.say
        await ask_who(
            self.window, self.dealer.roster, say, self.sitting.notes.by, sign, title=say("who-played")
        )

    async def on_undo(self, tap: Tap) -> None:
        await self.sitting.take_back()

    async def on_new_game(self, tap: Tap) -> None:
        await self.window.go(f"/{self.dealer.game}", replace=True)

    async def on_same_deal(self, tap: Tap) -> None:
        if match := self.sitting.finished:
            await self.mode.play_again(self.dealer, match)

    def on_share_game(self, tap: Tap) -> None:
        if match := self.sitting.finished:
            share(self.window, self.dealer.roster, self.say, self.mode.boast(self.window, self.dealer, match))

"""The table's phone: each player's turn, then the round's results, up to the end of the night."""

from collections.abc import Iterable

from bivouac_engine.spotlight.kit import Kit
from bivouac_engine.spotlight.view import NightView

from ..kit.actions import Tap
from ..kit.icons import icon
from ..kit.parts import icon_button
from ..kit.tags import Node
from ..screens.dealer import Dealer
from ..screens.playback import Beat
from ..screens.window import Window
from ..table.sitting import Sitting, Turn
from . import guide, phones
from .ending import ending
from .notes import NightNotes
from .parts import aside, round_title
from .race import Tableau
from .results import Results
from .search import Search, SearchScreen


class Play(SearchScreen):
    def __init__(
        self, window: Window, dealer: Dealer, sitting: Sitting[NightView, NightNotes], kit: Kit
    ) -> None:
        super().__init__(window, dealer, sitting, kit)
        self.results = Results(self)
        self.parts.append(self.results)
        self._called: int | None = None
        """The last round whose card was called out to the other phones."""

    @property
    def at_ending(self) -> bool:
        return bool(self.sitting.finished) and self.results.stage is None

    @property
    def _at_farewell(self) -> bool:
        return self.sitting.guided and self.sitting.view.round >= guide.ROUNDS and self.results.stage is None

    @property
    def look(self) -> str | None:
        return None if self.at_ending or self._at_farewell or self.seats.inviting else "dark"

    def draw(self) -> Node:
        say, view, stage, away = self.say, self.sitting.view, self.results.stage, self.sitting.seating.away
        tip = guide.tip(view, stage or self.phase, say) if self.sitting.guided else None
        if self.seats.inviting:
            return [self.bar(), phones.lobby(self.sitting.seating, self.names, self.seats.invitation(), say)]
        if stage is not None:
            return [self.bar(title=round_title(len(view.solved) - 1, say)), tip, self.results.draw(stage)]
        if self.at_ending:
            return [self.bar(), ending(view, self.kit.targets, self.names, self.end_actions(), say)]
        if self._at_farewell:
            return [self.bar(), guide.farewell(self.end_actions(), say)]
        bar = self.bar(
            bool(away) and icon_button("phone", say("invite"), "invite"), title=round_title(view.round, say)
        )
        seat, target = int(self.sitting.to_play[0]), self.kit.targets[view.round]
        if (
            away
            and self._called != view.round
            and len(view.waiting) == view.setup.players
            and self.sand.untouched
        ):
            return [bar, phones.call(view, target, self.names, None if str(seat) in away else seat, say)]
        if str(seat) in away:
            return [
                bar,
                phones.number_entry(seat, self.names[seat], target, self.number, self._change(), say),
            ]
        return self.search_view(Search(seat, view.round, seat in view.weak_lamps), bar, tip, self._change())

    def _change(self) -> Node:
        seat = self.sitting.undoable
        if seat is None or not (self.sitting.notes.last_sand or seat in self.sitting.seating.away):
            return None
        return aside(self.say("change-dial", name=self.names[int(seat)]), "undo", icon("undo"))

    def changed(self, turn: Turn[NightView] | None) -> None:
        self.next_turn()
        super().changed(turn)

    def beats(self, turn: Turn[NightView]) -> Iterable[Beat[Tableau]]:
        return self.results.beats(turn)

    def drawn(self) -> None:
        super().drawn()
        if self.at_ending:
            self.boards.forget()

    async def on_dial(self, tap: Tap) -> None:
        if self.number is not None:
            seat = self.sitting.to_play[0]
            left = None if seat in self.sitting.seating.away else self.sand
            await self.sitting.play(f"dial {seat} {self.number}", sand=None, last_sand=left)

    async def on_undo(self, tap: Tap) -> None:
        """The player finds their sand as they left it."""

        async def take_back() -> None:
            await self.sitting.take_back(sand=self.sitting.notes.last_sand, last_sand=None)

        say, name = self.say, self.names[int(self.sitting.undoable or 0)]
        text = say("change-dial-text", name=name)
        self.window.ask(
            say("change-dial", name=name),
            text,
            yes=say("change-dial-yes"),
            no=say("leave-as-is"),
            then=take_back,
        )

    def on_called(self, tap: Tap) -> None:
        self._called = self.sitting.view.round

    def on_invite(self, tap: Tap) -> None:
        self.window.show_sheet(self.say("invite"), self.seats.invitation)

    async def on_where(self, tap: Tap) -> None:
        await self.seats.move(set(self.sitting.seating.away) ^ {tap.arg})

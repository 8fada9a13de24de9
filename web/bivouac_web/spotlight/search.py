"""One player's turn: the hand-over, the search and the dial. It is the same on any phone."""

import asyncio
from typing import NamedTuple

from bivouac_engine.spotlight.kit import Kit, Picture
from bivouac_engine.spotlight.pieces import ROUNDS
from bivouac_engine.spotlight.view import NightView

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import icon_button, sprite
from ..kit.tags import Element, Node, b, button, div, h1, span
from ..screens.mode import TableContext
from ..screens.table_screen import TableScreen
from . import guide
from .boards import Boards
from .countdown import Countdown
from .dial import chosen_number, dial_wheel
from .difficulty import unusual_eyes
from .finds import Finds
from .notes import NightNotes
from .parts import (
    aside,
    caption,
    full_screen,
    lamp,
    lamp_name,
    onward,
    pawn,
    player_names,
    portrait,
    search_card,
    spread,
    target_name,
)
from .race import Tableau
from .sand import Sand
from .solution import lit_board, rings

_LAST_CALL = 10
_TICKING = 5

sand_timer = Element("sand-timer")


class Search(NamedTuple):
    seat: int
    round: int
    weak: bool

    @property
    def key(self) -> str:
        return f"{self.round}/{self.seat}"


class SearchScreen(TableScreen[NightView, NightNotes, Tableau]):
    """A screen provides `search`, and `on_dial`, which takes `number`."""

    def __init__(self, context: TableContext[NightView, NightNotes], kit: Kit) -> None:
        super().__init__(context)
        self.targets, self._pictures, self.boards = kit.targets, kit.pictures, Boards(self)
        self.rounds = guide.ROUNDS if self.mode.guided else ROUNDS
        self.picked: int | None = None
        """On the dial, but not yet confirmed. It is never saved."""
        self._finds: Finds | None = None
        self._watch: asyncio.Task[None] | None = None
        phone = "table" if self.sitting.phones.at_table else "companion"
        self._pause_key = f"sand/{'guide' if self.mode.guided else phone}"
        self.sand, self.countdown = Sand(), Countdown(self)
        self._turn: str | None = None
        self.next_turn()
        self.at_close.append(self._put_out)

    @property
    def search(self) -> Search | None:
        """The one that is next at this phone."""
        raise NotImplementedError

    def next_turn(self) -> None:
        """Take up the next search, if it is another. Sand whose pause was never noted has run ever since."""
        search, notes = self.search, self.sitting.notes
        turn = search.key if search else None
        if turn != self._turn:
            self.on_put_down(Tap())
            self._turn, self.picked, self._finds = turn, None, self._finds_of(search) if search else None
            self.sand = notes.sands.get(search.key, Sand.of(notes.eyes_at(search.seat))) if search else Sand()
            began, _, stopped = (self.window.device.recall(self._pause_key) or "").partition(" ")
            self._put_out(int(stopped) if began == str(self.sand.since) and stopped.isdecimal() else None)

    def _finds_of(self, search: Search) -> Finds | None:
        notes = self.sitting.notes
        if not notes.eyes_at(search.seat).marks_finds:
            return None
        return Finds(self.window.device, self.sitting.phones.slot, f"{notes.id}/{search.round}", search.seat)

    @property
    def _found(self) -> int:
        return self._finds.count if self._finds else 0

    @property
    def number(self) -> int | None:
        """A little one's dial turns by itself to what they have found."""
        return self._found or None if self.picked is None else self.picked

    def picture(self, seat: int) -> Picture:
        return self._pictures[seat]._replace(eyes=self.sitting.notes.eyes_at(seat))

    def solution_board(self, seat: int, round: int) -> Element:
        target, covered, last = self.targets[round], self.sitting.view.setup.covered, round == self.rounds - 1
        return lit_board(
            self.boards, self.picture(seat), target, covered, self.names[seat], self.say, whole=last
        )

    def sands_with(self, sand: Sand) -> dict[str, Sand]:
        """The note of this round's sands, with this one for the search in hand."""
        round = f"{self._turn}".partition("/")[0]
        kept = {key: other for key, other in self.sitting.notes.sands.items() if key.startswith(f"{round}/")}
        return kept | {f"{self._turn}": sand}

    @property
    def names(self) -> tuple[str, ...]:
        return player_names(self.sitting.notes.names, self.say)

    @property
    def phase(self) -> str:
        return "hand-over" if self.sitting.awaited else "search" if self.sand.running else "dial"

    @property
    def keeps_awake(self) -> bool:
        waits_for_other_phones = bool(self.sitting.seating.away) and self.sitting.notes.finished is None
        return self.sand.running or waits_for_other_phones

    async def on_take(self, tap: Tap) -> None:
        if not self.sand.running and self.sand.left:
            await self._run(self.sand)

    async def on_extra_minute(self, tap: Tap) -> None:
        if not self.sand.left and not self.sand.turned:
            await self._run(Sand(turned=True))

    async def _run(self, sand: Sand) -> None:
        await self.sitting.note(sands=self.sands_with(sand := sand.started(self.window.device.now())))
        await super().on_take(Tap())
        self.sand, self._watch = sand, self.spawn(self._watch_sand())
        self.window.cue("flip")
        if self.window.device.page.hidden:
            self.hidden()

    async def _watch_sand(self) -> None:
        while left := self.sand.left_at(self.window.device.now()):
            seconds = round(left / 1000)
            if seconds == _LAST_CALL:
                self.window.device.page.announce(self.say("seconds-left", count=seconds))
            if 0 < seconds <= _TICKING:
                self.window.cue("tap")
            await asyncio.sleep((left % 1000 or 1000) / 1000)
        self._watch = None
        self._put_out()
        self.window.cue("alarm")
        self.window.announce(self.say("time-up"))

    def _put_out(self, moment: int | None = None) -> None:
        if self._watch:
            self._watch.cancel()
        if self.sand.running:
            device = self.window.device
            moment = moment or device.now()
            # A closing page can't wait for a save, but it can still leave this mark.
            device.remember(self._pause_key, f"{self.sand.since} {moment}")
            self.sand = self.sand.stopped(moment)

    async def before_moving(self) -> None:
        """The moment of a pause is known to this phone alone, until it is noted."""
        if self.search and not self.sand.untouched:
            await self.sitting.note(sands=self.sands_with(self.sand))

    def on_to_dial(self, tap: Tap) -> None:
        self._put_out()
        self.sitting.hand_over()

    def on_put_down(self, tap: Tap) -> None:
        self._put_out()
        self.countdown.stop()
        super().on_put_down(tap)

    def on_number(self, tap: Tap) -> None:
        self.picked = int(tap.arg)
        self.window.cue("tap")

    def on_touch(self, tap: Tap) -> None:
        search = self.search
        if not (search and self._finds and self.sand.running):
            return
        board, (x, y) = self.boards.board(self.picture(search.seat)), map(float, tap.arg.split())
        setup = self.sitting.view.setup
        if board and self._finds.mark(board, x, y, self.targets[search.round], setup.covered):
            self.picked = None
            self.window.cue("good")
            # Counting aloud would give the others the answer.
            if setup.players == 1:
                self.window.sound((), str(self._found))
            self.window.announce(self.say("finds", count=self._found))

    def held_back(self) -> Node:
        """What stands in for the button that lights the lamp, until the search may begin."""
        return None

    def search_view(self, search: Search, bar: Node, tip: Node = None, *asides: Node) -> Node:
        if self.phase == "search":
            return self._searching(search, tip)
        return [bar, tip, self._dial(search) if self.phase == "dial" else self._hand_over(search, asides)]

    def _hand_over(self, search: Search, asides: Node) -> Node:
        say, sand, picture = self.say, self.sand, self.picture(search.seat)
        unpainted = self.boards.board(picture) is None
        shared = self.sitting.view.setup.players > 1 and not self.sitting.phones.private
        if not sand.left:
            detail, action = (
                say("time-up"),
                onward(say("to-dial"), "to-dial", sprite("dial"), disabled=unpainted),
            )
        else:
            task = say("tap-them") if self._finds else say("one-minute")
            detail = task if sand.untouched else say("paused", count=sand.seconds)
            text = say("light") if sand.untouched else say("light-again")
            action = onward(text, "take", sprite("torch"), disabled=unpainted or bool(self.countdown.left))
        kit = div(".kit")[
            div[
                search_card(self.targets[search.round], say),
                pawn(search.seat),
                unusual_eyes(picture.eyes, say),
                picture.eyes.marks_finds and sprite("tap"),
            ],
            span(class_={"weak": search.weak})[lamp(search.weak), lamp_name(search.weak, say)],
        ]
        return spread(
            "hand-over",
            [self.boards.view(picture, "off", self.sitting.view.setup.covered), kit, self.countdown.view()],
            caption(
                pawn(search.seat),
                self.passing(str(search.seat)) if shared else self._own_title(search),
                detail,
            ),
            asides if sand.untouched else sand.left > 0 and aside(say("to-dial"), "to-dial", sprite("dial")),
            self.held_back() or action,
        )

    def _own_title(self, search: Search) -> str:
        name = "".join(self.sitting.notes.names[search.seat : search.seat + 1])
        return self.say("count-them-named", name=name) if name else self.say("count-them")

    def _searching(self, search: Search, tip: Node) -> Node:
        say, target, picture = self.say, self.targets[search.round], self.picture(search.seat)
        name, finds = target_name(target, say), self._finds
        how = say("lamp-marks-how") if finds else say("lamp-how")
        lamp = {"role": "application", "tabindex": 0, "autofocus": True, "aria_label": how}
        board = self.boards.board(picture)
        tally = b(".tally", id=f"tally-{self._found}")[self._found or sprite("tap")]
        return full_screen(
            "search",
            div(".hunt")[
                icon_button("pause", say("pause"), "put-down"),
                h1[portrait(target), bool(finds) and tally, span(class_={"unseen": bool(finds)})[name]],
                sand_timer(role="timer", aria_label=say("sand"), full=self.sand.full, until=self.sand.until),
                button("#done.btn.primary.done", do("to-dial"), aria_label=say("done"))[icon("check")],
            ],
            tip,
            self.boards.view(
                picture,
                "lamp",
                self.sitting.view.setup.covered,
                rings(finds.on(board)) if finds and board else None,
                radius=picture.eyes.lamp(weak=search.weak),
                naming=bool(finds),
                **lamp,
            ),
            guided=bool(tip),
        )

    def _dial(self, search: Search) -> Node:
        say, sand, setup, more = self.say, self.sand, self.sitting.view.setup, None
        if sand.left:
            more = aside(say("search-more", seconds=sand.seconds), "take", sprite("torch"))
        elif setup.extra_minute and not sand.turned:
            more = aside(say("extra-minute"), "extra-minute", [sprite("hourglass"), icon("plus")])
        advice = say("dial-secretly") if setup.players > 1 else say("dial-carefully")
        return spread(
            "dial",
            dial_wheel(search.seat, self.targets[search.round], self.number, say),
            caption(
                pawn(search.seat), say("how-many"), say("finds", count=self._found) if self._found else advice
            ),
            more,
            chosen_number(self.number, say),
        )

"""One player's turn: the hand-over, the search and the dial. It is the same on any phone."""

from collections.abc import Iterable, Mapping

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
    sand_timer,
    search_card,
    spread,
    target_name,
)
from .race import Tableau
from .sand import Sand
from .searcher import Search, Searcher
from .solution import lit_board, rings


class SearchScreen(TableScreen[NightView, NightNotes, Tableau]):
    """A screen provides `searches` and `on_dial`. It calls `next_turn` once made, and at each change."""

    def __init__(self, context: TableContext[NightView, NightNotes], kit: Kit) -> None:
        super().__init__(context)
        self.targets, self._pictures, self.boards = kit.targets, kit.pictures, Boards(self)
        self.rounds = guide.ROUNDS if self.mode.guided else ROUNDS
        self.searchers: list[Searcher] = []
        self.countdown = Countdown(self)
        self.at_close.append(self._put_out)

    @property
    def searches(self) -> list[Search]:
        """Those that are next at this phone: none, one, or two at once."""
        raise NotImplementedError

    def next_turn(self) -> None:
        """Take up the next searches, if they are others."""
        if [search.key for search in self.searches] != [each.search.key for each in self.searchers]:
            self.on_put_down(Tap())
            phone = "guide" if self.mode.guided else "table" if self.sitting.phones.at_table else "companion"
            self.searchers = [Searcher(self, search, f"sand/{phone}") for search in self.searches]
        for searcher, search in zip(self.searchers, self.searches, strict=True):
            searcher.search = search

    def searcher_at(self, seat: str) -> Searcher:
        return next((each for each in self.searchers if str(each.search.seat) == seat), self.searchers[0])

    @property
    def untouched(self) -> bool:
        """No sand has run yet for the searches in hand."""
        return all(each.sand.untouched for each in self.searchers)

    @property
    def _running(self) -> bool:
        return any(each.sand.running for each in self.searchers)

    def picture(self, seat: int) -> Picture:
        return self._pictures[seat]._replace(eyes=self.sitting.notes.eyes_at(seat))

    def solution_board(self, seat: int, round: int) -> Element:
        target, covered, last = self.targets[round], self.sitting.view.setup.covered, round == self.rounds - 1
        return lit_board(
            self.boards, self.picture(seat), target, covered, self.names[seat], self.say, whole=last
        )

    def sands_with(self, changed: Mapping[Searcher, Sand]) -> dict[str, Sand]:
        """The note of this round's sands, with those in hand as they stand, or as `changed`."""
        round = self.searchers[0].search.round
        kept = {key: sand for key, sand in self.sitting.notes.sands.items() if key.startswith(f"{round}/")}
        return kept | {each.search.key: changed.get(each, each.sand) for each in self.searchers}

    @property
    def names(self) -> tuple[str, ...]:
        return player_names(self.sitting.notes.names, self.say)

    @property
    def phase(self) -> str:
        return "hand-over" if self.sitting.awaited else "search" if self._running else "dial"

    @property
    def keeps_awake(self) -> bool:
        waits_for_other_phones = bool(self.sitting.seating.away) and self.sitting.notes.finished is None
        return self._running or waits_for_other_phones

    def may_turn(self, sand: Sand) -> bool:
        """Whether it may be turned for one more minute."""
        return self.sitting.view.setup.extra_minute and not sand.left and not sand.turned

    async def on_take(self, tap: Tap) -> None:
        await self.light(self.searchers)

    async def light(self, searchers: Iterable[Searcher]) -> None:
        if sands := {each: each.sand for each in searchers if each.sand.left and not each.sand.running}:
            await self.run(sands)

    async def on_extra_minute(self, tap: Tap) -> None:
        if sands := {each: Sand(turned=True) for each in self.searchers if self.may_turn(each.sand)}:
            await self.run(sands)

    async def run(self, sands: Mapping[Searcher, Sand]) -> None:
        now = self.window.device.now()
        started = {searcher: sand.started(now) for searcher, sand in sands.items()}
        await self.sitting.note(sands=self.sands_with(started))
        await super().on_take(Tap())
        for searcher, sand in started.items():
            searcher.run(sand)
        self.window.cue("flip")
        if self.window.device.page.hidden:
            self.hidden()

    def _put_out(self) -> None:
        for searcher in self.searchers:
            searcher.put_out()

    async def before_moving(self) -> None:
        """The moment of a pause is known to this phone alone, until it is noted."""
        if not self.untouched:
            await self.sitting.note(sands=self.sands_with({}))

    def on_to_dial(self, tap: Tap) -> None:
        self._put_out()
        self.sitting.hand_over()

    def on_put_down(self, tap: Tap) -> None:
        self._put_out()
        self.countdown.stop()
        super().on_put_down(tap)

    def on_number(self, tap: Tap) -> None:
        if self.searchers and not self.searchers[0].locked:
            self.searchers[0].picked = int(tap.arg)
            self.window.cue("tap")

    def on_other_number(self, tap: Tap) -> None:
        self.searchers[0].surprised = False

    def on_touch(self, tap: Tap) -> None:
        x, y, *seat = tap.arg.split()
        searcher = self.searcher_at("".join(seat)) if self.searchers else None
        if not (searcher and searcher.finds and searcher.sand.running):
            return
        board, setup = self.boards.board(self.picture(searcher.search.seat)), self.sitting.view.setup
        target = self.targets[searcher.search.round]
        if board and searcher.finds.mark(board, float(x), float(y), target, setup.covered):
            searcher.picked = None
            self.window.cue("good")
            # Counting aloud would give the others the answer.
            if setup.players == 1:
                self.window.sound((), str(searcher.found))
            if len(self.searchers) == 1:
                self.window.announce(self.say("finds", count=searcher.found))

    def held_back(self) -> Node:
        """What stands in for the button that lights the lamp, until the search may begin."""
        return None

    def search_view(self, bar: Node, tip: Node = None, *asides: Node) -> Node:
        """For one player at a time."""
        searcher = self.searchers[0]
        if self.phase == "search":
            return self._searching(searcher, tip)
        return [bar, tip, self._dial(searcher) if self.phase == "dial" else self._hand_over(searcher, asides)]

    def dark_board(self, searcher: Searcher) -> Node:
        """A board before its lamp is lit, with the card and the lamp laid on it."""
        say, (seat, round, weak), covered = self.say, searcher.search, self.sitting.view.setup.covered
        kit = div(".kit")[
            div[
                search_card(self.targets[round], say, seat),
                pawn(seat),
                unusual_eyes(searcher.eyes, say),
                searcher.eyes.marks_finds and sprite("tap"),
            ],
            span(class_={"weak": weak})[lamp(weak), lamp_name(weak, say)],
        ]
        return [self.boards.view(self.picture(seat), "off", covered, id=f"dark-board-{seat}"), kit]

    def lamp_board(self, searcher: Searcher, **attributes: object) -> Element:
        (seat, round, weak), finds, covered = searcher.search, searcher.finds, self.sitting.view.setup.covered
        board, how = (
            self.boards.board(self.picture(seat)),
            self.say("lamp-marks-how" if finds else "lamp-how"),
        )
        keys = {"role": "application", "tabindex": 0, "autofocus": True, "aria_label": how}
        return self.boards.view(
            self.picture(seat),
            "lamp",
            covered,
            rings(finds.on(board, self.targets[round], covered)) if finds and board else None,
            radius=searcher.eyes.lamp(weak=weak),
            naming=bool(finds),
            **keys | attributes,
        )

    def _hand_over(self, searcher: Searcher, asides: Node) -> Node:
        say, sand, seat = self.say, searcher.sand, searcher.search.seat
        unpainted = self.boards.board(self.picture(seat)) is None
        shared = self.sitting.view.setup.players > 1 and not self.sitting.phones.private
        if not sand.left:
            detail, action = (
                say("time-up"),
                onward(say("to-dial"), "to-dial", sprite("dial"), disabled=unpainted),
            )
        else:
            task = say("tap-them") if searcher.finds else say("one-minute")
            detail = task if sand.untouched else say("paused", count=sand.seconds)
            text = say("light") if sand.untouched else say("light-again")
            action = onward(text, "take", sprite("torch"), disabled=unpainted or bool(self.countdown.left))
        return spread(
            "hand-over",
            [self.dark_board(searcher), self.countdown.view()],
            caption(pawn(seat), self.passing(str(seat)) if shared else self._own_title(seat), detail),
            asides if sand.untouched else sand.left > 0 and aside(say("to-dial"), "to-dial", sprite("dial")),
            self.held_back() or action,
        )

    def _own_title(self, seat: int) -> str:
        name = "".join(self.sitting.notes.names[seat : seat + 1])
        return self.say("count-them-named", name=name) if name else self.say("count-them")

    def _searching(self, searcher: Searcher, tip: Node) -> Node:
        say, target, marks = self.say, self.targets[searcher.search.round], bool(searcher.finds)
        tally = b(".tally", id=f"tally-{searcher.found}")[searcher.found or sprite("tap")]
        return full_screen(
            "search",
            div(".hunt")[
                icon_button("pause", say("pause"), "put-down"),
                h1[
                    portrait(target),
                    marks and tally,
                    span(class_={"unseen": marks})[target_name(target, say)],
                ],
                sand_timer(searcher.sand.full, searcher.sand.until, say),
                button("#done.btn.primary.done", do("to-dial"), aria_label=say("done"))[icon("check")],
            ],
            tip,
            self.lamp_board(searcher),
            guided=bool(tip),
        )

    def _dial(self, searcher: Searcher) -> Node:
        say, sand, (seat, round, _), more = self.say, searcher.sand, searcher.search, None
        if sand.left:
            more = aside(say("search-more", seconds=sand.seconds), "take", sprite("torch"))
        elif self.may_turn(sand):
            more = aside(say("extra-minute"), "extra-minute", [sprite("hourglass"), icon("plus")])
        advice = say("dial-secretly") if self.sitting.view.setup.players > 1 else say("dial-carefully")
        return spread(
            "dial",
            dial_wheel(seat, self.targets[round], searcher.number, say, locked=searcher.locked),
            caption(
                pawn(seat), say("how-many"), say("finds", count=searcher.found) if searcher.found else advice
            ),
            searcher.locked and aside(say("other-number"), "other-number", icon("undo")),
            more,
            chosen_number(searcher.number, say),
        )

"""Two players who search at once, side by side on a wide screen. No number shows until both are turned."""

from dataclasses import dataclass, field
from typing import Annotated

from bivouac_engine.spotlight.pieces import DIAL

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import icon_button, sprite
from ..kit.tags import Element, Node, b, button, div, h1, h2, p, section, span
from ..saves.drafts import Draft
from .dial import secret_pad
from .notes import Stage
from .parts import caption, full_screen, onward, pawn, portrait, round_title, sand_timer, spread
from .sand import Sand
from .search import SearchScreen
from .searcher import Searcher

_KEYS = ("letters", "arrows")
room_gauge = Element("room-gauge")


@dataclass(frozen=True)
class _Room:
    wide: bool = False
    in_turn: bool = False
    """The players would rather search one at a time."""


@dataclass(frozen=True)
class _Set:
    numbers: dict[str, Annotated[int, DIAL] | None] = field(default_factory=dict)
    """By seat. `None` where a player has asked to pick again."""


class Pair:
    """A part of a screen."""

    def __init__(self, screen: SearchScreen) -> None:
        self._screen, self._sitting = screen, screen.sitting
        self._room = Draft(screen.window.device, "spotlight-room", _Room)
        self.begun = False
        """Whoever is to search has taken their place since the last pause."""

    @property
    def wanted(self) -> bool:
        return self._room.now.wide and not self._room.now.in_turn

    def gauge(self) -> Element:
        return room_gauge(id="room", wide=self._room.now.wide)

    def choice(self) -> Node:
        """The way to the other arrangement, where there is room for two."""
        say, room = self._screen.say, self._room.now
        text = say("pair-together") if room.in_turn else say("pair-alone")
        return room.wide and button("#in-turn.btn.quiet", do("in-turn"))[icon("players"), text]

    def on_room(self, tap: Tap) -> None:
        self._room.change(wide=tap.arg == "wide")
        self._screen.next_turn()

    def on_in_turn(self, tap: Tap) -> None:
        self._room.change(in_turn=not self._room.now.in_turn)
        self._screen.next_turn()

    @property
    def _set(self) -> Draft[_Set]:
        about = f"{self._sitting.notes.id}/{self._sitting.view.round}"
        return Draft(self._screen.window.device, "pair", _Set, about)

    def _number(self, searcher: Searcher) -> int | None:
        return self._set.now.numbers.get(str(searcher.search.seat), searcher.found or None)

    def has_set(self, searcher: Searcher) -> bool:
        return (
            len(self._screen.searchers) > 1
            and self._set.now.numbers.get(str(searcher.search.seat)) is not None
        )

    def _put(self, seat: int, number: int | None) -> None:
        self._set.change(numbers=self._set.now.numbers | {str(seat): number})

    def forget(self, seat: int) -> None:
        self._set.change(
            numbers={other: n for other, n in self._set.now.numbers.items() if other != str(seat)}
        )

    def draw(self, bar: Node, *asides: Node) -> Node:
        screen, say = self._screen, self._screen.say
        if not self.begun:
            return [bar, self._ready(asides)]
        last = len(self._sitting.view.waiting) == len(screen.searchers)
        settled = all(not each.sand.running and self._number(each) is not None for each in screen.searchers)
        turn = onward(say("turn-dials") if last else say("pair-next"), "pair-turn", sprite("dial"))
        return full_screen(
            "pair",
            h1(".unseen")[round_title(self._sitting.view.round, say)],
            div(".pair", data_two_hands=True)[map(self._lane, screen.searchers, _KEYS)],
            settled and div(".pair-turn")[turn],
        )

    def _ready(self, asides: Node) -> Element:
        screen, say, searchers = self._screen, self._screen.say, self._screen.searchers
        names = say.listed([screen.names[each.search.seat] for each in searchers])
        unpainted = None in [screen.boards.board(screen.picture(each.search.seat)) for each in searchers]
        light = say("pair-light") if any(each.sand.left for each in searchers) else say("to-dial")
        return spread(
            "pair-ready",
            [div(".seat-kit")[screen.dark_board(each)] for each in searchers],
            caption(None, say("pair-turn", names=names), say("pair-how")),
            p(".keys-hint")[say("pair-keys")],
            screen.countdown.view(),
            all(each.sand.untouched for each in searchers) and asides,
            onward(light, "take", sprite("torch"), disabled=unpainted or bool(screen.countdown.left)),
        )

    def _lane(self, searcher: Searcher, keys: str) -> Element:
        screen, say, (seat, round, _), sand = self._screen, self._screen.say, searcher.search, searcher.sand
        name, target = screen.names[seat], screen.targets[round]
        done = button(".btn.primary.done", do("pair-done", seat), id=f"done-{seat}", aria_label=say("done"))
        return section(class_=["lane", f"seat-{seat}"], id=f"lane-{seat}", aria_label=name)[
            div(".hunt")[
                icon_button("pause", say("pause"), "put-down", seat, id=f"pause-{seat}"),
                h2[pawn(seat), portrait(target), span(translate="no", dir="auto")[name]],
                sand.running and [sand_timer(sand.full, sand.until, say), done[icon("check")]],
            ],
            screen.lamp_board(searcher, id=f"board-{seat}", seat=seat, keys=keys, autofocus=False)
            if sand.running
            else self._dial(searcher),
        ]

    def _dial(self, searcher: Searcher) -> Node:
        screen, say, (seat, round, _), sand = self._screen, self._screen.say, searcher.search, searcher.sand

        def aside(text: str, action: str, picture: Node) -> Element:
            return button(".btn.quiet", do(action, seat), id=f"{action}-{seat}")[picture, text]

        if self._number(searcher) is None:
            dial = secret_pad(seat, [portrait(screen.targets[round]), b["?"]], say)
        else:
            label = say("pair-set", name=screen.names[seat])
            dial = span(class_=["dial", "face-down", f"seat-{seat}"], role="img", aria_label=label)[
                pawn(seat)
            ]
        return [
            div(".wings")[div(".stage")[dial]],
            div(".panel")[
                self._number(searcher) is not None
                and aside(say("other-number"), "pair-change", icon("undo")),
                sand.left > 0
                and aside(say("search-more", seconds=sand.seconds), "pair-more", sprite("torch")),
                screen.may_turn(sand) and aside(say("extra-minute"), "pair-more", sprite("hourglass")),
            ],
        ]

    def on_pair_done(self, tap: Tap) -> None:
        self._screen.searcher_at(tap.arg).put_out()

    def on_pair_number(self, tap: Tap) -> None:
        self._put(*map(int, tap.arg.split()))
        self._screen.window.cue("flip")

    def on_pair_change(self, tap: Tap) -> None:
        self._put(int(tap.arg), None)

    async def on_pair_more(self, tap: Tap) -> None:
        searcher = self._screen.searcher_at(tap.arg)
        if not searcher.sand.running and (searcher.sand.left or self._screen.may_turn(searcher.sand)):
            self.forget(searcher.search.seat)
            await self._screen.run({searcher: searcher.sand if searcher.sand.left else Sand(turned=True)})

    async def on_pair_turn(self, tap: Tap) -> None:
        """The last two of a round turn everyone's dial over."""
        sitting, sands = self._sitting, self._screen.sands_with({})
        numbers = {each.search.seat: self._number(each) for each in self._screen.searchers}
        for seat, number in numbers.items() if None not in numbers.values() else ():
            last = sitting.view.waiting == (seat,)
            shown = {"stage": Stage.SOLUTION, "watched": len(sitting.view.solved) + 1} if last else {}
            sitting.hand_over()
            await sitting.play(f"dial {seat} {number}", sands=sands, **shown)
            self.forget(seat)

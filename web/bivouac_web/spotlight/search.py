"""One player's turn: the hand-over, the search and the dial. It is the same on any phone."""

import asyncio
from typing import NamedTuple

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.pieces import Setup

from ..icons import icon
from ..parts import icon_button, sprite
from ..screen import Tap, do
from ..tags import Element, Node, button, div, h1, span
from .boards import FULL_LAMP, WEAK_LAMP, BoardScreen
from .dial import chosen_number, dial_wheel
from .parts import (
    aside,
    caption,
    full_screen,
    lamp,
    lamp_name,
    onward,
    pawn,
    portrait,
    search_card,
    spread,
    target_name,
)
from .sand import FULL, Sand

_LAST_CALL = 10
_TICKING = 5

sand_timer = Element("sand-timer")


class Turn(NamedTuple):
    setup: Setup
    seat: int
    name: str
    target: str
    weak: bool
    picture: Picture
    shared: bool
    """Other players search on this phone too."""


class SearchScreen(BoardScreen):
    """A screen provides `show_sand`, and `on_dial`, which takes `number`."""

    sand = Sand()
    number: int | None = None
    """On the dial, but not yet confirmed. It is never saved."""
    dialling = False
    _pause_key = ""
    _awake = False
    _watch: asyncio.Task[None] | None = None

    async def show_sand(self, sand: Sand) -> None:
        """Draw the search, then save its sand."""
        raise NotImplementedError

    def restore_sand(self, saved: object, owner: str) -> None:
        """If the page had no time to note its pause, the sand has been running ever since."""
        self.sand, self._pause_key = Sand.read(saved), f"sand/{owner}"
        began, _, stopped = (self.app.device.recall(self._pause_key) or "").partition(" ")
        self._put_out(int(stopped) if began == str(self.sand.since) and stopped.isdecimal() else None)

    @property
    def phase(self) -> str:
        return "search" if self.sand.running else "dial" if self.dialling else "hand-over"

    @property
    def waits_for_other_phones(self) -> bool:
        return False

    def drawn(self) -> None:
        super().drawn()
        device = self.app.device
        awake = (self.sand.running or self.waits_for_other_phones) and not device.page.hidden
        if awake != self._awake:
            self._awake = awake
            device.page.after_paint(lambda: device.keep_awake(self._awake))

    def next_turn(self) -> None:
        self.sand, self.number, self.dialling = Sand(), None, False

    async def on_light(self, tap: Tap) -> None:
        if not self.sand.running and self.sand.left:
            await self._run(self.sand)

    async def on_extra_minute(self, tap: Tap) -> None:
        if not self.sand.left and not self.sand.turned:
            await self._run(Sand(turned=True))

    async def _run(self, sand: Sand) -> None:
        sand = sand.started(self.app.device.now())
        self.sand, self.dialling = sand, False
        self.app.cue("flip")
        self._watch = self.spawn(self._watch_sand())
        if self.app.device.page.hidden:
            self.hidden()
        await self.show_sand(sand)

    async def _watch_sand(self) -> None:
        while left := self.sand.left_at(self.app.device.now()):
            seconds = round(left / 1000)
            if seconds == _LAST_CALL:
                self.app.announce(self.say("seconds-left", count=seconds))
            if 0 < seconds <= _TICKING:
                self.app.cue("tap")
            await asyncio.sleep((left % 1000 or 1000) / 1000)
        self._watch = None
        self._put_out()
        self.dialling = True
        self.app.cue("alarm")
        self.app.announce(self.say("time-up"))

    def _put_out(self, moment: int | None = None) -> None:
        if self._watch:
            self._watch.cancel()
        if self.sand.running:
            device = self.app.device
            moment = moment or device.now()
            # A closing page can't wait for a save, but it can still leave this mark.
            device.remember(self._pause_key, f"{self.sand.since} {moment}")
            self.sand = self.sand.stopped(moment)

    def on_to_dial(self, tap: Tap) -> None:
        self._put_out()
        self.dialling = True

    def on_number(self, tap: Tap) -> None:
        self.number = int(tap.arg)
        self.app.cue("tap")

    def hidden(self) -> None:
        self._put_out()
        self.dialling = False

    def close(self) -> None:
        self._put_out()
        self._awake = False
        super().close()

    def turn_view(self, turn: Turn, bar: Node, tip: Node = None, *asides: Node) -> Node:
        if self.sand.running:
            self.coming = lambda: self._dial(turn)
            return self._searching(turn, tip)
        if self.dialling:
            return [bar, tip, self._dial(turn)]
        if self.sand.left and self.board(turn.picture):
            self.coming = lambda: self._searching(turn, None)
        return [bar, tip, self.hand_over(turn, self.sand, asides)]

    def hand_over(self, turn: Turn, sand: Sand, asides: Node) -> Node:
        say = self.say
        painted = self.board(turn.picture) is not None
        title = say("pass-to", name=turn.name) if turn.shared else say("count-them")
        if not sand.left:
            detail, action = (
                say("time-up"),
                onward(say("to-dial"), "to-dial", sprite("dial"), disabled=not painted),
            )
        else:
            detail = say("paused", count=sand.seconds) if not sand.untouched else say("one-minute")
            text = say("light") if sand.untouched else say("light-again")
            action = onward(text, "light", sprite("torch"), disabled=not painted)
        kit = div(".kit")[
            div[search_card(turn.target, say), pawn(turn.seat)],
            span(class_={"weak": turn.weak})[lamp(turn.weak), lamp_name(turn.weak, say)],
        ]
        return spread(
            "hand-over",
            [self.board_view(turn.picture, "off", turn.setup.covered), kit],
            caption(pawn(turn.seat), title, detail),
            asides if sand.untouched else sand.left > 0 and aside(say("to-dial"), "to-dial", sprite("dial")),
            action,
        )

    def _searching(self, turn: Turn, tip: Node) -> Node:
        say, sand = self.say, self.sand
        name = target_name(turn.target, say)
        return full_screen(
            "search",
            div(".hunt")[
                icon_button("pause", say("pause"), "pause"),
                h1[portrait(turn.target), span[name]],
                sand_timer(role="timer", aria_label=say("sand"), full=FULL, until=sand.until),
                button(".btn.primary.done", do("to-dial"), id="done", aria_label=say("done"))[icon("check")],
            ],
            tip,
            self.board_view(
                turn.picture,
                "lamp",
                turn.setup.covered,
                radius=WEAK_LAMP if turn.weak else FULL_LAMP,
                role="application",
                tabindex=0,
                autofocus=True,
                aria_label=say("lamp-how"),
            ),
        )

    def on_pause(self, tap: Tap) -> None:
        self._put_out()

    def _dial(self, turn: Turn) -> Node:
        say, sand = self.say, self.sand
        more = None
        if sand.left:
            more = aside(say("search-more", seconds=sand.seconds), "light", sprite("torch"))
        elif turn.setup.extra_minute and not sand.turned:
            more = aside(say("extra-minute"), "extra-minute", [sprite("hourglass"), icon("plus")])
        secret = say("dial-secretly") if turn.setup.players > 1 else say("dial-carefully")
        return spread(
            "dial",
            dial_wheel(turn.seat, turn.target, self.number, say),
            caption(pawn(turn.seat), say("how-many"), secret),
            more,
            chosen_number(self.number, say),
        )

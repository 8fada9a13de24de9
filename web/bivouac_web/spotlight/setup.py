"""Choosing who plays, and how."""

from dataclasses import dataclass, field
from typing import Annotated

from bivouac_engine.spotlight.eyes import Eyes, eyes_of
from bivouac_engine.spotlight.pieces import MOST_PLAYERS, SYMBOLS, VERSUS_LEVELS, Level, Mode

from ..kit.actions import Tap
from ..kit.icons import icon
from ..kit.parts import options, sprite, switch
from ..kit.tags import Node, div, h2, p, section, span
from ..saves.connections import OnePhone
from ..screens.setup import Choices, SetupScreen
from .difficulty import eyes_choice, eyes_key
from .parts import explained, level_effect, pawn, player_names, quadrant_key, symbol, symbol_name

_DRAWN = "drawn"


@dataclass(frozen=True)
class NightChoices(Choices):
    players: Annotated[int, range(1, MOST_PLAYERS + 1)] = 2
    eyes: dict[str, str] = field(default_factory=dict)
    """By seat, where one has been picked that the player's name does not bring with it."""
    typed_last: tuple[int, ...] = ()
    """The seats whose name was typed after that."""
    mode: Mode = Mode.COOP
    level: Level = Level.NORMAL
    cover: bool = False
    covered: Annotated[str, (_DRAWN, *SYMBOLS)] = _DRAWN
    young: bool = False
    phones: Annotated[str, ("one", "own")] = "one"


class Setup(SetupScreen[NightChoices]):
    kind = NightChoices

    @property
    def _mode(self) -> Mode:
        return self.chosen.mode if self.chosen.players > 1 else Mode.COOP

    @property
    def _levels(self) -> tuple[Level, ...]:
        return VERSUS_LEVELS if self._mode is Mode.VERSUS else tuple(Level)

    @property
    def _level(self) -> Level:
        return self.chosen.level if self.chosen.level in self._levels else Level.NORMAL

    @property
    def for_one(self) -> bool:
        return self.chosen.players == 1 and not self.name(0)

    def _usual_eyes(self, seat: int) -> str | None:
        return self.players.whose(self.name(seat)).preferences.get("eyes")

    @property
    def _eyes(self) -> tuple[Eyes, ...]:
        seats = range(self.chosen.players)
        both = (
            ([self.chosen.eyes.get(str(seat)), self._usual_eyes(seat)], seat in self.chosen.typed_last)
            for seat in seats
        )
        asked = [
            (usual or picked) if typed_last else (picked or usual) for (picked, usual), typed_last in both
        ]
        return eyes_of({"eyes": asked}, len(seats))

    async def open(self) -> None:
        await super().open()
        # What a name has come to remember must not stay behind on its seat.
        for seat in range(MOST_PLAYERS):
            if (usual := self._usual_eyes(seat)) and usual == self.chosen.eyes.get(str(seat)):
                self._pick(seat, "")

    def _pick(self, seat: int, eyes: str) -> None:
        self.draft.change(eyes=self.chosen.eyes | {str(seat): eyes})

    def on_eyes(self, tap: Tap) -> None:
        self._pick(int(tap.arg), tap.value)
        self.draft.change(typed_last=[seat for seat in self.chosen.typed_last if seat != int(tap.arg)])

    def on_name(self, tap: Tap) -> None:
        """A name that brings a difficulty shows it, and gives back the one picked if the typing goes on."""
        super().on_name(tap)
        self.draft.change(typed_last=sorted({*self.chosen.typed_last, int(tap.arg)}))

    def choices(self) -> Node:
        say, chosen = self.say, self.chosen
        counts = [(str(count), (pawn(count - 1), str(count))) for count in range(1, MOST_PLAYERS + 1)]
        levels = [(level, (_level_picture(level), say(f"level-{level}"))) for level in self._levels]
        summary = [say(f"mode-{self._mode}"), say(f"phones-{chosen.phones}")] * (chosen.players > 1)
        summary += [
            say(f"level-{self._level}"),
            *[say("setup-young")] * chosen.young,
            *[say("setup-covered")] * chosen.cover,
        ]
        return div(".night-setup")[
            options(say("setup-players"), "players", counts, str(chosen.players)),
            self._players(),
            self.folded(
                " · ".join(summary),
                eyes_key(say),
                chosen.players > 1 and [self._modes(), self._phones()],
                options(say("setup-level"), "level", levels, self._level, look="segments pictured"),
                p(".soft.effect")[level_effect(self._level, say)],
                switch(
                    [sprite("card"), explained(say("setup-young"), say("setup-young-how"))],
                    "young",
                    chosen.young,
                ),
                self._quadrants(),
            ),
        ]

    def _players(self) -> Node:
        say = self.say
        colours, names = player_names((), say), player_names(self.chosen.names, say)
        rows = (
            div(".player")[
                pawn(seat),
                self.name_field(say("name-of", colour=colours[seat]), seat, placeholder=say("first-name")),
                eyes_choice(seat, eyes, names[seat], say),
            ]
            for seat, eyes in enumerate(self._eyes)
        )
        return section(".who-plays")[h2[say("setup-eyes")], rows]

    def _modes(self) -> Node:
        say = self.say
        modes: list[tuple[str, Node]] = [
            (Mode.COOP, [sprite("moon"), explained(say("mode-coop"), say("mode-coop-how"))]),
            (Mode.VERSUS, [sprite("star"), explained(say("mode-versus"), say("mode-versus-how"))]),
        ]
        return options(say("setup-mode"), "mode", modes, self._mode, look="cards")

    def _phones(self) -> Node:
        say = self.say
        ways: list[tuple[str, Node]] = [
            ("one", [sprite("phone"), explained(say("phones-one"), say("phones-one-how"))]),
            ("own", [sprite("phones"), explained(say("phones-own"), say("phones-own-how"))]),
        ]
        return options(say("setup-phones"), "phones", ways, self.chosen.phones, look="cards")

    def _quadrants(self) -> Node:
        say = self.say
        shapes: list[tuple[str, Node]] = [
            (name, [symbol(name), span(".unseen")[symbol_name(name, say)]]) for name in SYMBOLS
        ]
        drawn = (_DRAWN, [span(aria_hidden="true")["?"], span(".unseen")[say("covered-drawn")]])
        return [
            switch(
                [quadrant_key("circle"), explained(say("setup-covered"), say("setup-covered-how"))],
                "cover",
                self.chosen.cover,
            ),
            self.chosen.cover
            and options(say("covered-which"), "covered", [drawn, *shapes], self.chosen.covered),
        ]

    async def on_start(self, tap: Tap) -> None:
        chosen, players = self.chosen, self.chosen.players
        covered = (
            SYMBOLS[self.window.device.seed() % len(SYMBOLS)] if chosen.covered == _DRAWN else chosen.covered
        )
        setup = {
            "mode": self._mode.value,
            "players": players,
            "level": self._level.value,
            "covered": covered if chosen.cover else None,
            "young": chosen.young,
        }
        away = tuple(map(str, range(1, players))) if chosen.phones == "own" else ()
        connection = OnePhone().seating(away).for_next_game()
        for seat in chosen.typed_last:
            if self._usual_eyes(seat):
                self._pick(seat, "")
        await self.dealer.new(setup, names=self.tidy_names(players), eyes=self._eyes, connection=connection)


def _level_picture(level: Level) -> Node:
    """More time, or a faster Moon."""
    if level.moon_extra:
        return span(".level")[sprite("moon"), icon("next") * level.moon_extra]
    return span(".level")[sprite("hourglass") * (2 if level is Level.EASY else 1)]

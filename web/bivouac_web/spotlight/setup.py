"""Choosing who plays, and how."""

from dataclasses import dataclass
from typing import Annotated

from bivouac_engine.spotlight.pieces import MOST_PLAYERS, SYMBOLS, VERSUS_LEVELS, Level, Mode

from ..kit.actions import Tap
from ..kit.parts import options, sprite, switch
from ..kit.tags import Node, a, b, div, p, small, span
from ..screens.setup import Choices, SetupScreen
from .parts import level_effect, pawn, player_names, symbol, symbol_name

_DRAWN = "drawn"


@dataclass(frozen=True)
class NightChoices(Choices):
    players: Annotated[int, range(1, MOST_PLAYERS + 1)] = 2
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

    def choices(self) -> Node:
        say, chosen = self.say, self.chosen
        counts = [(str(count), (pawn(count - 1), str(count))) for count in range(1, MOST_PLAYERS + 1)]
        levels = [(level, say(f"level-{level}")) for level in self._levels]
        return div(".night-setup")[
            options(say("setup-players"), "players", counts, str(chosen.players)),
            chosen.players > 1 and [self._names(), self._modes(), self._phones()],
            options(say("setup-level"), "level", levels, self._level),
            p(".soft.effect")[level_effect(self._level, say)],
            switch(_explained(say("setup-young"), say("setup-young-how")), "young", chosen.young),
            self._quadrants(),
            a(".btn.wide", href="#/spotlight/explore")[sprite("lamp-full"), say("explore-link")],
        ]

    def _names(self) -> Node:
        say, colours, seats = self.say, player_names((), self.say), range(self.chosen.players)
        return div(".names")[
            (div[pawn(seat), self.name_field(say("name-of", colour=colours[seat]), seat)] for seat in seats)
        ]

    def _modes(self) -> Node:
        say = self.say
        modes = [
            (Mode.COOP, [sprite("moon"), _explained(say("mode-coop"), say("mode-coop-how"))]),
            (Mode.VERSUS, [sprite("star"), _explained(say("mode-versus"), say("mode-versus-how"))]),
        ]
        return options(say("setup-mode"), "mode", modes, self._mode, look="cards")

    def _phones(self) -> Node:
        say = self.say
        ways = [
            ("one", [sprite("phone"), _explained(say("phones-one"), say("phones-one-how"))]),
            ("own", [sprite("phones"), _explained(say("phones-own"), say("phones-own-how"))]),
        ]
        return options(say("setup-phones"), "phones", ways, self.chosen.phones, look="cards")

    def _quadrants(self) -> Node:
        say = self.say
        shapes: list[tuple[str, Node]] = [
            (name, [symbol(name), span(".unseen")[symbol_name(name, say)]]) for name in SYMBOLS
        ]
        drawn = (_DRAWN, [span(aria_hidden="true")["?"], span(".unseen")[say("covered-drawn")]])
        return [
            switch(_explained(say("setup-covered"), say("setup-covered-how")), "cover", self.chosen.cover),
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
        away = list(range(1, players)) if chosen.phones == "own" else []
        await self.dealer.new(
            setup, names=players > 1 and self.tidy_names(players), away=away, lobby=bool(away)
        )


def _explained(title: str, how: str) -> Node:
    return span(".explained")[b[title], small[how]]

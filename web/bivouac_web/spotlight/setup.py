"""Choosing who plays, and how."""

from bivouac_engine.spotlight.pieces import MOST_PLAYERS, SYMBOLS, VERSUS_LEVELS, Level, Mode

from ..parts import name_field, options, regulars_list, sprite, switch
from ..screen import Tap
from ..setup_screen import SetupScreen
from ..tags import Node, a, b, div, p, small, span
from .parts import level_effect, pawn, player_names, symbol, symbol_name
from .progress import KEY, Progress

_DRAWN = "drawn"


class Setup(SetupScreen):
    players = 2
    mode = Mode.COOP
    level = Level.NORMAL
    covered = ""
    young = False
    own_phones = False

    async def open(self) -> None:
        await super().open()
        self.names = [""] * MOST_PLAYERS
        self._seated = Progress.read(await self.app.shelf.read(KEY))

    def choices(self) -> Node:
        say, several, seated = self.say, self.players > 1, self._seated
        counts = [(str(count), (pawn(count - 1), str(count))) for count in range(1, MOST_PLAYERS + 1)]
        levels = VERSUS_LEVELS if self.mode is Mode.VERSUS else tuple(Level)
        return div(".night-setup")[
            seated
            and not seated.over
            and a(".btn.wide", href=f"#/code/{seated.code}")[sprite("phone"), say("back-to-seat")],
            options(say("setup-players"), "players", counts, str(self.players)),
            several and [self._names(), self._modes(), self._phones()],
            options(
                say("setup-level"), "level", [(level, say(f"level-{level}")) for level in levels], self.level
            ),
            p(".soft.effect")[level_effect(self.level, say)],
            switch(_explained(say("setup-young"), say("setup-young-how")), "young", self.young),
            self._quadrants(),
            a(".btn.wide", href="#/spotlight/explore")[sprite("lamp-full"), say("explore-link")],
        ]

    def _names(self) -> Node:
        say, colours = self.say, player_names((), self.say)
        return div(".names")[
            (
                div[pawn(seat), name_field(say("name-of", colour=colours[seat]), seat, self.names[seat])]
                for seat in range(self.players)
            ),
            regulars_list(self.regulars),
        ]

    def _modes(self) -> Node:
        say = self.say
        modes = [
            (Mode.COOP, [sprite("moon"), _explained(say("mode-coop"), say("mode-coop-how"))]),
            (Mode.VERSUS, [sprite("star"), _explained(say("mode-versus"), say("mode-versus-how"))]),
        ]
        return options(say("setup-mode"), "mode", modes, self.mode, look="cards")

    def _phones(self) -> Node:
        say = self.say
        ways = [
            ("one", [sprite("phone"), _explained(say("phones-one"), say("phones-one-how"))]),
            ("own", [sprite("phones"), _explained(say("phones-own"), say("phones-own-how"))]),
        ]
        return options(say("setup-phones"), "phones", ways, "own" if self.own_phones else "one", look="cards")

    def _quadrants(self) -> Node:
        say = self.say
        shapes: list[tuple[str, Node]] = [
            (name, [symbol(name), span(".unseen")[symbol_name(name, say)]]) for name in SYMBOLS
        ]
        drawn = (_DRAWN, [span(aria_hidden="true")["?"], span(".unseen")[say("covered-drawn")]])
        return [
            switch(_explained(say("setup-covered"), say("setup-covered-how")), "cover", bool(self.covered)),
            bool(self.covered) and options(say("covered-which"), "covered", [drawn, *shapes], self.covered),
        ]

    def on_players(self, tap: Tap) -> None:
        self.players = int(tap.arg)
        self.mode = Mode.COOP if self.players == 1 else self.mode

    def on_name(self, tap: Tap) -> None:
        self.names[int(tap.arg)] = tap.fields["value"]

    def on_mode(self, tap: Tap) -> None:
        self.mode = Mode(tap.arg)
        if self.mode is Mode.VERSUS and self.level not in VERSUS_LEVELS:
            self.level = Level.NORMAL

    def on_phones(self, tap: Tap) -> None:
        self.own_phones = tap.arg == "own"

    def on_level(self, tap: Tap) -> None:
        self.level = Level(tap.arg)

    def on_young(self, tap: Tap) -> None:
        self.young = tap.arg == "on"

    def on_cover(self, tap: Tap) -> None:
        self.covered = _DRAWN if tap.arg == "on" else ""

    def on_covered(self, tap: Tap) -> None:
        self.covered = tap.arg

    async def on_start(self, tap: Tap) -> None:
        covered = SYMBOLS[self.app.device.seed() % len(SYMBOLS)] if self.covered == _DRAWN else self.covered
        setup = {
            "mode": self.mode.value,
            "players": self.players,
            "level": self.level.value,
            "covered": covered or None,
            "young": self.young,
        }
        notes: dict[str, object] = {"names": [name.strip() for name in self.names[: self.players]]}
        if self.own_phones and self.players > 1:
            notes |= {"away": list(range(self.players)), "stage": "lobby"}
        await self.app.dealer.new(self.game, setup, **notes)


def _explained(title: str, how: str) -> Node:
    return span(".explained")[b[title], small[how]]

"""Spotlight as the box sees it: its options, its record and its moves."""

import re
from collections.abc import Mapping
from typing import Any

from ..chance import Chance
from ..game import Game, JsonObject, Option, Rules, Seat, Step
from ..refusals import BadRecord, IllegalMove, MalformedMove
from ..work import Work
from .events import Helped
from .hunt.game import HUNT
from .hunt.stickers import STICKERS
from .pieces import (
    DIAL,
    MOST_PLAYERS,
    ROUNDS,
    SYMBOLS,
    VERSUS_LEVELS,
    Face,
    Level,
    Mode,
    Setup,
)
from .reading import listed, read_card
from .rules import Night, dial, nightfall, stay_together
from .view import TABLE, NightView, view_of

_MOVE = re.compile(r"(dial|help) (0|[1-9][0-9]{0,5}) (0|[1-9][0-9]{0,5})")


class Spotlight(Game[Night, NightView]):
    name = "spotlight"
    generator = 1
    options = (
        Option("mode", ("coop", "versus"), "coop"),
        Option("players", tuple(range(1, MOST_PLAYERS + 1)), 2),
        Option("level", ("easy", "normal", "hard", "very-hard"), "normal"),
        Option("covered", (None, *SYMBOLS), None),
        Option("young", (False, True), False),
        Option("hunt", (None, *STICKERS), None),
        Option("watch", (False, True), False),
    )

    def read_setup(self, setup: Mapping[str, object]) -> JsonObject:
        read = super().read_setup(setup)
        if read.pop("watch"):
            return {"watch": True}
        if theme := read.pop("hunt"):
            return {"hunt": theme}
        if read["mode"] == Mode.VERSUS and read["players"] == 1:
            raise BadRecord("spotlight-versus-alone")
        if read["mode"] == Mode.VERSUS and read["level"] not in VERSUS_LEVELS:
            raise BadRecord("spotlight-versus-level")
        return read

    def rules_for(self, setup: JsonObject) -> Rules[Any, Any]:
        if "watch" in setup:
            from .watch.game import WATCH

            return WATCH
        return HUNT if "hunt" in setup else self

    def deal(self, setup: JsonObject, chance: Chance, generator: int) -> Work[JsonObject]:
        from .dealing import draw

        yield
        return draw(setup["players"], setup["young"], chance, generator)

    def start(self, setup: JsonObject, deal: JsonObject) -> Step[Night]:
        table = Setup(Mode(setup["mode"]), setup["players"], Level(setup["level"]), setup["covered"])
        cards = tuple(read_card(card) for card in listed(deal, "cards", ROUNDS))
        rolls = [] if table.mode is Mode.VERSUS and not deal.get("die") else listed(deal, "die", ROUNDS)
        return Step(nightfall(table, cards, tuple(_face(roll) for roll in rolls)))

    def play(self, state: Night, move: str) -> Step[Night]:
        if move == "help none":
            return stay_together(state, None)
        written = _MOVE.fullmatch(move)
        if not written:
            raise MalformedMove("spotlight-move")
        seat, other = _seat(state, written[2]), written[3]
        if written[1] == "help":
            return stay_together(state, Helped(seat, _seat(state, other)))
        if int(other) not in DIAL:
            raise IllegalMove("spotlight-dial-range", most=DIAL[-1])
        return dial(state, seat, int(other))

    def seats(self, state: Night) -> tuple[Seat, ...]:
        return (TABLE, *(str(seat) for seat in range(state.setup.players)))

    def players(self, state: Night) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats(state) if seat != TABLE)

    def view(self, state: Night, seat: Seat) -> NightView:
        return view_of(state, seat)

    def summary(self, state: Night) -> JsonObject:
        outcome = list(state.outcome) if isinstance(state.outcome, tuple) else state.outcome
        summary: JsonObject = {"outcome": outcome, "pawns": list(state.pawns)}
        if state.setup.mode is Mode.COOP:
            summary |= {"moon": state.moon, "tokens": state.tokens}
        return summary if state.score is None else summary | {"score": state.score}


def _seat(night: Night, digits: str) -> int:
    if int(digits) >= night.setup.players:
        raise IllegalMove("spotlight-seat")
    return int(digits)


def _face(written: object) -> Face:
    if not isinstance(written, str) or written not in tuple(Face):
        raise BadRecord("record-field", key="die")
    return Face(written)


GAME = Spotlight()

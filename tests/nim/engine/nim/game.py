from typing import NamedTuple

from ..game import Game, Option, Step
from ..refusals import BadRecord, IllegalMove

SEATS = ("north", "south")


class Pile(NamedTuple):
    """Nothing is hidden, so it is both the state and a seat's view."""

    matches: int
    turn: int = 0
    moves: tuple[str, ...] = ()


class Nim(Game):
    name = "nim"
    options = (Option("pile", ("small", "large"), "small"),)

    def deal(self, setup, chance, generator):
        yield
        return {"matches": chance.between(9, 15) + 10 * (setup["pile"] == "large")}

    def start(self, setup, deal):
        if type(deal.get("matches")) is not int or not 0 < deal["matches"] < 99:
            raise BadRecord("record-field", key="matches")
        return Step(Pile(deal["matches"]))

    def play(self, state, move):
        if move not in self.view(state, SEATS[state.turn]).moves:
            raise IllegalMove("nim-move")
        return Step(Pile(state.matches - int(move[-1]), 1 - state.turn))

    def seats(self, state):
        return SEATS

    def view(self, state, seat):
        most = min(state.matches, 3) if seat == SEATS[state.turn] else 0
        return state._replace(moves=tuple(f"take {count}" for count in range(1, most + 1)))

    def summary(self, state):
        return {"outcome": None if state.matches else SEATS[1 - state.turn]}


GAME = Nim()

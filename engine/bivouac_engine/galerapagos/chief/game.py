"""The camp chief as the box sees it: its deal, its moves and its summary."""

import re

from ...chance import Chance
from ...game import JsonObject, Rules, Seat, Step
from ...refusals import IllegalMove
from ...work import Work
from ..camp import Camp
from ..choices import Move, Orders, Venture, check_choice, read_move
from ..view import PLAYER
from .draws import draw_deal, lay_out
from .rounds import ChiefIsland, Task, come_back, go_deeper, keep, land, send
from .view import ChiefView, chiefs_view

_SEND = re.compile(r"send ([0-9]) ([0-9]) ([0-9])")


def read_any_move(move: str) -> Move:
    """Raises `MalformedMove`."""
    if sent := _SEND.fullmatch(move):
        return Orders(*map(int, sent.groups()))
    return Venture(move) if move in tuple(Venture) else read_move(move)


def play_move(state: ChiefIsland, move: Move) -> ChiefIsland:
    """Raises `IllegalMove`."""
    match state.task, move:
        case Task.ORDERS, Orders() as orders:
            if len(orders.chores) != state.dawn.hands:
                raise IllegalMove("send-count", hands=state.dawn.hands)
            return send(state, orders)
        case Task.JUNGLE, Venture.DEEPER:
            return go_deeper(state)
        case Task.JUNGLE, Venture.STOP:
            return come_back(state)
        case Task.WRECK, tuple() as choice:
            check_choice(choice, state.island.today.wreck)
            return keep(state, choice)
    raise IllegalMove("chief-not-now")


class ChiefRules(Rules[ChiefIsland, ChiefView]):
    def deal(self, setup: JsonObject, chance: Chance, generator: int) -> Work[JsonObject]:
        yield
        return draw_deal(chance)

    def start(self, setup: JsonObject, deal: JsonObject) -> Step[ChiefIsland]:
        state = land(*lay_out(deal), Camp(setup["water"], setup["food"]))
        return Step(state, state.island.story, reveals=True)

    def play(self, state: ChiefIsland, move: str) -> Step[ChiefIsland]:
        after = play_move(state, read_any_move(move))
        return Step(after, after.island.story[len(state.island.story) :], reveals=True)

    def seats(self, state: ChiefIsland) -> tuple[Seat, ...]:
        return (PLAYER,)

    def view(self, state: ChiefIsland, seat: Seat) -> ChiefView:
        return chiefs_view(state)

    def summary(self, state: ChiefIsland) -> JsonObject:
        return state.island.summary


CHIEF = ChiefRules()

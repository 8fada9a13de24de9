"""The hunt as the box sees it: its deal, its moves and its summary."""

from ...chance import Chance
from ...game import JsonObject, Rules, Seat, Step
from ...refusals import MalformedMove
from ...work import Work
from .record import draw, lay_out
from .rules import SEEKER, Hunt, HuntView, find, view_of


class HuntRules(Rules[Hunt, HuntView]):
    def deal(self, setup: JsonObject, chance: Chance, generator: int) -> Work[JsonObject]:
        yield
        return draw(setup["hunt"], chance)

    def start(self, setup: JsonObject, deal: JsonObject) -> Step[Hunt]:
        return Step(lay_out(setup["hunt"], deal))

    def play(self, state: Hunt, move: str) -> Step[Hunt]:
        verb, _, thing = move.partition(" ")
        if verb != "find" or not thing:
            raise MalformedMove("spotlight-hunt-move")
        return find(state, thing)

    def seats(self, state: Hunt) -> tuple[Seat, ...]:
        return (SEEKER,)

    def view(self, state: Hunt, seat: Seat) -> HuntView:
        return view_of(state)

    def summary(self, state: Hunt) -> JsonObject:
        return {"outcome": state.outcome, "found": list(state.found)}


HUNT = HuntRules()

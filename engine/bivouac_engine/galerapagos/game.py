"""Galèrapagos, as the box sees it."""

from ..chance import Chance
from ..game import Game, JsonObject, Option, Seat, Step
from ..refusals import IllegalMove
from ..work import Work
from .camp import Camp
from .choices import MOST_KEPT, choices_from, offer_in, read_move
from .luck import read_deal, shuffle, write_deal
from .pieces import FULL_STORE, LEVELS
from .rounds import Island, land, play_round
from .view import CampView, view_of

PLAYER = "player"
_AMOUNTS = tuple(range(FULL_STORE + 1))


class Galerapagos(Game[Island, CampView]):
    name = "galerapagos"
    options = (
        Option("water", _AMOUNTS, LEVELS["sheet"].water),
        Option("food", _AMOUNTS, LEVELS["sheet"].food),
        Option("winnable", (False, True), False),
    )

    def deal(self, setup: JsonObject, chance: Chance, generator: int) -> Work[JsonObject]:
        if not setup["winnable"]:
            return write_deal(shuffle(chance))
        # Imported here, so that opening a saved game does not pay for the solver.
        from .solver import winnable_shuffle

        return write_deal((yield from winnable_shuffle(Camp(setup["water"], setup["food"]), chance)))

    def start(self, setup: JsonObject, deal: JsonObject) -> Step[Island]:
        island = land(read_deal(deal), Camp(setup["water"], setup["food"]), setup["winnable"])
        return Step(island, island.story, reveals=True)

    def play(self, state: Island, move: str) -> Step[Island]:
        choice = read_move(move)
        if choice not in choices_from(offer_in(state.today.wreck)):
            if not 1 <= len(choice) <= MOST_KEPT:
                raise IllegalMove("keep-count")
            raise IllegalMove("keep-not-offered")
        island = play_round(state, choice)
        return Step(island, island.story[len(state.story) :], reveals=True)

    def seats(self, state: Island) -> tuple[Seat, ...]:
        return (PLAYER,)

    def view(self, state: Island, seat: Seat) -> CampView:
        return view_of(state)

    def summary(self, state: Island) -> JsonObject:
        ending, camp = state.ending, state.camp
        return {
            "outcome": ending and ("won" if ending.won else "lost"),
            "round": state.round,
            "water": camp.water,
            "food": camp.food,
            "seats": camp.seats,
        }


GAME = Galerapagos()

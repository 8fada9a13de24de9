"""Galèrapagos, as the box sees it."""

from collections.abc import Mapping
from typing import Any

from ..chance import Chance
from ..game import Game, JsonObject, Option, Rules, Seat, Step
from ..refusals import BadRecord
from ..work import Work
from .camp import Camp
from .chief.game import CHIEF
from .choices import check_choice, read_move
from .luck import read_deal, shuffle, write_deal
from .pieces import FULL_STORE, LEVELS
from .rounds import Island, land, play_round
from .view import PLAYER, CampView, view_of

_AMOUNTS = tuple(range(FULL_STORE + 1))


class Galerapagos(Game[Island, CampView]):
    name = "galerapagos"
    options = (
        Option("water", _AMOUNTS, LEVELS["sheet"].water),
        Option("food", _AMOUNTS, LEVELS["sheet"].food),
        Option("winnable", (False, True), False),
        Option("chief", (False, True), False),
    )

    def read_setup(self, setup: Mapping[str, object]) -> JsonObject:
        """Only a camp chief's setup holds `chief`, and only the printed game's holds `winnable`."""
        read = super().read_setup(setup)
        if read["chief"] and read["winnable"]:
            raise BadRecord("chief-winnable")
        del read["winnable" if read["chief"] else "chief"]
        return read

    def rules_for(self, setup: JsonObject) -> Rules[Any, Any]:
        return CHIEF if "chief" in setup else self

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
        check_choice(choice, state.today.wreck)
        island = play_round(state, choice)
        return Step(island, island.story[len(state.story) :], reveals=True)

    def seats(self, state: Island) -> tuple[Seat, ...]:
        return (PLAYER,)

    def view(self, state: Island, seat: Seat) -> CampView:
        return view_of(state)

    def summary(self, state: Island) -> JsonObject:
        return state.summary


GAME = Galerapagos()

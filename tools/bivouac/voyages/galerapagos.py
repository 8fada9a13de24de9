"""Galèrapagos: every line of play is tried."""

from collections.abc import Sequence

from bivouac_engine import Match
from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.ceiling import most_aboard
from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.galerapagos.habits import sensible_choices
from bivouac_engine.galerapagos.lookahead import stages_left
from bivouac_engine.galerapagos.rounds import Island
from bivouac_engine.galerapagos.solver import LEAST_ABOARD, every_choice
from bivouac_engine.galerapagos.view import CampView
from bivouac_engine.voyages import Voyage, measures

Game = Match[Island, CampView]
_WHIM = 4


def proof(voyage: Voyage, match: Game) -> list[str] | None:
    rations = max((goal.amount for goal in voyage.goals if goal.measure == "rations"), default=LEAST_ABOARD)
    waiting, seen = [match], set()
    while waiting:
        island = (match := waiting.pop()).state
        if match.over:
            if all(voyage.met(match)):
                return list(match.record.moves)
        elif (key := (island.round, island.camp, *measures(match).values())) not in seen:
            seen.add(key)
            if most_aboard(stages_left(island), island.camp) >= rations:
                waiting += [
                    match.play(write_move(choice)) for choice in every_choice(island.today.wreck)[::-1]
                ]
    return None


def casual_game(match: Game, proof: Sequence[str], chance: Chance) -> Game:
    """It draws lots among the choices that waste nothing; one round in four, among them all."""
    while not match.over:
        choices = sensible_choices if chance.below(_WHIM) else every_choice
        match = match.play(write_move(chance.pick(choices(match.state.today.wreck))))
    return match

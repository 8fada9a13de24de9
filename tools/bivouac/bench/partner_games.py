"""Games in which the computer is the scout, and the party reads every clue as it was meant."""

import time
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.deals import daily_seed
from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.partner.lexicon import Lexicon
from bivouac_engine.landmarks.partner.scout import Advice, advising
from bivouac_engine.landmarks.state import View
from bivouac_engine.work import finish

SURE_FOOTING = Aids(sure_footing=True)
_FIRST_SEED = 10_000
"""Far from the deals that the scout was tuned on."""


class Turn(NamedTuple):
    match: Match[Any, View]
    """Before the clue."""
    advice: Advice
    seconds: float

    @property
    def view(self) -> View:
        return self.match.view(self.match.state.to_play)


class Game(NamedTuple):
    turns: list[Turn]
    haul: int
    """The treasures that a party brought home: none if it lost."""


def played(lexicon: Lexicon, code: DealCode, aids: Aids = SURE_FOOTING) -> Game:
    """Without sure footing, the party draws lots among the hexes that touch the words of the one meant."""
    match, turns, chance = Match.replay(deal(code)), [], Chance(code.seed)
    while not match.over:
        view, start = match.view(match.state.to_play), time.process_time()
        (advice,) = finish(advising(lexicon, view, aids=aids))
        turns.append(Turn(match, advice, time.process_time() - start))
        alike = [hex for hex in view.frontier if view.touching(hex) == view.touching(advice.hex)]
        hex = advice.hex if aids.sure_footing else chance.pick(alike)
        match = match.play(f"clue {advice.clue}").play(f"place {hex}")
    return Game(turns, match.summary["treasures"] if match.summary["outcome"] == "won" else 0)


def normal_games(lexicon: Lexicon, aids: Aids = SURE_FOOTING, count: int = 150) -> Iterator[Game]:
    for seed in range(_FIRST_SEED, _FIRST_SEED + count):
        yield played(lexicon, _normal_code(lexicon, seed), aids)


def dailies(lexicon: Lexicon, first: date) -> Iterator[Game]:
    for day in range(365):
        yield played(lexicon, _normal_code(lexicon, daily_seed(str(first + timedelta(day)))))


def _normal_code(lexicon: Lexicon, seed: int) -> DealCode:
    return DealCode.new("landmarks", {"mode": "normal", "language": lexicon.language}, seed)

"""Games in which the computer is the scout, and the party is a model reader."""

import time
from collections.abc import Callable, Collection, Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.deals import daily_seed
from bivouac_engine.landmarks.aids import Aids, landing, lends_a_hand
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.partner.lexicon import Lexicon
from bivouac_engine.landmarks.partner.scout import Advice, advising
from bivouac_engine.landmarks.state import Table, View
from bivouac_engine.work import finish

from ..associate import ranked

SURE_FOOTING, BOLD = Aids(sure_footing=True), Aids(sure_footing=True, bold=True)
_FIRST_SEED = 10_000
"""Far from the deals that the scout was tuned on."""

Reader = Callable[[Lexicon, Table, Advice], Collection[str]]
"""The words that a party takes a clue to play on."""


def good_reader(lexicon: Lexicon, table: Table, advice: Advice) -> Collection[str]:
    """It is told."""
    return advice.about


def lazy_reader(lexicon: Lexicon, table: Table, advice: Advice) -> Collection[str]:
    """It knows only the closest word, of those that a free hex touches."""
    words = {mark.word for hex in table.frontier for mark in table.touching(hex)}
    return ranked(lexicon, advice.clue, sorted(words))[:1]


class Turn(NamedTuple):
    match: Match[Any, View]
    """Before the clue."""
    advice: Advice
    seconds: float

    @classmethod
    def at(cls, match: Match[Any, View], lexicon: Lexicon, aids: Aids) -> "Turn":
        view, start = match.view(match.state.to_play), time.process_time()
        (advice,) = finish(advising(lexicon, view, aids=aids))
        return cls(match, advice, time.process_time() - start)

    @property
    def view(self) -> View:
        return self.match.view(self.match.state.to_play)

    @property
    def helped(self) -> bool:
        return lends_a_hand(self.view, self.advice.hex, self.advice.about)


class Game(NamedTuple):
    turns: list[Turn]
    haul: int
    """The treasures that a party brought home: none if it lost."""


def played(lexicon: Lexicon, code: DealCode, aids: Aids = SURE_FOOTING, reader: Reader = good_reader) -> Game:
    match, turns, chance = Match.replay(deal(code)), [], Chance(code.seed)
    while not match.over:
        turns.append(turn := Turn.at(match, lexicon, aids))
        view, (clue, meant, about) = turn.view, turn.advice
        chosen = chance.pick(_best_fits(view, reader(lexicon, view, turn.advice)))
        hex = landing(view, chosen, meant, about).hex if aids.sure_footing else chosen
        match = match.play(f"clue {clue}").play(f"place {hex}")
    return Game(turns, match.summary["treasures"] if match.summary["outcome"] == "won" else 0)


def _best_fits(table: Table, words: Collection[str]) -> list[Hex]:
    """The hexes that touch these words, and as few others as possible."""
    beside = {hex: {mark.word for mark in table.touching(hex)} for hex in table.frontier}
    sizes = {hex: len(touched) for hex, touched in beside.items() if touched.issuperset(words)}
    return [hex for hex, size in sizes.items() if size == min(sizes.values())]


def normal_games(
    lexicon: Lexicon, aids: Aids = SURE_FOOTING, count: int = 100, reader: Reader = good_reader
) -> Iterator[Game]:
    for seed in range(_FIRST_SEED, _FIRST_SEED + count):
        yield played(lexicon, _normal_code(lexicon, seed), aids, reader)


def dailies(lexicon: Lexicon, first: date) -> Iterator[Game]:
    for day in range(365):
        yield played(lexicon, _normal_code(lexicon, daily_seed(str(first + timedelta(day)))), BOLD)


def _normal_code(lexicon: Lexicon, seed: int) -> DealCode:
    return DealCode.new("landmarks", {"mode": "normal", "language": lexicon.language}, seed)

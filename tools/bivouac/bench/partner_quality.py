"""How well the partner reads people's clues, and how well a stranger reads the partner's."""

import csv
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.partner.lexicon import Lexicon
from bivouac_engine.landmarks.partner.party import Ear, placing
from bivouac_engine.landmarks.partner.scout import advising
from bivouac_engine.landmarks.starting_words import starting_words
from bivouac_engine.landmarks.state import PARTY, View
from bivouac_engine.landmarks.text import fold
from bivouac_engine.work import finish

from ..associate import ranked
from ..places import CACHE

STRANGERS = {"en": "all-MiniLM-L6-v2", "fr": "paraphrase-multilingual-MiniLM-L12-v2"}
"""Sentence models that have no part in the lexicons."""

Scout = Callable[[View], str]


class Trial(NamedTuple):
    """A clue that a person gave."""

    clue: str
    targets: list[str]
    others: list[str]

    @property
    def held_out(self) -> bool:
        """Methods were compared on the other half of the clues."""
        return crc32(self.clue.encode()) % 2 == 1

    def passed_by(self, lexicon: Lexicon, guesses: int) -> bool:
        # In alphabetical order, so that a tie favours no target.
        first = ranked(lexicon, self.clue, sorted(self.targets + self.others))[:guesses]
        return len(first) == guesses and set(first) <= set(self.targets)


def trials(path: Path) -> list[Trial]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [Trial(row["clue"], row["targets"].split("|"), row["others"].split("|")) for row in rows]


class Stranger:
    """An ear with nothing but one sentence model. Raises `ImportError` or `OSError` without that model."""

    def __init__(self, lexicon: Lexicon) -> None:
        from ..lexicon.models import embedded, spread, unit

        words = sorted({*lexicon.sayable, *starting_words(lexicon.language)})
        vectors = unit(embedded(STRANGERS[lexicon.language], words, CACHE / "embedded"))
        vectors = unit(vectors - vectors.mean(axis=0))
        self._spread = spread(vectors)
        self._vectors = dict(zip(words, vectors, strict=True))

    def closeness(self, clue: str, words: Sequence[str]) -> list[float]:
        return [float(self._vectors[clue] @ self._vectors[word]) / self._spread for word in words]


def computer_scout(lexicon: Lexicon) -> Scout:
    return lambda view: finish(advising(lexicon, view))[0].clue


def random_scout(lexicon: Lexicon) -> Scout:
    chance = Chance(1)

    def clue(view: View) -> str:
        taken = {fold(word) for word in view.words.values()}
        while fold(word := chance.pick(lexicon.sayable)) in taken:
            pass
        return word

    return clue


def played(language: str, mode: str, seed: int, scout: Scout, party: Ear) -> Match[Any, View]:
    """One deal, played to its end."""
    match = Match.replay(deal(DealCode.new("landmarks", {"mode": mode, "language": language}, seed)))
    while not match.over:
        view = match.view(match.state.to_play)
        is_party = match.state.to_play.endswith(PARTY)
        match = match.play(f"place {finish(placing(party, view)).hex}" if is_party else f"clue {scout(view)}")
    return match

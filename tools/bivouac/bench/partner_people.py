"""How well the partner reads clues that people gave."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.boards import Party
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.partner.lexicon import Lexicon
from bivouac_engine.landmarks.partner.party import Confidence, placing
from bivouac_engine.landmarks.state import Landmark, Table
from bivouac_engine.work import finish

from ..associate import ranked

_TRIANGLE = (Hex(0, 0), Hex(0, 1), Hex(1, 0))
_DRAWS = 5
"""Islands for each clue, so that the luck of the other words evens out."""


class Verdict(NamedTuple):
    held_out: bool
    right: bool
    confidence: Confidence | None = None


class Trial(NamedTuple):
    """A clue that a person gave."""

    clue: str
    targets: tuple[str, ...]
    others: tuple[str, ...]
    missed: bool = False
    """By the person who had to guess it."""

    @property
    def held_out(self) -> bool:
        """Methods and settings were chosen on the other half of the clues."""
        return crc32(self.clue.encode()) % 2 == 1

    def closest_word(self, lexicon: Lexicon) -> Verdict:
        # In alphabetical order, so that a tie favours no target.
        closest = ranked(lexicon, self.clue, sorted(self.targets + self.others))[:1]
        return Verdict(self.held_out, any(word in self.targets for word in closest))

    def islands(self) -> Iterator[Table]:
        """Its targets in a triangle, with other words from its board to make three."""
        chance = Chance(crc32(" ".join((self.clue, *self.targets)).encode()))
        for _ in range(_DRAWS):
            words = chance.shuffled([*self.targets, *chance.sample(self.others, 3 - len(self.targets))])
            yield Table(Mode.NORMAL, tuple(map(Landmark, _TRIANGLE, words)), Party(), self.clue, None)


def trials(path: Path) -> list[Trial]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    lists = [(tuple(row["targets"].split("|")), tuple(row["others"].split("|"))) for row in rows]
    return [Trial(row["clue"], *two, row["human_right"] == "0") for row, two in zip(rows, lists, strict=True)]


def fair(given: Iterable[Trial], targets: int) -> list[Trial]:
    """The distinct trials with so many targets that a guesser did not miss."""
    return [trial for trial in dict.fromkeys(given) if len(trial.targets) == targets and not trial.missed]


def three_words(lexicon: Lexicon, given: Iterable[Trial], *, told: bool = False) -> Iterator[Verdict]:
    """The party is right if its hex touches the targets and no other word."""
    for trial in given:
        for table in trial.islands():
            placement = finish(placing(lexicon, table, len(trial.targets) if told else None))
            right = {mark.word for mark in table.touching(placement.hex)} == set(trial.targets)
            yield Verdict(trial.held_out, right and lexicon.knows(trial.clue), placement.confidence)

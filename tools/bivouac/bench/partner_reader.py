"""The scout's clues, put to readers that see only the table.

`python -m bivouac.bench.partner_reader LANGUAGE FOLDER` writes the sheets. Their answers go in `ANSWERS`.
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.aids import landing
from bivouac_engine.landmarks.game import LANGUAGES
from bivouac_engine.landmarks.hexes import NEIGHBOURS, Hex
from bivouac_engine.landmarks.state import Table

from ..associate import shipped_lexicon
from ..console import Failure
from .partner_games import Game, Turn, normal_games

ANSWERS = Path(__file__).parent / "partner_answers"
_POSITIONS = 100
_SHEETS = 5
"""One holds too few bridges to judge them by."""
_INSTRUCTIONS = """\
# In this word game, words lie on the hexes of an island. A scout gives a one-word clue for a free hex.
# The clue is meant to suit the words that the hex touches, and not the others.
# Each choice is a free hex, named by the words that it touches. Choose the one that the scout meant.
# The positions are from different games. Answer each on a line: its name, a colon, and one choice."""


class Reading(NamedTuple):
    about: tuple[str, ...]
    """What the scout meant."""
    understood: bool
    """As sure footing counts it."""
    exact: bool
    """The hex chosen touches the very words of the hex meant."""


def positions(games: Iterable[Game]) -> list[list[Turn]]:
    """Those of each sheet. A reader gets one turn of a game, since a later one shows where the clue went."""
    chance = Chance(1)
    drawn = [chance.shuffled(game.turns) for game in islice(games, _POSITIONS)]
    return [[turns[place] for turns in drawn if place < len(turns)] for place in range(_SHEETS)]


def sheet(turns: Iterable[Turn]) -> str:
    return "\n\n".join([_INSTRUCTIONS, *(f"Name: {name(turn)}\n{_question(turn)}" for turn in turns)]) + "\n"


def name(turn: Turn) -> str:
    """It changes with the position or the clue, so that an old answer lapses."""
    return f"{turn.advice.clue}-{crc32(_question(turn).encode()):08x}"


def readings(turns: Iterable[Turn], answers: Path) -> Iterator[Reading]:
    """For each turn that the file answers."""
    lines = (line.partition(": ") for line in answers.read_text(encoding="utf-8").splitlines())
    given = {position: answer for position, _, answer in lines}
    for turn in turns:
        if answer := given.get(name(turn)):
            view, (clue, meant, about) = turn.view, turn.advice
            if (chosen := _choices(view).get(answer)) is None:
                raise Failure(f"In {answers}, {answer!r} is not one of the choices for {clue!r}.")
            exact = view.touching(chosen) == view.touching(meant)
            yield Reading(about, landing(view, chosen, meant, about).understood, exact)


def _choices(table: Table) -> dict[str, Hex]:
    return {" + ".join(sorted(mark.word for mark in table.touching(hex))): hex for hex in table.frontier}


def _question(turn: Turn) -> str:
    """All in alphabetical order, which gives nothing away."""
    marks = sorted(turn.view.landmarks, key=lambda mark: mark.word)
    pairs = (
        f"{one.word} & {two.word}" for one, two in combinations(marks, 2) if one.hex in NEIGHBOURS[two.hex]
    )
    return (
        f"Words: {', '.join(mark.word for mark in marks)}\nSide by side: {', '.join(pairs)}\n"
        f"Choices: {' | '.join(sorted(_choices(turn.view)))}\nClue: {turn.advice.clue}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bivouac.bench.partner_reader", description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("folder", type=Path)
    asked = parser.parse_args()
    for number, turns in enumerate(positions(normal_games(shipped_lexicon(asked.language))), 1):
        (asked.folder / f"{asked.language}-{number}.txt").write_text(sheet(turns), encoding="utf-8")

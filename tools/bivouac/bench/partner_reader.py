"""The scout's clues, put to a reader that sees only the table.

`python -m bivouac.bench.partner_reader LANGUAGE` prints the sheet. Once filled in, it goes in `ANSWERS`.
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from pathlib import Path
from typing import NamedTuple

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
_ANSWER = "\nAnswer:"
_INSTRUCTIONS = """\
# Model-labelled answers, by a model that saw neither the maps, the lists nor the scout's code.
# In this word game, words lie on the hexes of an island. A scout gives a one-word clue for a free hex.
# The clue is meant to suit the words that the hex touches, and not the others.
# Each choice is a free hex, named by the words that it touches. Choose the one that the scout meant.
# Copy one choice after each "Answer:", and change nothing else. The positions are from different games."""


class Reading(NamedTuple):
    about: tuple[str, ...]
    """What the scout meant."""
    understood: bool
    """As sure footing counts it."""
    exact: bool
    """The hex chosen touches the very words of the hex meant."""


def positions(games: Iterable[Game]) -> list[Turn]:
    """One turn of each game, since a later one would show where the clue went."""
    chance = Chance(1)
    return [chance.pick(game.turns) for game in islice(games, _POSITIONS)]


def sheet(turns: Iterable[Turn]) -> str:
    return "\n\n".join([_INSTRUCTIONS, *(_question(turn) + _ANSWER for turn in turns)]) + "\n"


def readings(turns: Iterable[Turn], answers: Path) -> Iterator[Reading]:
    """For each turn that the file answers. An answer lapses if the scout's position or clue changes."""
    blocks = answers.read_text(encoding="utf-8").split("\n\n") if answers.is_file() else []
    given = {question: answer.strip() for question, _, answer in (one.partition(_ANSWER) for one in blocks)}
    for turn in turns:
        if answer := given.get(_question(turn)):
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
    print(sheet(positions(normal_games(shipped_lexicon(parser.parse_args().language)))), end="")

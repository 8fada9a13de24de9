"""The scout's clues, put to readers that see only the table.

`python -m bivouac.bench.partner_reader LANGUAGE FOLDER` writes the sheets. Their answers go in `ANSWERS`.
The positions are frozen, so a clue that changes voids its own answer alone.
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.aids import landing
from bivouac_engine.landmarks.game import LANGUAGES
from bivouac_engine.landmarks.hexes import NEIGHBOURS, Hex
from bivouac_engine.landmarks.partner.lexicon import Lexicon
from bivouac_engine.landmarks.state import Table, View

from ..associate import shipped_lexicon
from ..console import Failure
from .partner_games import BOLD, SURE_FOOTING, Turn

ANSWERS = Path(__file__).parent / "partner_answers"
SHEETS = (BOLD, BOLD, SURE_FOOTING)
"""The scout of each."""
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


def positions(language: str, number: int) -> Iterator[Match[Any, View]]:
    """Those of a sheet. A reader gets one turn of a game, since a later one shows where the clue went.

    A line of the file is a game: its code, then each clue and its hex, all between bars.
    """
    for line in (ANSWERS / f"games-{language}.txt").read_text(encoding="utf-8").splitlines():
        code, *tiles = line.split("|")
        match = Match.replay(deal(DealCode.read(code)))
        for tile in tiles[: Chance(crc32(code.encode())).shuffled(range(len(tiles)))[number]]:
            clue, _, hex = tile.rpartition(" ")
            match = match.play(f"clue {clue}").play(f"place {hex}")
        yield match


def asked(lexicon: Lexicon, number: int) -> Iterator[Turn]:
    """Today's clue in each position of a sheet."""
    return (Turn.at(match, lexicon, SHEETS[number]) for match in positions(lexicon.language, number))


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
    given = parser.parse_args()
    known = shipped_lexicon(given.language)
    for place in range(len(SHEETS)):
        (given.folder / f"{given.language}-{place + 1}.txt").write_text(
            sheet(asked(known, place)), encoding="utf-8"
        )

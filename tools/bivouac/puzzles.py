"""`bivouac puzzle`."""

import secrets
from itertools import cycle, islice

from bivouac_engine import write_records
from bivouac_engine.galerapagos.puzzles import GRADES, make_puzzle
from bivouac_engine.work import finish


def print_puzzles(count: int) -> None:
    """Print new Galèrapagos puzzles as JSON Lines, one of each grade in turn."""
    for grade in islice(cycle(GRADES), count):
        print(write_records([finish(make_puzzle(secrets.randbits(64), grade))]), end="")

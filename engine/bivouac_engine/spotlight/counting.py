"""How well a player counted, whatever the Moon did."""

from collections.abc import Sequence
from typing import NamedTuple

from .events import Solved


class Counting(NamedTuple):
    exact: int
    """Cards whose count was right."""
    found: int
    """Copies. Each one dialled too many takes one away, so that a high guess finds no more than a look."""
    copies: int


def counting(solved: Sequence[Solved], seat: int) -> Counting:
    errors = [(card.solution, abs(card.dials[seat] - card.solution)) for card in solved]
    return Counting(
        exact=sum(not error for _, error in errors),
        found=sum(max(solution - error, 0) for solution, error in errors),
        copies=sum(solution for solution, _ in errors),
    )

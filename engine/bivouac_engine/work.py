"""Long work, cut into slices so that a page can breathe between them."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields every few milliseconds, and returns its result."""


def finish(work: Work[T]) -> T:
    """Do all the slices at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result

"""Our own random generator: `random` may shuffle differently from one Python to the next."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Chance:
    """SplitMix64. Deal codes depend on every draw, so no method may ever change its results."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def _next(self) -> int:
        self._state = value = (self._state + 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        return value ^ (value >> 31)

    def below(self, bound: int) -> int:
        return (self._next() * bound) >> 64

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * ((self._next() >> 11) / (1 << 53))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def sample(self, choices: Iterable[T], count: int) -> list[T]:
        pile = list(choices)
        for place in range(count):
            other = place + self.below(len(pile) - place)
            pile[place], pile[other] = pile[other], pile[place]
        return pile[:count]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        pile = list(choices)
        return self.sample(pile, len(pile))

    def fork(self) -> "Chance":
        """A separate stream, so that one part of a deal can draw more without moving the rest."""
        return Chance(self._next())

"""Why the coach rates a choice as it does. The interface puts it into words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from .camp import Need
from .choices import Choice, Move
from .lookahead import Shortfall

_GOOD_FOR = {
    Need.WATER: ("flask", "coconut", "coffee:water", "plate", "basket", "mill", "bottle"),
    Need.FOOD: ("rod", "sardines", "coffee:fish", "plate", "basket", "sandwich"),
    Need.SEATS: ("axe", "plank", "coffee:wood", "plate"),
}


class Why(StrEnum):
    SAILS = "sails"
    """It wins now, whatever is drawn."""
    LOSES = "loses"
    """It loses this very round, whatever is drawn."""
    GAMBLE = "gamble"
    """It loses this very round if coffee draws the wrong ball."""
    GUARDS = "guards"
    """It is the best, and another choice would lose games by leaving out what it `takes`."""
    SAFEST = "safest"
    """It is the best, though no card of it was seen to decide a game."""
    COSTS = "costs"
    """It loses games that the best choice wins."""
    ALIKE = "alike"
    """It won every game that the best choice won."""
    LONG_SHOT = "long-shot"
    """No choice won any game that was imagined."""


class Reason(NamedTuple):
    why: Why
    trouble: Shortfall | None = None
    """The first thing that fails. For `GUARDS`, `SAFEST` and `ALIKE`, it is the risk that remains, if any."""
    takes: Choice = ()
    """What it keeps and the best choice does not. For `GUARDS`, the cards that make the difference."""
    leaves: Choice = ()
    """What the best choice keeps and it does not."""
    guards: Need | None = None
    """For `GUARDS`, what would fail first without those cards."""


def good_for(need: Need, choice: Choice) -> Choice:
    return tuple(pick for pick in choice if str(pick) in _GOOD_FOR[need])


def not_in(move: Move, other: Move) -> Choice:
    """The cards that one keeps and the other does not."""
    if isinstance(move, tuple) and isinstance(other, tuple):
        return tuple((Counter(move) - Counter(other)).elements())
    return ()


def typical(troubles: Sequence[Shortfall]) -> Shortfall | None:
    """The need that comes up most, at its median round, and by its median amount then."""
    if not troubles:
        return None
    [(need, _)] = Counter(trouble.need for trouble in troubles).most_common(1)
    number = _median(trouble.round for trouble in troubles if trouble.need is need)
    amounts = (trouble.amount for trouble in troubles if (trouble.need, trouble.round) == (need, number))
    return Shortfall(need, _median(amounts), number)


def _median(numbers: Iterable[int]) -> int:
    ordered = sorted(numbers)
    return ordered[(len(ordered) - 1) // 2]

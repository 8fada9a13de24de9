"""A night watch, tap by tap. The rules have no clock: time passes by the move `wait`."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...game import Step
from ...refusals import IllegalMove
from ..pieces import Card

WATCHER = "0"
"""The only seat."""
CARDS_A_BOARD = 3
LAMPS = (68, 59, 52, 46, 41, 37, 33)
"""The lamp's radius on each board, in board units."""
CARDS = CARDS_A_BOARD * len(LAMPS)
FEWEST_COPIES, MOST_COPIES = 4, 8
FIRST_SAND, MOST_SAND, FIND_GAIN, MISS_COST = 60, 90, 4, 5
"""In seconds."""


class Place(NamedTuple):
    theme: str
    seed: int


@dataclass(frozen=True)
class Watch:
    """A night watch so far."""

    cards: tuple[Card, ...]
    places: tuple[Place, ...]
    card: int = 0
    """The one in hand. Once the watch is over, the last that was."""
    found: tuple[int, ...] = ()
    """Which of its copies, in the order of their finding."""
    earlier: tuple[int, ...] = ()
    """How many were found of each card before it."""
    sand: int = FIRST_SAND
    misses: int = 0
    outcome: str | None = None
    """`"dark"` when the sand is gone, or `"dawn"` after the last card."""

    @property
    def copies(self) -> int:
        return self.cards[self.card].solution(None)

    @property
    def score(self) -> int:
        return sum(self.earlier) + len(self.found)

    @property
    def board(self) -> int:
        return self.card // CARDS_A_BOARD

    @property
    def passing_cost(self) -> int:
        return MISS_COST * (self.copies - len(self.found))


@dataclass(frozen=True)
class SandChanged:
    """By a find, a wrong tap or a pass."""

    seconds: int


@dataclass(frozen=True)
class CardEnded:
    card: int
    cleared: bool


class Tally(NamedTuple):
    target: str
    found: int
    copies: int


@dataclass(frozen=True)
class WatchView:
    """The card in hand, and no later one."""

    card: int
    board: int
    lamp: int
    target: str
    copies: int
    found: tuple[int, ...]
    tallies: tuple[Tally, ...]
    """Of every card so far."""
    sand: int
    passing_cost: int
    score: int
    misses: int
    outcome: str | None
    moves: tuple[str, ...]


def find(watch: Watch, copy: int) -> Step[Watch]:
    if copy >= watch.copies or copy in watch.found:
        raise IllegalMove("spotlight-watch-copy")
    gain = min(FIND_GAIN, MOST_SAND - watch.sand)
    watch = replace(watch, found=(*watch.found, copy), sand=watch.sand + gain)
    if len(watch.found) < watch.copies:
        return Step(watch, (SandChanged(gain),), reveals=True)
    return Step(_next_card(watch), (SandChanged(gain), CardEnded(watch.card, cleared=True)), reveals=True)


def miss(watch: Watch) -> Step[Watch]:
    watch = replace(watch, misses=watch.misses + 1)
    return Step(_drained(watch, MISS_COST), (SandChanged(-MISS_COST),), reveals=True)


def pass_card(watch: Watch) -> Step[Watch]:
    """Each copy that is left costs as much as a wrong tap."""
    if watch.passing_cost >= watch.sand:
        raise IllegalMove("spotlight-watch-pass")
    events = SandChanged(-watch.passing_cost), CardEnded(watch.card, cleared=False)
    return Step(_next_card(_drained(watch, watch.passing_cost)), events, reveals=True)


def wait(watch: Watch, seconds: int) -> Step[Watch]:
    if not 0 < seconds <= watch.sand:
        raise IllegalMove("spotlight-watch-wait")
    return Step(_drained(watch, seconds), reveals=True)


def _drained(watch: Watch, seconds: int) -> Watch:
    sand = max(watch.sand - seconds, 0)
    return replace(watch, sand=sand, outcome=None if sand else "dark")


def _next_card(watch: Watch) -> Watch:
    if watch.card == CARDS - 1:
        return replace(watch, outcome="dawn")
    return replace(watch, card=watch.card + 1, found=(), earlier=(*watch.earlier, len(watch.found)))


def view_of(watch: Watch) -> WatchView:
    moves = [f"find {copy}" for copy in range(watch.copies) if copy not in watch.found]
    moves += ["miss", *["pass"] * (watch.passing_cost < watch.sand)]
    moves += [f"wait {seconds}" for seconds in range(1, watch.sand + 1)]
    counts = (*watch.earlier, len(watch.found))
    return WatchView(
        card=watch.card,
        board=watch.board,
        lamp=LAMPS[watch.board],
        target=watch.cards[watch.card].target,
        copies=watch.copies,
        found=watch.found,
        tallies=tuple(
            Tally(card.target, found, card.solution(None))
            for card, found in zip(watch.cards, counts, strict=False)
        ),
        sand=watch.sand,
        passing_cost=watch.passing_cost,
        score=watch.score,
        misses=watch.misses,
        outcome=watch.outcome,
        moves=() if watch.outcome else tuple(moves),
    )

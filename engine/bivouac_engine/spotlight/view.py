"""What a seat may know: no count before its solution, no later card or roll, and nobody else's dial."""

from dataclasses import dataclass

from .events import Solved
from .pieces import DIAL, Setup
from .rules import Night, Outcome

TABLE = "table"
"""The seat of the phone in the middle, which takes everyone's moves and sees no dial."""


@dataclass(frozen=True)
class NightView:
    setup: Setup
    round: int
    target: str
    pawns: tuple[int, ...]
    moon: int
    tokens: int
    weak_lamps: tuple[int, ...]
    waiting: tuple[int, ...]
    """The seats that have yet to dial."""
    own_dial: int | None
    helpers: tuple[int, ...]
    """The leaders, while one of them may help."""
    solved: tuple[Solved, ...]
    outcome: Outcome
    score: int | None
    moves: tuple[str, ...]


def view_of(night: Night, seat: str) -> NightView:
    everyone = range(night.setup.players)
    own = everyone if seat == TABLE else [int(seat)]
    waiting = tuple(player for player in everyone if night.dials[player] is None)
    helpers = night.leaders if night.helping else ()
    moves = [f"dial {player} {number}" for player in waiting if player in own for number in DIAL]
    moves += [
        f"help {leader} {friend}"
        for leader in helpers
        if leader in own
        for friend in everyone
        if friend != leader
    ]
    return NightView(
        setup=night.setup,
        round=night.round,
        target=night.cards[night.round].target,
        pawns=night.pawns,
        moon=night.moon,
        tokens=night.tokens,
        weak_lamps=night.weak_lamps,
        waiting=waiting,
        own_dial=None if seat == TABLE else night.dials[int(seat)],
        helpers=helpers,
        solved=night.solved,
        outcome=night.outcome,
        score=night.score,
        moves=(*moves, "help none") if helpers else tuple(moves),
    )

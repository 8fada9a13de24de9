"""A round of Spotlight, step by step."""

from dataclasses import dataclass, replace

from ..game import Step
from ..refusals import IllegalMove
from .events import Caught, Dialled, DieRolled, Event, Helped, MoonMoved, PawnMoved, Solved
from .pieces import PAWN_START, ROUNDS, Card, Face, Mode, Setup, level_extra, moon_symbols, pawn_steps

Outcome = str | tuple[int, ...] | None
"""`"won"` or `"lost"` together, the winning seats against each other, or `None` while the game goes on."""


@dataclass(frozen=True)
class Night:
    """A game of Spotlight so far."""

    setup: Setup
    cards: tuple[Card, ...]
    die: tuple[Face, ...]
    pawns: tuple[int, ...]
    tokens: int
    dials: tuple[int | None, ...]
    weak_lamps: tuple[int, ...] = ()
    moon: int = 0
    round: int = 0
    solved: tuple[Solved, ...] = ()
    outcome: Outcome = None

    @property
    def helping(self) -> bool:
        """The pawns have moved, and the Moon waits to hear whether a leader helps."""
        return self.outcome is None and len(self.solved) > self.round

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, pawn in enumerate(self.pawns) if pawn == max(self.pawns))

    @property
    def score(self) -> int | None:
        return self.tokens + min(self.pawns) - self.moon - 1 if self.outcome == "won" else None


def nightfall(setup: Setup, cards: tuple[Card, ...], die: tuple[Face, ...]) -> Night:
    return Night(setup, cards, die, (PAWN_START,) * setup.players, setup.tokens, (None,) * setup.players)


def dial(night: Night, seat: int, number: int) -> Step[Night]:
    if night.helping:
        raise IllegalMove("spotlight-help-first")
    if night.dials[seat] is not None:
        raise IllegalMove("spotlight-dialled")
    dials = tuple(number if other == seat else set_to for other, set_to in enumerate(night.dials))
    night = replace(night, dials=dials)
    events: list[Event] = [Dialled(seat)]
    if None in dials:
        return Step(night, tuple(events))
    night = _show_dials(night, events)
    if night.setup.mode is Mode.VERSUS:
        night = _dim_the_leaders(night)
    elif night.setup.players == 1:
        night = _moonrise(night, events)
    return Step(night, tuple(events), reveals=True)


def stay_together(night: Night, helped: Helped | None) -> Step[Night]:
    if not night.helping:
        raise IllegalMove("spotlight-no-help")
    events: list[Event] = []
    if helped:
        if helped.leader not in night.leaders:
            raise IllegalMove("spotlight-not-leader")
        if helped.friend == helped.leader:
            raise IllegalMove("spotlight-help-self")
        night = replace(night, pawns=after_help(night.pawns, helped))
        events.append(helped)
    night = _moonrise(night, events)
    return Step(night, tuple(events), reveals=True)


def after_help(pawns: tuple[int, ...], helped: Helped) -> tuple[int, ...]:
    """The leader steps back, and the friend steps forward."""
    return tuple(pawn - (seat == helped.leader) + (seat == helped.friend) for seat, pawn in enumerate(pawns))


def lamp_foretold(night: Night, round: int) -> bool | None:
    """Whether a round's lamps are weak, for a phone that has the deal but not the moves.

    `None` when that depends on who leads, which only the table knows.
    """
    if round == 0:
        return False
    return night.die[round - 1] is Face.WEAK if night.setup.mode is Mode.COOP else None


def _show_dials(night: Night, events: list[Event]) -> Night:
    card = night.cards[night.round]
    numbers = tuple(number for number in night.dials if number is not None)
    solved = Solved(card.target, card.solution(night.setup.covered), numbers)
    moves = [
        PawnMoved(seat, pawn, pawn + pawn_steps(numbers[seat], solved.solution))
        for seat, pawn in enumerate(night.pawns)
    ]
    events += [solved, *moves]
    return replace(night, pawns=tuple(move.end for move in moves), solved=(*night.solved, solved))


def _moonrise(night: Night, events: list[Event]) -> Night:
    face, solution = night.die[night.round], night.solved[-1].solution
    extra = level_extra(night.setup.level, solution, face)
    by_card = MoonMoved(night.moon, night.moon + moon_symbols(solution))
    by_die = DieRolled(face, extra, by_card.end, by_card.end + face.moon_steps + extra)
    events += [by_card, by_die]
    night = _rush(replace(night, moon=by_die.end), events)
    if night.outcome:
        return night
    if night.round == ROUNDS - 1:
        return replace(night, outcome="won")
    return _next_round(night, tuple(range(night.setup.players)) if face is Face.WEAK else ())


def _rush(night: Night, events: list[Event]) -> Night:
    pawns, tokens = list(night.pawns), night.tokens
    for seat, pawn in enumerate(night.pawns):
        if pawn > night.moon:
            continue
        if not tokens:
            events.append(Caught(seat, None))
            return replace(night, pawns=tuple(pawns), tokens=0, outcome="lost")
        tokens -= 1
        pawns[seat] = night.moon + 1
        events.append(Caught(seat, pawns[seat]))
    return replace(night, pawns=tuple(pawns), tokens=tokens)


def _dim_the_leaders(night: Night) -> Night:
    if night.round < ROUNDS - 1:
        return _next_round(night, night.leaders)
    dimmed = tuple(seat for seat in night.leaders if seat in night.weak_lamps)
    return replace(night, outcome=dimmed or night.leaders)


def _next_round(night: Night, weak_lamps: tuple[int, ...]) -> Night:
    return replace(night, round=night.round + 1, dials=(None,) * night.setup.players, weak_lamps=weak_lamps)

"""The one owner of play, undo and replay, for every game."""

from dataclasses import dataclass, replace
from typing import Any, Generic

from .game import JsonObject, Rules, Seat, State, Step, View
from .games import game_named
from .record import LONGEST_MOVE, MOST_MOVES, Record
from .refusals import BadMoveInRecord, IllegalMove, MalformedMove


@dataclass(frozen=True)
class Match(Generic[State, View]):
    """A game so far. It never changes: playing or undoing gives another."""

    rules: Rules[State, View]
    record: Record
    steps: tuple[Step[State], ...]
    """The opening, then one step for each move."""

    @staticmethod
    def replay(record: Record) -> "Match[Any, Any]":
        """Check a record's setup, deal and moves. Raises `BadRecord`."""
        game = game_named(record.game)
        setup = game.read_setup(record.setup)
        rules = game.rules_for(setup)
        match = Match(rules, replace(record, moves=()), (rules.start(setup, record.deal),))
        for number, move in enumerate(record.moves, 1):
            try:
                match = match.play(move)
            except (MalformedMove, IllegalMove) as refusal:
                raise BadMoveInRecord(number, move[:60], refusal) from refusal
        return match

    def play(self, move: str) -> "Match[State, View]":
        """Raises `MalformedMove` or `IllegalMove`."""
        if self.over:
            raise IllegalMove("game-over")
        if len(move) > LONGEST_MOVE:
            raise MalformedMove("move-too-long", limit=LONGEST_MOVE)
        if len(self.record.moves) >= MOST_MOVES:
            raise IllegalMove("record-too-many-moves", limit=MOST_MOVES)
        step = self.rules.play(self.state, move)
        return Match(self.rules, replace(self.record, moves=(*self.record.moves, move)), (*self.steps, step))

    def play_as(self, seat: Seat, move: str) -> "Match[State, View]":
        """As `play`, for a move that has an author. Raises `IllegalMove` if it is not that seat's."""
        to_play = self.to_play
        if to_play and seat not in to_play:
            raise IllegalMove("not-your-move")
        # Played first, so that a move which no one may make is refused for its own reason.
        played = self.play(move)
        if len(to_play) > 1 and not self.offers(seat, move):
            raise IllegalMove("not-your-move")
        return played

    def offers(self, seat: Seat, move: str) -> bool:
        """Whether a move is among a seat's legal ones."""
        moves = self.view(seat).moves
        return move in moves or f"{move.partition(' ')[0]} *" in moves

    @property
    def to_play(self) -> tuple[Seat, ...]:
        """The seats that have a legal move."""
        return tuple(seat for seat in self.seats if self.view(seat).moves)

    @property
    def can_undo(self) -> bool:
        return bool(self.record.moves) and not self.steps[-1].reveals and not self.over

    def undo(self) -> "Match[State, View]":
        """Take back the last move. Raises `IllegalMove` if it revealed something."""
        if not self.can_undo:
            raise IllegalMove("cannot-undo")
        return self.after(len(self.record.moves) - 1)

    def after(self, count: int) -> "Match[State, View]":
        """The match as it stood after its first `count` moves."""
        count = max(count, 0)
        return Match(
            self.rules, replace(self.record, moves=self.record.moves[:count]), self.steps[: count + 1]
        )

    def noted(self, **notes: object) -> "Match[State, View]":
        """The same match with these notes in its record. `None` removes one."""
        kept = {key: value for key, value in (self.record.notes | notes).items() if value is not None}
        return Match(self.rules, replace(self.record, notes=kept), self.steps)

    @property
    def setup(self) -> JsonObject:
        """The record's setup, checked and with its defaults."""
        return game_named(self.record.game).read_setup(self.record.setup)

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats that someone sits in."""
        return self.rules.players(self.state)

    @property
    def state(self) -> State:
        return self.steps[-1].state

    @property
    def events(self) -> tuple[object, ...]:
        """What the last move did, or the opening."""
        return self.steps[-1].events

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.rules.seats(self.state)

    def view(self, seat: Seat) -> View:
        if seat not in self.seats:
            raise ValueError(seat)
        return self.rules.view(self.state, seat)

    @property
    def summary(self) -> JsonObject:
        return self.rules.summary(self.state)

    @property
    def over(self) -> bool:
        return self.summary["outcome"] is not None

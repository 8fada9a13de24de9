"""The logbook's figures: what comes of counting its lines in the order in which their games finished."""

import zlib
from dataclasses import dataclass, field

from .lines import Line, Result, unsealed

RECENT = 20


@dataclass
class Standing:
    """The fair first tries at one level of one game."""

    played: int = 0
    decided: int = 0
    """Games that the players won or lost together."""
    won: int = 0
    best: int | None = None
    streak: int = 0
    best_streak: int = 0
    recent: list[tuple[bool | None, int | None]] = field(default_factory=list)

    def count(self, result: Result) -> None:
        self.played += 1
        self.recent = [*self.recent[1 - RECENT :], (result.won, result.score)]
        if result.score is not None:
            self.best = result.score if self.best is None else max(self.best, result.score)
        if result.won is not None:
            self.decided += 1
            self.won += result.won
            self.streak = self.streak + 1 if result.won else 0
            self.best_streak = max(self.best_streak, self.streak)


@dataclass
class Tally:
    games: dict[str, dict[str, Standing]] = field(default_factory=dict)
    dailies: dict[str, dict[str, str]] = field(default_factory=dict)
    """By game and day, the key of the try that counts."""
    firsts: dict[str, int] = field(default_factory=dict)
    """For each deal, a checksum of the first game that was finished on it."""
    unfinished: dict[str, list[str]] = field(default_factory=dict)
    """By key: the deal, the game, and the day if it is a daily challenge."""
    other_tries: dict[str, dict[str, str]] = field(default_factory=dict)
    """As `dailies`, for the first try that does not count."""
    last: str = ""

    @classmethod
    def read(cls, text: str | None) -> "Tally | None":
        if (fields := unsealed(text)) is None:
            return None
        tally = cls(**fields)
        for levels in fields["games"].values():
            levels.update({level: Standing(**standing) for level, standing in levels.items()})
        return tally

    def count(self, line: Line) -> None:
        if line.result is None:
            self.unfinished[line.key] = [line.deal, line.game, line.daily]
            return
        self.last = line.order
        self.firsts.setdefault(line.deal, zlib.crc32(line.order.encode()))
        fair = not self.marks_of(line)
        if fair:
            self.games.setdefault(line.game, {}).setdefault(line.result.level, Standing()).count(line.result)
        if line.daily:
            tries = self.dailies if fair else self.other_tries
            tries.setdefault(line.game, {}).setdefault(line.daily, line.key)

    def marks_of(self, line: Line) -> list[str]:
        """Why a game does not count. Its notes can't know of a try that was made on another phone."""
        repeat = self.firsts.get(line.deal) not in (None, zlib.crc32(line.order.encode()))
        return ["again"] * (repeat and not {"again", "answer"} & set(line.marks)) + line.marks

    def has_met(self, deal: str) -> bool:
        return deal in self.firsts or any(deal == other for other, _, _ in self.unfinished.values())

    def daily_set_aside(self, game: str, day: str) -> str | None:
        return min((key for key, about in self.unfinished.items() if about[1:] == [game, day]), default=None)

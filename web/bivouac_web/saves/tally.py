"""The logbook's figures: what comes of counting its lines in the order in which their games finished."""

import zlib
from dataclasses import dataclass, field
from typing import Any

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
class Figures:
    """Those of everyone, or of one player."""

    games: dict[str, dict[str, Standing]] = field(default_factory=dict)
    """By game, or `<game>/<kind apart>`, then by level."""
    feats: dict[str, dict[str, int]] = field(default_factory=dict)
    """By game and name, the best number."""
    times: dict[str, dict[str, int]] = field(default_factory=dict)
    """By game and name, how many games had that feat."""

    def __post_init__(self) -> None:
        stored: dict[str, dict[str, Any]] = self.games
        for levels in stored.values():
            levels.update({level: Standing(**standing) for level, standing in levels.items()})

    def standings(self, game: str, apart: str = "") -> dict[str, Standing]:
        return self.games.get(_heading(game, apart), {})

    def feats_in(self, game: str, family: str) -> dict[str, int]:
        """By what follows the family in their names."""
        named = ((*name.partition("/"), best) for name, best in self.feats.get(game, {}).items())
        return {name: best for of, _, name, best in named if of == family}

    def credit(self, game: str, result: Result, *, fair: bool) -> None:
        if fair:
            levels = self.games.setdefault(_heading(game, result.apart), {})
            levels.setdefault(result.level, Standing()).count(result)
        for name, number in result.feats.items():
            feats, times = self.feats.setdefault(game, {}), self.times.setdefault(game, {})
            feats[name], times[name] = max(number, feats.get(name, number)), times.get(name, 0) + 1


def _heading(game: str, apart: str) -> str:
    return f"{game}/{apart}" if apart else game


@dataclass
class Tally(Figures):
    players: dict[str, Figures] = field(default_factory=dict)
    dailies: dict[str, dict[str, str]] = field(default_factory=dict)
    """By game and day, the key of the try that counts."""
    late: dict[str, list[str]] = field(default_factory=dict)
    """By game, those of the days whose try began after its day."""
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
        return cls(**fields | {"players": {name: Figures(**own) for name, own in fields["players"].items()}})

    def of(self, name: str) -> Figures:
        return self.players.get(name) or Figures()

    def count(self, line: Line) -> None:
        if line.result is None:
            self.unfinished[line.key] = [line.deal, line.game, line.daily]
            return
        self.last = line.order
        self.firsts.setdefault(line.deal, zlib.crc32(line.order.encode()))
        fair = not self.marks_of(line)
        self.credit(line.game, line.result, fair=fair)
        for name in dict.fromkeys(filter(None, line.names)):
            self.players.setdefault(name, Figures()).credit(line.game, line.result, fair=fair)
        if line.daily:
            tries = self.dailies if fair else self.other_tries
            first = tries.setdefault(line.game, {}).setdefault(line.daily, line.key) == line.key
            if fair and first and line.late:
                self.late.setdefault(line.game, []).append(line.daily)

    def marks_of(self, line: Line) -> list[str]:
        """Why a game does not count. Its notes can't know of a try that was made on another phone."""
        repeat = self.firsts.get(line.deal) not in (None, zlib.crc32(line.order.encode()))
        return ["again"] * (repeat and not {"again", "answer"} & set(line.marks)) + line.marks

    def has_met(self, deal: str) -> bool:
        return deal in self.firsts or any(deal == other for other, _, _ in self.unfinished.values())

    def daily_set_aside(self, game: str, day: str) -> str | None:
        return min((key for key, about in self.unfinished.items() if about[1:] == [game, day]), default=None)

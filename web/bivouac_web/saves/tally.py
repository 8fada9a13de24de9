"""Wins, best scores and streaks, by title and level."""

import json
from dataclasses import asdict, dataclass, field

from ..title import Result

RECENT = 20


@dataclass
class Standing:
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


class Tally:
    def __init__(self) -> None:
        self.games: dict[str, dict[str, Standing]] = {}

    def count(self, game: str, result: Result) -> None:
        self.games.setdefault(game, {}).setdefault(result.level, Standing()).count(result)

    def text(self) -> str:
        return json.dumps(self.games, default=asdict)

    @staticmethod
    def read(text: str | None) -> "Tally | None":
        """`None` if it is missing or damaged: it can always be counted again."""
        tally = Tally()
        try:
            for game, levels in json.loads(text or "").items():
                tally.games[game] = {level: Standing(**fields) for level, fields in levels.items()}
        except (ValueError, TypeError, AttributeError):
            return None
        return tally

"""The logbook's figures: what comes of counting its lines in the order in which their games finished."""

from dataclasses import dataclass, field, fields
from typing import Any, Self

from .filing import digest
from .lines import Line, Result, sealed, unsealed

RECENT = 10
PAGE = 15
RECOUNT = {"tally": "", "overview": ""}
"""The writes that have every line counted afresh."""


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
    """By game, or `<game>/<kind apart>`, then by level, or `<level>/<role>`."""
    feats: dict[str, dict[str, int]] = field(default_factory=dict)
    """By game and name, the best number."""
    times: dict[str, dict[str, int]] = field(default_factory=dict)
    """By game and name, how many games had that feat."""
    finished: int = 0
    """Whether they count or not."""
    latest: list[str] = field(default_factory=list)
    """The keys of a page of those games, and of one more. Last first."""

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

    def credit(self, line: Line, result: Result, *, fair: bool) -> None:
        game = line.game
        self.finished += 1
        self.latest = sorted([line.key, *self.latest], reverse=True)[: PAGE + 1]
        if fair:
            levels = self.games.setdefault(_heading(game, result.apart), {})
            levels.setdefault(_heading(result.level, result.role), Standing()).count(result)
        for name, number in result.feats.items():
            feats, times = self.feats.setdefault(game, {}), self.times.setdefault(game, {})
            feats[name], times[name] = max(number, feats.get(name, number)), times.get(name, 0) + 1


def _heading(name: str, narrower: str) -> str:
    return f"{name}/{narrower}" if narrower else name


@dataclass
class Overview(Figures):
    """What the logbook's first pages show of the tally. Stored by itself, it does not grow with the years."""

    players: dict[str, Figures] = field(default_factory=dict)
    repeats: list[str] = field(default_factory=list)
    """The keys of second tries whose notes can't know it, since the first was made on another phone."""
    days_digest: str = ""
    """It changes with what the whole tally says of the daily challenges."""

    @classmethod
    def read(cls, text: str | None) -> Self | None:
        if (data := unsealed(text)) is None:
            return None
        return cls(**data | {"players": {name: Figures(**own) for name, own in data["players"].items()}})

    def of(self, name: str) -> Figures:
        return self.players.get(name) or Figures()

    def marks_of(self, line: Line) -> list[str]:
        """Why a game does not count."""
        return ["again"] * (line.key in self.repeats) + line.marks


@dataclass
class Tally(Overview):
    dailies: dict[str, dict[str, str]] = field(default_factory=dict)
    """By game and day, the key of the try that counts."""
    late: dict[str, list[str]] = field(default_factory=dict)
    """By game, those of the days whose try began after its day."""
    deals: dict[str, int] = field(default_factory=dict)
    """How many games were finished on each."""
    unfinished: dict[str, list[str]] = field(default_factory=dict)
    """By key: the deal, the game, and the day if it is a daily challenge."""
    other_tries: dict[str, dict[str, str]] = field(default_factory=dict)
    """As `dailies`, for the first try that does not count."""
    last: str = ""

    def stored(self) -> dict[str, str]:
        set_aside = sorted(about for about in self.unfinished.values() if about[2])
        self.days_digest = digest(self.dailies, self.late, self.other_tries, set_aside)
        overview = {part.name: getattr(self, part.name) for part in fields(Overview)}
        first_pages = {key for figures in (self, *self.players.values()) for key in figures.latest}
        overview["repeats"] = [key for key in self.repeats if key in first_pages]
        return {"tally": sealed(self), "overview": sealed(overview)}

    def count(self, line: Line) -> None:
        if line.result is None:
            self.unfinished[line.key] = [line.deal, line.game, line.daily]
            return
        self.last = line.order
        self.deals[line.deal] = tries = self.deals.get(line.deal, 0) + 1
        if tries > 1 and not {"again", "answer"} & set(line.marks):
            self.repeats.append(line.key)
        fair = tries == 1 and not line.marks
        self.credit(line, line.result, fair=fair)
        for name in line.players:
            if name not in self.players:
                self.players[name] = Figures()
            self.players[name].credit(line, line.part_of(name), fair=fair)
        if line.daily:
            days = self.dailies if fair else self.other_tries
            first = days.setdefault(line.game, {}).setdefault(line.daily, line.key) == line.key
            if fair and first and line.late:
                self.late.setdefault(line.game, []).append(line.daily)

    def has_met(self, deal: str) -> bool:
        return deal in self.deals or any(deal == other for other, _, _ in self.unfinished.values())

    def daily_set_aside(self, game: str, day: str) -> str | None:
        return min((key for key, about in self.unfinished.items() if about[1:] == [game, day]), default=None)

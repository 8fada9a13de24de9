"""The logbook's figures: what comes of counting its lines in the order in which their games finished.

Two runs of lines can be counted apart and then added, so a change to one game recounts only its own run.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self

from .camp import earned_by
from .filing import digest
from .lines import Line, Result, sealed, unsealed
from .players import name_key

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
    first_streak: int = 0
    """The wins before the first loss."""
    streak: int = 0
    best_streak: int = 0
    recent: list[tuple[bool | None, int | None]] = field(default_factory=list)

    def count(self, result: Result) -> None:
        won, decided = int(bool(result.won)), int(result.won is not None)
        self.add(Standing(1, decided, won, result.score, won, won, won, [(result.won, result.score)]))

    def add(self, later: "Standing") -> None:
        bridge = self.streak + later.first_streak
        self.best_streak = max(self.best_streak, later.best_streak, bridge)
        self.first_streak = bridge if self.won == self.decided else self.first_streak
        self.streak = bridge if later.won == later.decided else later.streak
        self.best = max((best for best in (self.best, later.best) if best is not None), default=None)
        self.recent = [(won, score) for won, score in (*self.recent, *later.recent)][-RECENT:]
        self.played += later.played
        self.decided += later.decided
        self.won += later.won


@dataclass
class Figures:
    """Those of everyone, or of one player."""

    games: dict[str, dict[str, Standing]] = field(default_factory=dict)
    """By game, or `<game>/<mode>`, then by level, or `<level>/<role>`."""
    feats: dict[str, dict[str, int]] = field(default_factory=dict)
    """By game and name, the best number."""
    times: dict[str, dict[str, int]] = field(default_factory=dict)
    """By game and name, how many games had that feat."""
    finished: int = 0
    won: int = 0
    """These two are of all games, whether they count or not."""
    latest: list[str] = field(default_factory=list)
    """The keys of a page of those games, and of one more. Last first."""

    def __post_init__(self) -> None:
        stored: dict[str, dict[str, Any]] = self.games
        for levels in stored.values():
            levels.update({level: Standing(**standing) for level, standing in levels.items()})

    def standings(self, game: str, mode: str = "") -> dict[str, Standing]:
        return self.games.get(_heading(game, mode), {})

    def feats_in(self, game: str, family: str) -> dict[str, int]:
        """By what follows the family in their names."""
        named = ((*name.partition("/"), best) for name, best in self.feats.get(game, {}).items())
        return {name: best for of, _, name, best in named if of == family}

    def credit(self, line: Line, result: Result, *, fair: bool) -> None:
        self._add_games(1, int(bool(result.won)), [line.key])
        if fair:
            self._standing(_heading(line.game, result.mode), _heading(result.level, result.role)).count(
                result
            )
        for name, number in result.feats.items():
            self._add_feat(line.game, name, number, 1)

    def add_figures(self, later: "Figures") -> None:
        self._add_games(later.finished, later.won, later.latest)
        for heading, levels in later.games.items():
            for level, standing in levels.items():
                self._standing(heading, level).add(standing)
        for game, feats in later.feats.items():
            for name, best in feats.items():
                self._add_feat(game, name, best, later.times[game][name])

    def _standing(self, heading: str, level: str) -> Standing:
        return self.games.setdefault(heading, {}).setdefault(level, Standing())

    def _add_games(self, finished: int, won: int, keys: list[str]) -> None:
        self.finished += finished
        self.won += won
        self.latest = sorted([*keys, *self.latest], reverse=True)[: PAGE + 1]

    def _add_feat(self, game: str, name: str, number: int, count: int) -> None:
        feats, times = self.feats.setdefault(game, {}), self.times.setdefault(game, {})
        feats[name], times[name] = max(number, feats.get(name, number)), times.get(name, 0) + count


def _heading(name: str, narrower: str) -> str:
    return f"{name}/{narrower}" if narrower else name


@dataclass
class Overview(Figures):
    """What most screens need of the tally. Stored by itself, it does not grow with the years."""

    players: dict[str, Figures] = field(default_factory=dict)
    """By the key of each one's name."""
    repeats: list[str] = field(default_factory=list)
    """The keys of second tries whose notes can't know it, since the first was made on another phone."""
    unfinished: dict[str, list[str]] = field(default_factory=dict)
    """By key: the deal, the game, and the day if it is a daily challenge."""
    camp: dict[str, tuple[int, list[str]]] = field(default_factory=dict)
    """By thing, in the order in which they were earned: when that was, and by whom."""
    days_digest: str = ""
    """It changes with what the whole tally says of the daily challenges."""

    @classmethod
    def read(cls, text: str | None) -> Self | None:
        if (data := unsealed(text)) is None:
            return None
        return cls(**data | {"players": {name: Figures(**own) for name, own in data["players"].items()}})

    def of(self, name: str) -> Figures:
        return self.players.get(name_key(name)) or Figures()

    def marks_of(self, line: Line) -> list[str]:
        """Why a game does not count."""
        return ["again"] * (line.key in self.repeats) + line.marks

    def daily_set_aside(self, game: str, day: str) -> str | None:
        return min((key for key, about in self.unfinished.items() if about[1:] == [game, day]), default=None)


@dataclass
class Tally(Overview):
    dailies: dict[str, dict[str, str]] = field(default_factory=dict)
    """By game and day, the key of the try that counts."""
    late: dict[str, list[str]] = field(default_factory=dict)
    """By game, those of the days whose try began after its day."""
    zones: dict[str, Sequence[int]] = field(default_factory=dict)
    """By day on time, the least and the most minutes east where it can have been played."""
    other_tries: dict[str, dict[str, str]] = field(default_factory=dict)
    """As `dailies`, for the first try that does not count."""
    last: str = ""
    """The order of the last line."""

    def stored(self) -> dict[str, str]:
        set_aside = sorted(about for about in self.unfinished.values() if about[2])
        self.days_digest = digest(self.zones, self.dailies, self.late, self.other_tries, set_aside)
        overview = {part.name: getattr(self, part.name) for part in fields(Overview)}
        first_pages = {key for figures in (self, *self.players.values()) for key in figures.latest}
        overview["repeats"] = [key for key in self.repeats if key in first_pages]
        return {"tally": sealed(self), "overview": sealed(overview)}

    def count(self, line: Line, *, first: bool = True) -> None:
        """A finished game, which may not be the `first` on its deal."""
        assert line.result
        self.last = line.order
        if not (first or {"again", "answer"} & set(line.marks)):
            self.repeats.append(line.key)
        fair = first and not line.marks
        self.credit(line, line.result, fair=fair)
        for name in line.players:
            self.players.setdefault(name_key(name), Figures()).credit(line, line.part_of(name), fair=fair)
        for thing in earned_by(line):
            self.camp.setdefault(thing, (line.finished, line.players))
        if line.daily and fair:
            self._add_zones({} if line.late else {line.daily: line.zones})
            self._add_daily(line.game, line.daily, line.key, line.late)
        elif line.daily:
            self.other_tries.setdefault(line.game, {}).setdefault(line.daily, line.key)

    def add(self, later: "Tally") -> None:
        self.add_figures(later)
        self.last = later.last or self.last
        self.repeats += later.repeats
        self._add_zones(later.zones)
        self.camp |= {
            thing: (moment, names) for thing, (moment, names) in later.camp.items() if thing not in self.camp
        }
        for name, figures in later.players.items():
            self.players.setdefault(name, Figures()).add_figures(figures)
        for game, days in later.dailies.items():
            for day, key in days.items():
                self._add_daily(game, day, key, day in later.late.get(game, ()))
        for game, days in later.other_tries.items():
            self.other_tries[game] = days | self.other_tries.get(game, {})

    def _add_zones(self, zones: Mapping[str, Sequence[int]]) -> None:
        """A day may have been played on both sides of a flight: the furthest east, and west, both stand."""
        for day, (least, most) in zones.items():
            before = self.zones.get(day, (least, most))
            self.zones[day] = max(least, before[0]), min(most, before[1])

    def _add_daily(self, game: str, day: str, key: str, late: bool) -> None:
        if self.dailies.setdefault(game, {}).setdefault(day, key) == key and late:
            self.late.setdefault(game, []).append(day)

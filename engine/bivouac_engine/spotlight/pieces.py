"""What comes in the box, and the numbers printed on it."""

from dataclasses import dataclass
from enum import StrEnum

ROUNDS = 5
MOST_PLAYERS = 5
FEWEST_COPIES, MOST_COPIES = 3, 12
DIAL = range(16)
MOST_STARS = 6
PAWN_START = 5
SPARE_TOKENS = 2
SAND_SECONDS = 60
SYMBOLS = ("square", "circle", "diamond", "triangle")
_RATING_WIDTH, _BEST_RATING = 3, 3


class Mode(StrEnum):
    COOP = "coop"
    VERSUS = "versus"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    VERY_HARD = "very-hard"

    @property
    def moon_extra(self) -> int:
        return {Level.HARD: 1, Level.VERY_HARD: 2}.get(self, 0)


class Face(StrEnum):
    ONE = "1"
    TWO = "2"
    WEAK = "weak"

    @property
    def moon_steps(self) -> int:
        return 0 if self is Face.WEAK else int(self)


DIE = (Face.ONE, Face.ONE, Face.TWO, Face.TWO, Face.WEAK, Face.WEAK)
VERSUS_LEVELS = (Level.EASY, Level.NORMAL)


@dataclass(frozen=True)
class Setup:
    mode: Mode
    players: int
    level: Level
    covered: str | None

    @property
    def tokens(self) -> int:
        return self.players + SPARE_TOKENS if self.mode is Mode.COOP else 0

    @property
    def extra_minute(self) -> bool:
        """A player may turn the sand timer once more."""
        return self.level is Level.EASY


@dataclass(frozen=True)
class Card:
    target: str
    counts: tuple[int, ...]
    """The copies in each quadrant, in the order of `SYMBOLS`."""

    def solution(self, covered: str | None) -> int:
        return sum(count for symbol, count in zip(SYMBOLS, self.counts, strict=True) if symbol != covered)


def stars(number: int) -> int:
    return min((number + 1) // 2, MOST_STARS)


def moon_symbols(solution: int) -> int:
    return stars(solution) - 1


def level_extra(level: Level, solution: int, face: Face) -> int:
    """Card and die are one advance, and the level adds to it only if the Moon moves at all."""
    return level.moon_extra if moon_symbols(solution) or face.moon_steps else 0


def moon_range(level: Level, solution: int) -> range:
    """How far the Moon may go this round, before the die is rolled."""
    steps = [moon_symbols(solution) + face.moon_steps + level_extra(level, solution, face) for face in Face]
    return range(min(steps), max(steps) + 1)


def pawn_steps(number: int, solution: int) -> int:
    return 0 if number > solution else stars(number) + (number == solution)


def rating(score: int) -> int:
    """The band of a winning score, from 0 to 3."""
    return min(score // _RATING_WIDTH, _BEST_RATING)

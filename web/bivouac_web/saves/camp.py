"""The things that the camp gains. Each is earned by one finished game, so all follow from the records."""

from collections.abc import Callable
from typing import NamedTuple

from .lines import Line, Result

_FULL_HAULS = {"normal": 3, "hard": 4}


class Thing(NamedTuple):
    """Its name is that of its picture, and of its strings `camp-<name>` and `camp-<name>-how`."""

    name: str
    game: str
    """Empty if any will do."""
    is_earned: Callable[[Line, Result], object]


def _won(*levels: str) -> Callable[[Line, Result], object]:
    return lambda _, result: result.won and not result.mode and (not levels or result.level in levels)


def _feat(name: str, at_least: int = 1) -> Callable[[Line, Result], object]:
    return lambda _, result: any(
        f"{feat}/".startswith(f"{name}/") and number >= at_least for feat, number in result.feats.items()
    )


def _played(_: Line, result: Result) -> bool:
    return not result.mode


def _versus(_: Line, result: Result) -> bool:
    return result.sides_differ


THINGS = (
    Thing("world-map", "landmarks", _played),
    Thing("flashlight", "spotlight", _played),
    Thing("coconut", "galerapagos", _played),
    Thing("hedgehog", "spotlight", _feat("stickers/hedgehog")),
    Thing("red-paper-lantern", "", lambda line, _: line.daily),
    Thing("backpack", "landmarks", _won()),
    Thing("crescent-moon", "spotlight", _won()),
    Thing("raft", "galerapagos", _won()),
    Thing("sailboat", "", _feat("stars")),
    Thing("teapot", "", lambda line, _: len(line.players) >= 2),
    Thing("baby-chick", "spotlight", _feat("stickers/baby-chick")),
    Thing(
        "chest",
        "landmarks",
        lambda _, result: not result.mode and result.score == _FULL_HAULS.get(result.level, -1),
    ),
    Thing("puzzle-piece", "galerapagos", _feat("solved")),
    Thing("crab", "spotlight", _feat("stickers/crab")),
    Thing("compass", "landmarks", lambda _, result: result.won and result.role == "scout"),
    Thing("hourglass-done", "spotlight", lambda _, result: result.mode == "watch"),
    Thing("fishing-pole", "galerapagos", _won("provisioned", "sheet")),
    Thing("monkey", "spotlight", _feat("stickers/monkey")),
    Thing("sports-medal", "", _feat("stars", 3)),
    Thing("trophy", "spotlight", _versus),
    Thing("snowman-without-snow", "spotlight", _feat("stickers/snowman")),
    Thing("triangular-flag", "landmarks", _versus),
    Thing("long-drum", "galerapagos", lambda _, result: result.won and "chief" in result.level + result.mode),
    Thing("telescope", "spotlight", lambda _, result: tuple(result.lead[:1]) == (5,)),
    Thing("guitar", "", lambda line, _: len(line.players) >= 4),
    Thing("love-letter", "landmarks", lambda line, _: line.by_message),
    Thing("gem-stone", "landmarks", _won("hard")),
    Thing("glowing-star", "spotlight", _won("hard", "very-hard")),
    Thing("palm-tree", "galerapagos", _won("sheet")),
    Thing("spiral-shell", "galerapagos", _feat("solved/5")),
)
"""The easiest first."""


def earned_by(line: Line) -> list[str]:
    if line.result is None or line.result.by_computer:
        return []
    return [
        name for name, game, is_earned in THINGS if game in ("", line.game) and is_earned(line, line.result)
    ]

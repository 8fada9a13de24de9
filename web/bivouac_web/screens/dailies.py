"""A daily challenge is made from its date alone, and so its date can be found from its code."""

from collections.abc import Mapping
from typing import NamedTuple

from bivouac_engine import DealCode
from bivouac_engine.codes import SEEDS
from bivouac_engine.deals import daily_seed

from ..kit.translator import LANGUAGES
from ..saves.days import day_after, is_day
from ..table.adapter import GameAdapter

_DAYS_SEARCHED = range(-1, 5 * 366)


class When(NamedTuple):
    """The end of an address: perhaps a day, and then perhaps the language of the sender's words."""

    day: str | None = None
    language: str | None = None

    @classmethod
    def read(cls, path: list[str]) -> "When | None":
        when = cls(*path[:2])
        known = when.language in (None, *LANGUAGES) and (when.day is None or is_day(when.day))
        return when if known and len(path) < 3 else None

    def __str__(self) -> str:
        return "".join(f"/{part}" for part in self if part)


class Challenge(NamedTuple):
    game: str
    day: str
    language: str | None = None
    """The language of its words, if it has any."""

    @property
    def route(self) -> str:
        return f"/{self.game}/daily{When(self.day, self.language)}"


def has_words(adapter: GameAdapter) -> bool:
    return adapter.daily("en")[0] != adapter.daily("fr")[0]


def daily_code(adapter: GameAdapter, day: str, language: str) -> DealCode:
    return DealCode.new(adapter.box.game, adapter.daily(language)[0], daily_seed(day))


def language_of(setup: Mapping[str, object], adapter: GameAdapter) -> str | None:
    """The first in which the challenge has this setup, if any."""
    setups = {
        language: DealCode.new(adapter.box.game, adapter.daily(language)[0], 0).setup
        for language in LANGUAGES
    }
    return next((language for language in setups if setups[language] == setup), None)


def challenge_of(code: DealCode, adapter: GameAdapter, today: str) -> Challenge | None:
    """The challenge that a code deals, if it is tomorrow's or one of the last few years'."""
    language = language_of(code.setup, adapter)
    for back in _DAYS_SEARCHED if language else ():
        day = day_after(today, -back)
        if daily_seed(day) % SEEDS == code.seed:
            return Challenge(code.game, day, language if has_words(adapter) else None)
    return None

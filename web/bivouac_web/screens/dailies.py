"""A daily challenge is made from its date alone, and so its date can be found from its code."""

from datetime import date, timedelta
from typing import NamedTuple

from bivouac_engine import DealCode
from bivouac_engine.codes import SEEDS
from bivouac_engine.deals import daily_seed

from ..kit.translator import LANGUAGES
from ..table.customs import Customs

_DAYS_SEARCHED = range(-366, 5 * 366)


class Challenge(NamedTuple):
    game: str
    day: str
    language: str | None = None
    """The language of its words, if it has any."""

    @property
    def route(self) -> str:
        return "/".join(filter(None, [f"/{self.game}/daily", self.day, self.language]))


def has_words(customs: Customs) -> bool:
    return customs.daily("en")[0] != customs.daily("fr")[0]


def daily_code(customs: Customs, day: str, language: str) -> DealCode:
    return DealCode.new(customs.box.game, customs.daily(language)[0], daily_seed(day))


def challenge_of(code: DealCode, customs: Customs, around: str) -> Challenge | None:
    """The challenge that a code deals, if it is within some years of that day."""
    setups = {language: daily_code(customs, around, language).setup for language in LANGUAGES}
    language = next((language for language in setups if setups[language] == code.setup), None)
    for back in _DAYS_SEARCHED if language else ():
        day = (date.fromisoformat(around) - timedelta(back)).isoformat()
        if daily_seed(day) % SEEDS == code.seed:
            return Challenge(code.game, day, language if has_words(customs) else None)
    return None

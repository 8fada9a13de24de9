"""The words that a map starts with.

Deal codes pick from these lists by position: add words only under a new version of the generator.
"""

from functools import cache
from importlib import import_module
from itertools import permutations

from ...chance import Chance
from ..layout import STARTING_WORDS


def realms(language: str) -> list[list[str]]:
    """A language's words, in groups that have little to do with one another."""
    return [realm.split() for realm in import_module(f"{__name__}.{language}").REALMS]


def starting_words(language: str) -> list[str]:
    return [word for realm in realms(language) for word in realm]


@cache
def _related(language: str) -> dict[str, list[str]]:
    entries = (entry.split(":") for entry in import_module(f"{__name__}.{language}").RELATED.split(";"))
    return {word.strip(): others.split() for word, others in entries}


def draw_words(language: str, chance: Chance) -> list[str]:
    related = _related(language)
    while True:
        words = [chance.pick(realm) for realm in chance.sample(realms(language), STARTING_WORDS)]
        if not any(other in related.get(word, ()) for word, other in permutations(words, 2)):
            return words

"""The computer as the scout: it says the word whose likely readings do the party most good."""

from itertools import chain

from ...work import Work
from ..aids import NO_AIDS, Aids
from ..hexes import Hex
from ..state import Table, View
from .bold import BoldScout
from .gentle import GentleScout
from .lexicon import Lexicon
from .party import rounded
from .search import Advice, is_firm
from .shortlist import allowed

__all__ = ["Advice", "advising", "played_on"]


def advising(lexicon: Lexicon, view: View, count: int = 1, aids: Aids = NO_AIDS) -> Work[tuple[Advice, ...]]:
    """The best clues for the scout whose turn it is, best first."""
    scout = (BoldScout if aids.bold else GentleScout)(lexicon, view, aids)
    ideas = yield from scout.ideas()
    # Should the rules forbid every word that fits, any word is better than silence.
    blind = (Advice(word, scout.stakes[scout.aims[0]].hex, ()) for word in lexicon.sayable)
    advice: list[Advice] = []
    for one in chain(ideas, blind):
        if allowed(lexicon, one.clue, (*scout.shore.words, *(given.clue for given in advice))):
            advice.append(one)
            if len(advice) == count:
                break
        yield
    return tuple(advice)


def played_on(
    lexicon: Lexicon, table: Table, clue: str, hex: Hex, count: int | None, aids: Aids
) -> tuple[str, ...]:
    """The words beside a person's mark that their clue plays on, judged as the computer's own clues are.

    `count` is how many they said. Under strict footing, a smaller number is how a person lends a hand.
    """
    words = sorted(
        (mark.word for mark in table.touching(hex)), key=lambda word: -rounded(lexicon.tie(clue, word))
    )
    if count or aids.bold:
        return tuple(words[: count or None])
    return tuple([word for word in words if is_firm(lexicon, clue, word)] or words[:1])

"""The few words worth weighing as clues, picked from the thousands by a quick guess at their ties."""

from collections.abc import Callable, Sequence
from itertools import combinations

from ...work import Work
from .lexicon import Lexicon
from .party import Ranks, Shore, rounded

PLAIN_TIE = 8.5
"""From here, a tie is plain to anyone. Below it, a party may see nothing, and guess."""

_FOR_ONE, _FOR_TWO = 10, 8
_RIVAL = 2.0
"""How much more a tie to another landmark weighs than one to those aimed at."""
_LISTED = 12.0
"""The guess at a tie is the closeness, plus up to this for a word in the circle."""
_FAINT, _NEAR = 2.0, 5.0
_MURK = 0.2
"""The risk that a party makes nothing of the last sayable word. A lexicon lists the clearest first."""


def clarity(lexicon: Lexicon, entry: int) -> float:
    return 1 - _MURK * entry / len(lexicon.sayable)


def allowed(lexicon: Lexicon, clue: str, words: Sequence[str]) -> bool:
    """Stricter than the table's warning, since nobody can argue with the computer."""
    entries = set(lexicon.entries(clue))
    is_a_form = any(entries.intersection(lexicon.entries(word)) for word in words)
    return not is_a_form and lexicon.relative(clue, words, strictly=True) is None


class Shortlist:
    """Clear words that the rules allow, near the words aimed at and far from the others."""

    def __init__(self, lexicon: Lexicon, shore: Shore) -> None:
        self._lexicon, self._shore = lexicon, shore
        self._guesses: dict[int, dict[int, float]] = {}
        """For each landmark in play, the sayable words that have even a faint tie to it."""

    def preparing(self) -> Work[None]:
        for rank in self._shore.in_play:
            word = self._shore.words[rank]
            guesses = self._lexicon.closeness_of_sayable(word)
            for entry, weight in self._lexicon.circle(word).items():
                guesses[entry] += _LISTED * weight
            self._guesses[rank] = {entry: guess for entry, guess in enumerate(guesses) if guess >= _FAINT}
            yield

    def for_one(self, aim: Ranks) -> Work[list[int]]:
        near = {entry for rank in aim for entry, guess in self._guesses[rank].items() if guess >= _NEAR}
        return (yield from self._best(near, aim, lambda fits: fits[0], _FOR_ONE))

    def for_two(self, aim: Ranks) -> Work[list[int]]:
        pairs = combinations([self._guesses[rank].keys() for rank in aim], 2)
        between = {entry for one, other in pairs for entry in one & other}
        return (yield from self._best(between, aim, lambda fits: sum(fits) + fits[1] - fits[0] / 2, _FOR_TWO))

    def _best(
        self, entries: set[int], aim: Ranks, fit: Callable[[list[float]], float], count: int
    ) -> Work[list[int]]:
        """`fit` rates a word's ties to those aimed at, strongest first."""
        lexicon, aimed = self._lexicon, [self._guesses[rank] for rank in aim]
        others = [guesses for rank, guesses in self._guesses.items() if rank not in aim]

        def promise(entry: int) -> tuple[float, int]:
            fits = sorted([min(guesses.get(entry, 0), PLAIN_TIE) for guesses in aimed], reverse=True)
            rival = max([_FAINT, *[guesses.get(entry, 0) for guesses in others]])
            return -rounded(fit(fits) - _RIVAL * rival + PLAIN_TIE * clarity(lexicon, entry)), entry

        best = []
        for entry in sorted(entries, key=promise):
            yield
            if allowed(lexicon, lexicon.sayable[entry], self._shore.words):
                best.append(entry)
                if len(best) == count:
                    break
        return best

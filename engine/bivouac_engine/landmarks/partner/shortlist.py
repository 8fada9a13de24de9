"""The few words worth weighing as clues, picked from the thousands by a quick guess at their ties."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations

from ...work import Work
from .lexicon import Lexicon
from .party import Ranks, Shore, rounded

PLAIN_TIE = 8.5
"""From here, a tie is plain to anyone. Below it, a party may see nothing, and guess."""

_FOR_ONE, _FOR_TWO, _FOR_ALL = 10, 8, 20
_RIVAL = 2.0
"""How much more a tie to another landmark weighs than one to those aimed at."""
_LISTED = 12.0
"""The guess at a tie is the closeness, plus up to this for a word in the circle."""
_FAINT, _NEAR = 2.0, 5.0
_MURK = 0.2
"""The risk that a party makes nothing of the last sayable word. A lexicon lists the clearest first."""

Fit = Callable[[list[float]], float]
"""It rates a word's ties to those aimed at, strongest first."""


def clarity(lexicon: Lexicon, entry: int) -> float:
    return 1 - _MURK * entry / len(lexicon.sayable)


def allowed(lexicon: Lexicon, clue: str, words: Sequence[str]) -> bool:
    """Stricter than the table's warning, since nobody can argue with the computer."""
    return not any(lexicon.too_alike(clue, word) for word in words)


@lru_cache(maxsize=48)
def _guessed_ties(lexicon: Lexicon, word: str) -> dict[int, float]:
    """The sayable words that have even a faint tie to a word. Kept, as it stays on the island all game."""
    guesses = lexicon.closeness_of_sayable(word)
    for entry, weight in lexicon.circle(word).items():
        guesses[entry] += _LISTED * weight
    return {entry: guess for entry, guess in enumerate(guesses) if guess >= _FAINT}


class Shortlist:
    """Clear words that the rules allow, near the words aimed at and far from the others."""

    def __init__(self, lexicon: Lexicon, shore: Shore) -> None:
        self._lexicon, self._shore = lexicon, shore
        self._guesses: dict[int, dict[int, float]] = {}
        """For each landmark in play."""

    def preparing(self) -> Work[None]:
        for rank in self._shore.in_play:
            self._guesses[rank] = _guessed_ties(self._lexicon, self._shore.words[rank])
            yield

    def for_one(self, aim: Ranks) -> Work[list[int]]:
        return (yield from self._best(self._near(aim), aim, lambda fits: fits[0], _FOR_ONE))

    def for_two(self, aim: Ranks) -> Work[list[int]]:
        pairs = combinations([self._guesses[rank].keys() for rank in aim], 2)
        between = {entry for one, other in pairs for entry in one & other}
        return (yield from self._best(between, aim, lambda fits: sum(fits) + fits[1] - fits[0] / 2, _FOR_TWO))

    def for_all(self, aim: Ranks) -> list[int]:
        """Some may be against the rules: few will suit all the words, and that is quicker to tell."""
        if len(aim) == 1:
            return self._promising(self._near(aim), aim, lambda fits: fits[0])[:_FOR_ALL]
        shared = set(self._guesses[aim[0]]).intersection(*(self._guesses[rank] for rank in aim[1:]))
        return self._promising(shared, aim, lambda fits: sum(fits) / 2 + 2 * fits[-1])[:_FOR_ALL]

    def _near(self, aim: Ranks) -> set[int]:
        return {entry for rank in aim for entry, guess in self._guesses[rank].items() if guess >= _NEAR}

    def _best(self, entries: set[int], aim: Ranks, fit: Fit, count: int) -> Work[list[int]]:
        best = []
        for entry in self._promising(entries, aim, fit):
            yield
            if allowed(self._lexicon, self._lexicon.sayable[entry], self._shore.words):
                best.append(entry)
                if len(best) == count:
                    break
        return best

    def _promising(self, entries: set[int], aim: Ranks, fit: Fit) -> list[int]:
        lexicon, aimed = self._lexicon, [self._guesses[rank] for rank in aim]
        others = [guesses for rank, guesses in self._guesses.items() if rank not in aim]

        def promise(entry: int) -> tuple[float, int]:
            fits = sorted([min(guesses.get(entry, 0), PLAIN_TIE) for guesses in aimed], reverse=True)
            rival = max([_FAINT, *[guesses.get(entry, 0) for guesses in others]])
            return -rounded(fit(fits) - _RIVAL * rival + PLAIN_TIE * clarity(lexicon, entry)), entry

        return sorted(entries, key=promise)

"""What may be said against a clue that the rules allow."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache

from bivouac_engine.landmarks.roots import Closeness, hangs_on_meaning, looks_like_a_phrase, shared_root
from bivouac_engine.landmarks.state import View

from ..screen import Screen
from .computer import Computer, NoLexicon

# On a first visit the lexicon may still be on its way, and a clue must not wait for the network.
_PATIENCE_SECONDS = 2


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    if language == "fr":
        from snowballstemmer.french_stemmer import FrenchStemmer as Stemmer
    else:
        from snowballstemmer.english_stemmer import EnglishStemmer as Stemmer
    stem: Callable[[str], str] = Stemmer().stemWord
    return stem


class Referee:
    """It opens the lexicon only for a clue that is spelt like a word on the island."""

    def __init__(self, screen: Screen, computer: Computer, language: str) -> None:
        self._screen = screen
        self._computer = computer
        self._language = language
        self._closeness: Closeness | None = None
        self._opening: asyncio.Task[None] | None = None

    def read_ahead(self, draft: str, view: View) -> None:
        """Roots and meanings are remembered, so the tap that gives this clue will not have to find them."""
        self._open_if_needed(draft, view)
        self._relative(draft, view)

    async def doubt_about(self, clue: str, view: View) -> str | None:
        """A warning that the scout may overrule."""
        if self._open_if_needed(clue, view) and self._opening and not self._opening.done():
            await asyncio.wait([self._opening], timeout=_PATIENCE_SECONDS)
        say = self._screen.say
        if relative := self._relative(clue, view):
            return say("doubt-root", clue=clue, word=relative)
        return say("doubt-phrase", clue=clue) if looks_like_a_phrase(clue, self._language) else None

    def _relative(self, clue: str, view: View) -> str | None:
        return shared_root(
            clue, view.words.values(), self._language, _stemmer(self._language), self._closeness
        )

    def _open_if_needed(self, clue: str, view: View) -> bool:
        needed = hangs_on_meaning(clue, view.words.values(), self._language, _stemmer(self._language))
        if needed and not self._opening:
            self._opening = self._screen.spawn(self._open())
        return needed

    async def _open(self) -> None:
        with suppress(NoLexicon):
            self._closeness = lru_cache(maxsize=32)((await self._computer.lexicon()).closeness_if_known)

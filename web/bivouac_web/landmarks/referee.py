"""What may be said against a clue that the rules allow."""

import asyncio
from contextlib import suppress

from bivouac_engine.landmarks.roots import Closeness, hangs_on_meaning, looks_like_a_phrase, shared_root
from bivouac_engine.landmarks.state import View

from ..screens.screen import Screen
from .computer import Computer, NoLexicon, stemmer

# On a first visit the lexicon may still be on its way, and a clue must not wait for the network.
_PATIENCE_SECONDS = 2


class Referee:
    """It opens the lexicon only for a clue that is spelt like a word on the island."""

    def __init__(self, screen: Screen, computer: Computer) -> None:
        self._screen, self._computer, self._language = screen, computer, computer.language
        self._closeness: Closeness | None = None
        self._opening: asyncio.Task[None] | None = None

    def open_for(self, clue: str, view: View) -> bool:
        """Start on the lexicon, if this clue needs it."""
        needed = hangs_on_meaning(clue, view.words.values(), self._language, stemmer(self._language))
        if needed and not self._opening:
            self._opening = self._screen.spawn(self._open())
        return needed

    async def doubt_about(self, clue: str, view: View) -> str | None:
        """A warning that the scout may overrule."""
        if self.open_for(clue, view) and self._opening and not self._opening.done():
            await asyncio.wait([self._opening], timeout=_PATIENCE_SECONDS)
        say, language = self._screen.say, self._language
        if relative := shared_root(clue, view.words.values(), language, stemmer(language), self._closeness):
            return say("doubt-root", clue=clue, word=relative)
        return say("doubt-phrase", clue=clue) if looks_like_a_phrase(clue, language) else None

    async def _open(self) -> None:
        with suppress(NoLexicon):
            self._closeness = (await self._computer.lexicon()).closeness_if_known

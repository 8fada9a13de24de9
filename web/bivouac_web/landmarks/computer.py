"""The computer partner at the table. Neither it nor its lexicon is loaded until it is needed."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, ClassVar

from bivouac_engine import Refusal
from bivouac_engine.landmarks.state import View

from ..device import FetchError
from .thoughts import Thought

if TYPE_CHECKING:
    from bivouac_engine.landmarks.partner.lexicon import Lexicon

    from ..app import App


class NoLexicon(Refusal):
    """The lexicon is missing or damaged."""


class Computer:
    _loaded: ClassVar[dict[str, Lexicon]] = {}
    """The latest language alone, to spare memory."""

    def __init__(self, app: App, language: str) -> None:
        self._app = app
        self._language = language
        self._loading = asyncio.Lock()

    async def lexicon(self) -> Lexicon:
        """Raises `NoLexicon`."""
        async with self._loading:
            return await self._loaded_once()

    async def _loaded_once(self) -> Lexicon:
        if self._language not in self._loaded:
            from bivouac_engine.landmarks.partner.lexicon import BadLexicon, reading

            try:
                data = await self._app.device.fetch(f"lexicon/{self._language}.lex")
                lexicon = await self._app.work(reading(data))
            except FetchError:
                raise NoLexicon("lexicon-missing") from None
            except BadLexicon:
                raise NoLexicon("lexicon-damaged") from None
            self._loaded.clear()
            self._loaded[self._language] = lexicon
        return self._loaded[self._language]

    async def knows(self, word: str) -> bool:
        return (await self.lexicon()).knows(word)

    async def spellings(self, word: str) -> tuple[str, ...]:
        from bivouac_engine.landmarks.partner.spelling import close_spellings

        return await self._app.work(close_spellings(await self.lexicon(), word))

    async def clues(self, view: View, count: int) -> dict[str, Thought]:
        """The best first, each with what it means."""
        from bivouac_engine.landmarks.partner.scout import advising

        advice = await self._app.work(advising(await self.lexicon(), view, count))
        return {one.clue: Thought(one.hex, one.about) for one in advice}

    async def place(self, view: View) -> Thought:
        from bivouac_engine.landmarks.partner.party import placing

        placement = await self._app.work(placing(await self.lexicon(), view))
        return Thought(placement.hex, placement.because, placement.sure)

"""The computer partner at the table. Neither it nor its lexicon is loaded until it is needed."""

import asyncio
from typing import TYPE_CHECKING, ClassVar

from bivouac_engine import Refusal
from bivouac_engine.game import JsonObject
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import View

from ..device import Device, FetchError
from ..kit.slices import in_slices
from .notes import IslandNotes, Thought

if TYPE_CHECKING:
    from bivouac_engine.landmarks.partner.lexicon import Lexicon


class NoLexicon(Refusal):
    """The lexicon is missing or damaged."""


class Computer:
    _loaded: ClassVar[dict[str, "Lexicon"]] = {}
    """The latest language alone, to spare memory."""
    _loading: ClassVar[asyncio.Lock] = asyncio.Lock()

    def __init__(self, device: Device, language: str) -> None:
        self._device = device
        self.language = language

    @property
    def ready(self) -> bool:
        return self.language in self._loaded

    async def lexicon(self) -> "Lexicon":
        """Raises `NoLexicon`."""
        from bivouac_engine.landmarks.partner.lexicon import BadLexicon, reading

        async with self._loading:
            if not self.ready:
                try:
                    lexicon = await in_slices(
                        reading(await self._device.fetch(f"lexicon/{self.language}.lex"))
                    )
                except FetchError:
                    raise NoLexicon("lexicon-missing") from None
                except BadLexicon:
                    raise NoLexicon("lexicon-damaged") from None
                self._loaded.clear()
                self._loaded[self.language] = lexicon
            return self._loaded[self.language]

    async def knows(self, word: str) -> bool:
        return (await self.lexicon()).knows(word)

    async def spellings(self, word: str) -> tuple[str, ...]:
        from bivouac_engine.landmarks.partner.spelling import close_spellings

        return await in_slices(close_spellings(await self.lexicon(), word))

    async def clues(self, view: View, count: int) -> dict[str, Thought]:
        """The best first, each with what it means."""
        from bivouac_engine.landmarks.partner.scout import advising

        advice = await in_slices(advising(await self.lexicon(), view, count))
        return {one.clue: Thought(str(one.hex), one.about) for one in advice}

    async def place(self, view: View) -> Thought:
        from bivouac_engine.landmarks.partner.party import placing

        placement = await in_slices(placing(await self.lexicon(), view))
        return Thought(str(placement.hex), placement.because, placement.sure)

    async def move(self, view: View, notes: IslandNotes) -> tuple[str, JsonObject]:
        if view.clue is None:
            [(clue, thought)] = (await self.clues(view, 1)).items()
        else:
            thought = await self.place(view)
        number = 2 * (len(view.landmarks) - STARTING_WORDS) + (view.clue is not None)
        move = f"clue {clue}" if view.clue is None else f"place {thought.hex}"
        return move, {"thoughts": notes.thoughts | {str(number): thought}}

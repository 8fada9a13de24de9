"""The computer partner at the table. Neither it nor its lexicon is loaded until it is needed."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from bivouac_engine import Refusal
from bivouac_engine.game import JsonObject
from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.state import View

from ..device import Device, FetchError
from ..kit.slices import in_slices
from .aids import clue_notes, clue_number, intention, placing_move, told
from .notes import IslandNotes, Thought

if TYPE_CHECKING:
    from bivouac_engine.landmarks.partner.lexicon import Lexicon


class NoLexicon(Refusal):
    """The lexicon is missing or damaged."""


@cache
def stemmer(language: str) -> Callable[[str], str]:
    """Always the same function, since the engine remembers roots by it."""
    if language == "fr":
        from snowballstemmer.french_stemmer import FrenchStemmer as Stemmer
    else:
        from snowballstemmer.english_stemmer import EnglishStemmer as Stemmer
    stem: Callable[[str], str] = Stemmer().stemWord
    return stem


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
                    packed = await self._device.fetch(f"lexicon/{self.language}.lex")
                    lexicon = await in_slices(reading(packed, stemmer(self.language)))
                except FetchError:
                    raise NoLexicon("lexicon-missing") from None
                except BadLexicon:
                    raise NoLexicon("lexicon-damaged") from None
                self._loaded.clear()
                self._loaded[self.language] = lexicon
            return self._loaded[self.language]

    async def knows(self, word: str) -> bool:
        return (await self.lexicon()).knows(word)

    async def first_unknown(self, words: Iterable[str]) -> str | None:
        lexicon = await self.lexicon()
        return next((word for word in words if not lexicon.knows(word)), None)

    async def spellings(self, word: str, view: View) -> tuple[str, ...]:
        from bivouac_engine.landmarks.partner.spelling import close_spellings

        return await in_slices(close_spellings(await self.lexicon(), word, view.words.values()))

    async def clues(self, view: View, count: int, aids: Aids) -> dict[str, Thought]:
        """The best first, each with what it means."""
        from bivouac_engine.landmarks.partner.scout import advising

        advice = await in_slices(advising(await self.lexicon(), view, count, aids))
        return {one.clue: intention(view, one.hex, one.about, aids) for one in advice}

    async def place(self, view: View, count: int | None = None) -> Thought:
        from bivouac_engine.landmarks.partner.party import Confidence, placing

        hex, because, confidence, rivals = await in_slices(placing(await self.lexicon(), view, count))
        sure, guess = confidence is Confidence.SURE, confidence is Confidence.GUESS
        return Thought(str(hex), because, sure, guess, tuple(map(str, rivals)))

    async def played_on(
        self, view: View, clue: str, hex: Hex, count: int | None, aids: Aids
    ) -> tuple[str, ...]:
        """The words beside a person's mark that their clue plays on; none if the lexicon can't tell."""
        from bivouac_engine.landmarks.partner.scout import played_on

        with suppress(NoLexicon):
            return played_on(await self.lexicon(), view, clue, hex, count, aids)
        return ()

    async def move(self, view: View, notes: IslandNotes) -> tuple[str, JsonObject]:
        number = clue_number(view)
        if view.clue is None:
            [(clue, thought)] = (await self.clues(view, 1, notes.aids)).items()
            count = len(thought.words) if notes.aids.say_how_many else None
            move, more = f"clue {clue}", clue_notes(view, notes, None, count)
        else:
            # It has chosen before anything looks at the scout's mark.
            number, thought = number + 1, await self.place(view, told(view, notes))
            move, more = placing_move(view, notes, thought.at)
        return move, more | {"thoughts": notes.thoughts | {str(number): thought}}

"""What the computer had in mind at each of its moves. The notes keep it, so a review needs no lexicon."""

from typing import NamedTuple

from bivouac_engine import Record
from bivouac_engine.game import JsonObject
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex

from ..locales import Translator
from .wording import hex_name, quoted


class Thought(NamedTuple):
    hex: Hex
    words: tuple[str, ...]
    sure: bool = True

    def as_reason(self, clue: str, say: Translator) -> str:
        """Why the party placed the clue there."""
        if not self.words:
            return say("reason-none", clue=clue)
        return say("reason" if self.sure else "reason-unsure", clue=clue, words=quoted(self.words, say))

    def as_meaning(self, say: Translator, placed: Hex | None = None) -> str:
        """What the scout meant by its clue."""
        if placed == self.hex and self.words:
            return say("meant-right", words=quoted(self.words, say))
        return say(
            "meant" if self.words else "meant-blindly", hex=hex_name(self.hex), words=quoted(self.words, say)
        )


def thought_at(record: Record, move: int) -> Thought | None:
    """Moves count from 0."""
    match _all(record).get(str(move)):
        case {"hex": str(name), "words": [*words], "sure": bool(sure)} if name in HEX_NAMED:
            return Thought(HEX_NAMED[name], tuple(word for word in words if isinstance(word, str)), sure)
    return None


def with_thought(record: Record, thought: Thought) -> JsonObject:
    """The `thoughts` note, with one more for the move about to be made."""
    entry = {"hex": str(thought.hex), "words": list(thought.words), "sure": thought.sure}
    return _all(record) | {str(len(record.moves)): entry}


def _all(record: Record) -> JsonObject:
    thoughts = record.notes.get("thoughts")
    return thoughts if isinstance(thoughts, dict) else {}

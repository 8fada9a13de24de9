"""A deal as a record writes it: three starting words and a map."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..game import JsonObject
from ..refusals import BadRecord, IllegalMove
from .finds import CONTENTS, Find, Map, Mode
from .hexes import HEX_NAMED, NEIGHBOURS, Hex
from .text import checked_word

STARTING_WORDS = 3


class Layout(NamedTuple):
    words: Mapping[Hex, str]
    map: Map

    @classmethod
    def read(cls, deal: JsonObject, mode: Mode) -> "Layout":
        """Raises `BadRecord`."""
        words = _starting_words(_by_hex(deal, "words"))
        finds = _by_hex(deal, "map")
        if Counter(finds.values()) != Counter(CONTENTS[mode]) or finds.keys() & words.keys():
            raise BadRecord("landmarks-map")
        return cls(words, {hex: Find(find) for hex, find in finds.items()})

    def to_json(self) -> JsonObject:
        return {
            "words": {str(hex): word for hex, word in sorted(self.words.items())},
            "map": {str(hex): find.value for hex, find in sorted(self.map.items())},
        }

    def reworded(self, words: Sequence[str]) -> "Layout":
        """The same map under the players' own words, from west to east. Raises `IllegalMove`."""
        return Layout(dict(zip(sorted(self.words), checked_words(words), strict=True)), self.map)


def checked_words(words: Sequence[str]) -> list[str]:
    """Starting words obey the rules of clues. Raises `IllegalMove`."""
    checked: list[str] = []
    for word in words:
        checked.append(checked_word(word, checked))
    return checked


def _by_hex(deal: JsonObject, key: str) -> dict[Hex, str]:
    entries = deal.get(key)
    if not isinstance(entries, dict) or not all(
        name in HEX_NAMED and isinstance(text, str) for name, text in entries.items()
    ):
        raise BadRecord("record-field", key=key)
    return dict(sorted((HEX_NAMED[name], text) for name, text in entries.items()))


def _starting_words(words: dict[Hex, str]) -> dict[Hex, str]:
    joined = all(words.keys() & NEIGHBOURS[hex] for hex in words)
    if len(words) != STARTING_WORDS or not joined:
        raise BadRecord("landmarks-words")
    try:
        return dict(zip(words, checked_words(list(words.values())), strict=True))
    except IllegalMove:
        raise BadRecord("landmarks-words") from None

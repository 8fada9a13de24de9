"""What someone may have meant by a word that the partner does not know."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import islice

from ...work import Work
from ..text import LONGEST_WORD
from .lexicon import Lexicon
from .vocabulary import key_of, keys_of

_MOST = 3
_ALIKE = 0.72
_SLICE = 250


def close_spellings(lexicon: Lexicon, text: str, island: Iterable[str] = ()) -> Work[tuple[str, ...]]:
    """Up to three, likeliest first: family-safe words, which the `island`'s words allow without a warning."""
    typed = key_of(text[:LONGEST_WORD])
    matcher, found = SequenceMatcher(b=typed), []
    for entry, key in enumerate(keys_of(lexicon.sayable)):
        if entry % _SLICE == 0:
            yield
        if abs(len(key) - len(typed)) <= 2:
            matcher.set_seq1(key)
            # Swapped letters spoil the plain ratio, but not the quick one, which ignores their order.
            if (letters := matcher.quick_ratio()) >= _ALIKE and (order := matcher.ratio()) >= _ALIKE:
                found.append((-order - letters, key[0] != typed[0], entry))
    taken, spellings = tuple(island), (lexicon.sayable[entry] for *_, entry in sorted(found))
    return tuple(islice((word for word in spellings if not lexicon.relative(word, taken)), _MOST))

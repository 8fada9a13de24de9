"""What someone may have meant by a word that the partner does not know."""

from difflib import SequenceMatcher

from ...work import Work
from ..text import LONGEST_WORD
from .lexicon import Lexicon
from .vocabulary import key_of, keys_of

_MOST = 3
_ALIKE = 0.72
_SLICE = 250


def close_spellings(lexicon: Lexicon, text: str) -> Work[tuple[str, ...]]:
    """Up to three, likeliest first. The partner says them, so they come from its family-safe words."""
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
    return tuple(lexicon.sayable[entry] for *_, entry in sorted(found)[:_MOST])

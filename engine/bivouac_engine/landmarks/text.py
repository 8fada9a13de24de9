"""Words as people type them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ..record import BLANKS
from ..refusals import IllegalMove

LONGEST_WORD = 40

_APOSTROPHES = dict.fromkeys("’‘‛ʼʹ′`´＇", "'")
_LIGATURES = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
_PLAIN = str.maketrans({**_APOSTROPHES, **_LIGATURES, "−": " ", "⁃": " "})
# Some scripts, and emoji, are spelt with these invisible characters.
_JOINERS = "\u200c\u200d"
_UNSEEN = ("Cc", "Cf", "Cs")


def tidy(text: str) -> str:
    """The text as it is written on a tile: single spaces, and nothing invisible."""
    kept = (c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def fold(text: str) -> str:
    """What two spellings of one word share: no case, accents or ligatures, and spaces for hyphens."""
    if text.isascii() and text.isalnum():
        return text.lower()
    apart = unicodedata.normalize("NFKD", tidy(text).translate(_PLAIN)).casefold().translate(_PLAIN)
    letters = (" " if unicodedata.category(c) == "Pd" else c for c in apart if not _is_ornament(c))
    return " ".join("".join(letters).split())


# Each clue is checked against every word on the island.
_fold_again = lru_cache(maxsize=64)(fold)


def _is_ornament(character: str) -> bool:
    """Accents, but not the marks that are letters in their own right in Hindi or Japanese."""
    return "\u0300" <= character <= "\u036f" or "\ufe00" <= character <= "\ufe0f" or character in _JOINERS


def shared_start(one: str, other: str) -> int:
    """How many letters two words start with in common."""
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def checked_clue(text: str, island_words: Iterable[str]) -> str:
    """As `checked_word`, for a word that is being typed now: it must also have something to read.

    Replay does not ask this, since saved games hold clues that have not.
    """
    word = checked_word(text, island_words)
    signs = [sign for sign in word if sign not in BLANKS and unicodedata.category(sign)[0] not in "CMZ"]
    if not signs:
        raise IllegalMove("clue-empty")
    if not any(sign.isalnum() or unicodedata.category(sign) == "So" for sign in signs):
        raise IllegalMove("clue-punctuation")
    return word


def checked_word(text: str, island_words: Iterable[str]) -> str:
    """The word to write on a tile. Raises `IllegalMove` if the rules refuse it."""
    word = tidy(text)
    folded = fold(word)
    if not folded:
        raise IllegalMove("clue-empty")
    if len(word) > LONGEST_WORD:
        raise IllegalMove("clue-too-long", limit=LONGEST_WORD)
    for other in island_words:
        if _fold_again(other) == folded:
            raise IllegalMove("clue-on-island", word=other)
    return word

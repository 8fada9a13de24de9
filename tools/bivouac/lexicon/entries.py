"""What the vocabularies of both languages have in common."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.resources import files

from bivouac_engine.landmarks.starting_words import starting_words

SIZE = 35_000


@dataclass
class Entry:
    word: str
    """In lower case, with its accents."""
    frequency: float
    """On Zipf's scale: 3 is once in a million words, 4 ten times as often."""
    forms: set[str] = field(default_factory=set)
    """Inflections and other spellings."""
    circle: list[str] = field(default_factory=list)
    """The entries that the lists of associates link it to, strongest first."""


def word_list(name: str) -> list[str]:
    """One of the lists in `words/`: entries separated by commas or lines, and comments after `#`."""
    lines = (files(__package__) / "words" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines for part in line.partition("#")[0].split(",") if (word := part.strip())]


def required_words(language: str) -> set[str]:
    lists = (starting_words(language), word_list(f"{language}-sayable"), word_list(f"{language}-names"))
    return {word.partition("=")[0].lower() for words in lists for word in words}


def commonest(entries: Iterable[Entry], required: set[str]) -> list[Entry]:
    """The entries that fit in a lexicon, commonest first. A form goes to the first that claims it."""
    ranked = sorted(entries, key=lambda entry: (entry.word not in required, -entry.frequency, entry.word))
    kept = sorted(ranked[:SIZE], key=lambda entry: (-entry.frequency, entry.word))
    taken = {entry.word for entry in kept}
    for entry in kept:
        entry.forms -= taken
        taken |= entry.forms
    return kept

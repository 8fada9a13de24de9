"""The model-written lists: for each headword, what it calls to mind, strongest first.

`associates/` has common words, and `names/` what else a family knows: titles, heroes, brands, places, slang.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from pathlib import Path

from bivouac_engine.landmarks.partner.lexicon import weight_at
from bivouac_engine.landmarks.partner.lexicon_file import LARGEST_CIRCLE
from bivouac_engine.landmarks.partner.vocabulary import key_of

from .entries import Entry, required_words, word_list


def written_lists(language: str, folders: Sequence[str] = ("associates", "names")) -> dict[str, list[str]]:
    """A line reads `headword: associate, associate`. Comments follow `#`."""
    lists: dict[str, list[str]] = {}
    for folder in folders:
        for path in sorted((Path(__file__).parent / folder / language).glob("*.txt")):
            for line in path.read_text(encoding="utf-8").splitlines():
                head, _, rest = line.partition("#")[0].partition(":")
                if head.strip():
                    lists.setdefault(head.strip(), []).extend(filter(None, map(str.strip, rest.split(","))))
    return lists


def listed_words(language: str) -> list[str]:
    return sorted({word for head, words in written_lists(language).items() for word in (head, *words)})


def spellings(language: str) -> dict[str, str]:
    """Other ways to write a word, such as `ognon`, each with the lexicon's own."""
    pairs = (line.partition("=") for line in word_list(f"{language}-spellings"))
    return {other: own for other, _, own in pairs}


class _Index:
    """The entry that a listed word belongs to: as it is spelt, or failing that, whatever its accents."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        spellings = [(entry.word, place) for place, entry in enumerate(entries)]
        spellings += [(form, place) for place, entry in enumerate(entries) for form in sorted(entry.forms)]
        self._exact = dict(reversed(spellings))
        self._loose = {key_of(word): place for word, place in reversed(spellings)}

    def __contains__(self, word: str) -> bool:
        return key_of(word) in self._loose

    def __getitem__(self, word: str) -> int:
        return self._exact.get(word.lower(), self._loose[key_of(word)])


def with_listed(entries: Sequence[Entry], language: str) -> list[Entry]:
    """The entries, then the listed words that they lack: mostly names and compounds."""
    index, others = _Index(entries), spellings(language)
    lacking = {
        key_of(word): word for word in (*listed_words(language), *others.values()) if word not in index
    }
    # A name that is spelt like another word's form needs an entry too, or `Paris` would be a bet in French.
    heads = {key_of(entry.word) for entry in entries}
    lacking |= {
        key_of(name): name for name in written_lists(language, ["names"]) if key_of(name) not in heads
    }
    plain = (re.sub(r"[^\w '-]", "", word.lower().replace("æ", "ae")) for word in lacking.values())
    return _respelt([*entries, *(Entry(word, 2.0, {word + "s"}) for word in plain)], language)


def _respelt(entries: Sequence[Entry], language: str) -> list[Entry]:
    """Each other spelling becomes a form of its word, and loses any entry that the game can do without."""
    index, required, merged = _Index(entries), required_words(language), set()
    for other, own in spellings(language).items():
        entry, twin = entries[index[own]], entries[index[other]] if other in index else None
        if twin is None:
            entry.forms |= {other.lower(), f"{other.lower()}s"}
        elif twin is not entry and twin.word == other.lower() and twin.word not in required:
            entry.forms |= {twin.word, *twin.forms}
            merged.add(twin.word)
    return [entry for entry in entries if entry.word not in merged]


def described_names(entries: Sequence[Entry], language: str) -> dict[int, dict[int, float]]:
    """The place of each name, with the places of its associates and their weights."""
    index, lists = _Index(entries), written_lists(language, ["names"])
    return {
        index[name]: {index[word]: weight_at(4 * rank) for rank, word in enumerate(words)}
        for name, words in lists.items()
    }


def with_circles(entries: Sequence[Entry], language: str) -> list[Entry]:
    """A link counts both ways: `elf` has `Tolkien` in its list, and so is in his circle."""
    index = _Index(entries)
    strengths: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for headword, words in written_lists(language).items():
        head, *others = dict.fromkeys(index[word] for word in (headword, *words))
        for rank, other in enumerate(others):
            strengths[head][other] += weight_at(rank)
            strengths[other][head] += weight_at(rank)
    sayable, names = (
        {index[word] for word in word_list(f"{language}-sayable")},
        described_names(entries, language),
    )

    def circle(place: int) -> list[str]:
        # A name also keeps the unsayable words of its own list: `Pixar` has `Woody`.
        links = strengths[place]
        members = sorted(links.keys() & sayable | links.keys() & names.get(place, {}).keys())
        return [entries[other].word for other in nlargest(LARGEST_CIRCLE, members, key=links.__getitem__)]

    return [replace(entry, circle=circle(place)) for place, entry in enumerate(entries)]

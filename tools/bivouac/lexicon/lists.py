"""The model-written lists in `associates/`: for each headword, what it calls to mind, strongest first."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from pathlib import Path

from bivouac_engine.landmarks.partner.lexicon import weight_at
from bivouac_engine.landmarks.partner.lexicon_file import LARGEST_CIRCLE
from bivouac_engine.landmarks.partner.vocabulary import key_of

from .entries import Entry, word_list

_FOLDER = Path(__file__).parent / "associates"


def written_lists(language: str) -> dict[str, list[str]]:
    """A line reads `headword: associate, associate`. Comments follow `#`."""
    lists: dict[str, list[str]] = {}
    for path in sorted((_FOLDER / language).glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            head, _, rest = line.partition("#")[0].partition(":")
            if head.strip():
                lists.setdefault(head.strip(), []).extend(filter(None, map(str.strip, rest.split(","))))
    return lists


def listed_words(language: str) -> list[str]:
    return sorted({word for head, words in written_lists(language).items() for word in (head, *words)})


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
    index = _Index(entries)
    lacking = {key_of(word): word for word in listed_words(language) if word not in index}
    plain = (re.sub(r"[^\w '-]", "", word.lower().replace("æ", "ae")) for word in lacking.values())
    return [*entries, *(Entry(word, 2.0, {word + "s"}) for word in plain)]


def with_circles(entries: Sequence[Entry], language: str) -> list[Entry]:
    """A link counts both ways: `Tolkien` has no list, but is in those of `ring` and `elf`."""
    index = _Index(entries)
    strengths: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for headword, words in written_lists(language).items():
        head, *others = dict.fromkeys(index[word] for word in (headword, *words))
        for rank, other in enumerate(others):
            strengths[head][other] += weight_at(rank)
            strengths[other][head] += weight_at(rank)
    sayable = {index[word] for word in word_list(f"{language}-sayable")}

    def circle(links: dict[int, float]) -> list[str]:
        strongest = nlargest(LARGEST_CIRCLE, sorted(sayable & links.keys()), key=links.__getitem__)
        return [entries[other].word for other in strongest]

    return [replace(entry, circle=circle(strengths[place])) for place, entry in enumerate(entries)]

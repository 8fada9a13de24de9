"""What dictionaries say of each word: the other words that its definitions and relations mention."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from scipy.sparse import csr_matrix

from .english_words import DICTIONARIES
from .entries import Entry
from .freedict import articles
from .french_words import french_articles, spelt
from .models import Matrix
from .wordnet import read_wordnet

Mention = tuple[str, str, float]
"""A word, a word that it calls to mind, and how strongly, from 0 to 1."""

_RELATIONS = {"@": 0.8, "@i": 0.8, "!": 1.0, "+": 0.6, "&": 0.6, "=": 0.7, "\\": 0.7, ";c": 0.6, "*": 0.6}
_RELATIONS |= dict.fromkeys(("#p", "#m", "#s", "%p", "%m", "%s"), 0.7)
_LABEL = re.compile(r"\((fig|fam|par |vieil)[^)]*\)")
_TOO_COMMON = 5.75
"""On Zipf's scale. Above it, a word in a definition is mostly grammar."""


def places(entries: Sequence[Entry]) -> dict[str, int]:
    """The entry that each word or form belongs to."""
    found = {spelt(form): place for place, entry in enumerate(entries) for form in entry.forms}
    return found | {spelt(entry.word): place for place, entry in enumerate(entries)}


def graph(entries: Sequence[Entry], mentions: Iterable[Mention]) -> Matrix:
    """A sparse matrix: how strongly each entry mentions each other."""
    place_of = places(entries)
    heads = {spelt(entry.word) for entry in entries}
    strengths: dict[tuple[int, int], float] = defaultdict(float)
    for word, other, strength in mentions:
        if word in heads and other in place_of and (pair := (place_of[word], place_of[other]))[0] != pair[1]:
            strengths[pair] += (1 - strengths[pair]) * strength * (entries[pair[1]].frequency < _TOO_COMMON)
    rows, columns = np.array(list(strengths)).T
    return csr_matrix((list(strengths.values()), (rows, columns)), (len(entries),) * 2, dtype=np.float32)


def _defining(word: str, definition: str, strength: float) -> Iterator[Mention]:
    for place, other in enumerate(re.findall(r"[^\W\d]{3,}", spelt(definition))):
        yield word, other, strength * 0.75 / (1 + place / 25)


def wordnet_mentions(sources: Path) -> Iterator[Mention]:
    wordnet = read_wordnet(sources)
    likelihood = {(word, key): p for word, senses in wordnet.meanings.items() for key, p in senses}
    for (word, key), likely in likelihood.items():
        sense = wordnet.senses[key]
        yield from _defining(word, sense.definition, likely)
        related = [(other, _RELATIONS[sign]) for sign, other in sense.pointers if sign in _RELATIONS]
        for sign, parent in sense.pointers:
            if sign == "@":
                related += [(above, 0.4) for again, above in wordnet.senses[parent].pointers if again == "@"]
        for other_key, strength in ((key, 0.9), *related):
            for other in map(str.lower, wordnet.senses[other_key].words):
                yield word, other, likely * strength * likelihood.get((other, other_key), 0)


def english_wiktionary_mentions(sources: Path) -> Iterator[Mention]:
    for pair in DICTIONARIES:
        for article in articles(sources, pair):
            for rank, definition in enumerate(article.definitions):
                yield from _defining(article.word.lower(), definition, 0.6 / (1 + rank / 2))


def french_wiktionary_mentions(sources: Path) -> Iterator[Mention]:
    for word, found in french_articles(sources).items():
        # A sense that many dictionaries translate is a main one.
        counts = Counter(definition for article in found for definition in article.definitions)
        for definition, count in counts.items():
            likely = (count / max(counts.values())) ** 0.5
            yield from _defining(word, _LABEL.sub("", definition.lower()), likely)


def emoji_mentions(sources: Path, language: str) -> Iterator[Mention]:
    """Unicode's search words for each emoji: `sled` goes with `snow`."""
    path = sources / f"usr/share/unicode/cldr/common/annotations/{language}.xml"
    for annotation in ElementTree.parse(path).iter("annotation"):
        words = spelt(annotation.text or "").split(" | ")
        yield from ((word, other, 0.5) for word in words for other in words)

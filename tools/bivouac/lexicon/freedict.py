"""The FreeDict dictionaries that WikDict draws from Wiktionary, in their dictd layout."""

import gzip
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_HEAD = re.compile(r"(.+?)(?: /.*/)?(?: <(\w+)[^>]*>)?")
_NUMBER = re.compile(r"^ ?\d+\.(?: |$)| \d+\.$")
_BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_STRESS = "\u0301"


@dataclass(frozen=True)
class Article:
    word: str
    kind: str
    """`n`, `v`, `adj`, `pn` for a name, and so on."""
    translations: tuple[str, ...]
    definitions: tuple[str, ...]
    """In the language of `word`, main sense first."""


@cache
def articles(sources: Path, pair: str) -> tuple[Article, ...]:
    """Every article of one dictionary, such as `fra-deu`."""
    folder = sources / "usr/share/dictd"
    content = gzip.decompress((folder / f"freedict-{pair}.dict.dz").read_bytes())
    index = (folder / f"freedict-{pair}.index").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in index if not line.startswith("00"))
    spans = sorted({(_number(row[1]), _number(row[2])) for row in rows})
    return tuple(_article(content[start : start + size].decode()) for start, size in spans)


def _number(digits: str) -> int:
    return sum(_BASE_64.index(digit) << 6 * place for place, digit in enumerate(reversed(digits)))


def _article(text: str) -> Article:
    head, *lines = unicodedata.normalize("NFC", text).replace("’", "'").replace(_STRESS, "").splitlines()
    found = _HEAD.fullmatch(head)
    translations, definitions = [], []
    for place, line in enumerate(lines):
        bare = _NUMBER.sub("", line).strip()
        if place == 0 or re.match(r"\d+\. ", line):
            translations += bare.split(", ")
        elif bare:
            definitions.append(bare)
    word, kind = (found[1], found[2] or "") if found else (head, "")
    return Article(word, kind, tuple(translations), tuple(definitions))


def _pairs(sources: Path, pair: str, language: str) -> Iterator[tuple[str, str, float]]:
    for article in articles(sources, pair):
        for place, translation in enumerate(article.translations):
            words = (article.word, translation) if pair.startswith(language) else (translation, article.word)
            yield *words, 1 / (1 + place / 2)


def translations(sources: Path, language: str, pairs: tuple[str, ...]) -> dict[str, dict[str, float]]:
    """Each word of `language` with its translations, whichever way the dictionaries run, and their weight."""
    found: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for pair in pairs:
        for word, translation, weight in _pairs(sources, pair, language):
            found[word.lower()][translation.lower()] += weight
    return found

"""Princeton's WordNet, read from its database files."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Sense:
    kind: str
    words: tuple[str, ...]
    definition: str
    pointers: tuple[tuple[str, str], ...]
    """WordNet's sign for each relation, with the key of the other sense."""


@dataclass(frozen=True)
class WordNet:
    senses: dict[str, Sense]
    meanings: dict[str, list[tuple[str, float]]]
    """For each word in lower case, the keys of its senses with their likelihood, likeliest first."""
    irregular: dict[str, list[str]]
    """Irregular forms, by the word that they come from."""


@cache
def read_wordnet(sources: Path) -> WordNet:
    folder = sources / "usr/share/wordnet"
    counts = _counts(folder)
    senses: dict[str, Sense] = {}
    meanings: dict[str, list[tuple[str, float]]] = {}
    irregular: dict[str, list[str]] = {}
    for kind, name in _FILES.items():
        senses |= {kind + line[:8]: _sense(kind, line) for line in _lines(folder / f"data.{name}")}
        for word, _, size, *rest in map(str.split, _lines(folder / f"index.{name}")):
            for rank, offset in enumerate(rest[-int(size) :], 1):
                # Clues are mostly read as nouns, whatever running text does.
                weight = (counts.get((word, kind, rank), 0) + 1 / rank) ** 0.5 * (1 if kind == "n" else 0.6)
                meanings.setdefault(word.replace("_", " "), []).append((kind + offset, weight))
        for form, word, *_ in map(str.split, _lines(folder / f"{name}.exc")):
            irregular.setdefault(word, []).append(form)
    for word, found in meanings.items():
        top = max(weight for _, weight in found)
        meanings[word] = sorted(((key, weight / top) for key, weight in found), key=lambda pair: -pair[1])
    return WordNet(senses, meanings, irregular)


def _lines(path: Path) -> Iterator[str]:
    return (line for line in path.read_text(encoding="latin-1").splitlines() if not line.startswith(" "))


def _counts(folder: Path) -> dict[tuple[str, str, int], int]:
    counts = {}
    for key, rank, count in map(str.split, _lines(folder / "cntlist.rev")):
        word, code = key.split("%")
        counts[word, "nvara"[int(code[0]) - 1], int(rank)] = int(count)
    return counts


def _sense(kind: str, line: str) -> Sense:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = tuple(word.split("(")[0].replace("_", " ") for word in fields[4:end:2])
    starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    pointers = tuple((fields[at], fields[at + 2].replace("s", "a") + fields[at + 1]) for at in starts)
    return Sense(kind, words, gloss.split('; "')[0].strip(), pointers)

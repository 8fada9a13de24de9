"""`python -m bivouac.lexicon SOURCES OUT` writes `en.lex` and `fr.lex`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from bivouac_engine.landmarks.partner.lexicon_file import TOP_LEVEL
from bivouac_engine.landmarks.partner.vocabulary import key_of

from .english_words import english_entries
from .entries import Entry, word_list
from .french_words import french_entries
from .meanings import english_meanings, french_meanings, principal
from .models import Matrix, unit
from .packing import packed

_DIMENSIONS = 208
_COMMON = 11_000
_FINE_STEP, _COARSE_STEP = 0.045, 0.08
"""Rare words are rounded more coarsely, and so take fewer bits."""


def lexicon_file(language: str, entries: Sequence[Entry], meanings: Matrix) -> bytes:
    sayable = {word.lower(): word for word in word_list(f"{language}-sayable")}
    tiers = [0 if e.word in sayable else 1 if rank < _COMMON else 2 for rank, e in enumerate(entries)]
    # Alphabetical order packs best. Among words that differ only by accents, the commonest stays first.
    order = sorted(range(len(entries)), key=lambda rank: (tiers[rank], key_of(entries[rank].word)))
    fine = len(entries) - tiers.count(2)
    steps = np.where(np.arange(len(entries)) < fine, _FINE_STEP, _COARSE_STEP)[:, None]
    vectors = principal(meanings, _DIMENSIONS, whiten=0.4)[order]
    levels = np.clip(np.round(vectors / steps), -TOP_LEVEL, TOP_LEVEL)
    common = unit(levels[: len(sayable)])
    spread = float(np.std(common[::2] @ common[1::2].T))
    halves = (levels + TOP_LEVEL).astype(np.uint8).T
    columns = halves[::2] << 4 | halves[1::2]
    runs = (run.tobytes() for column in columns for run in (column[:fine], column[fine:]))
    shown = [
        replace(entries[rank], word=sayable.get(entries[rank].word, entries[rank].word)) for rank in order
    ]
    return packed(language, shown, len(sayable), spread, runs)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bivouac.lexicon", description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder that fetch-sources.sh filled")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    sources, out = arguments.sources, arguments.out
    if not (sources / "usr/share/wordnet").is_dir():
        parser.error(f"no dictionaries in {sources}: run fetch-sources.sh first")
    english, french = english_entries(sources), french_entries(sources)
    in_english = english_meanings(english, sources)
    in_french = french_meanings(french, english, in_english, sources)
    out.mkdir(parents=True, exist_ok=True)
    for language, entries, meanings in (("en", english, in_english), ("fr", french, in_french)):
        size = (out / f"{language}.lex").write_bytes(lexicon_file(language, entries, meanings))
        print(f"{language}.lex: {len(entries)} words in {size} bytes")


if __name__ == "__main__":
    main()

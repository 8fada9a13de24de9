"""`python -m bivouac.lexicon SOURCES OUT` writes `en.lex` and `fr.lex`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from bivouac_engine.landmarks.partner.lexicon_file import TOP_LEVEL
from bivouac_engine.landmarks.partner.vocabulary import key_of
from bivouac_engine.landmarks.starting_words import starting_words

from .clarity import clearest_first
from .english_words import english_entries
from .entries import Entry, word_list
from .french_words import french_entries
from .lists import described_names, with_circles, with_listed
from .meanings import Meanings, described, english_meanings, french_meanings, principal
from .models import spread, unit
from .packing import packed

_DIMENSIONS = 208
_COMMON = 11_000
_FINE_STEP, _COARSE_STEP = 0.045, 0.08
"""Rare words are rounded more coarsely, and so take fewer bits."""


def lexicon_file(language: str, entries: Sequence[Entry], meanings: Meanings) -> bytes:
    rank_of = {entry.word: rank for rank, entry in enumerate(entries)}
    sayable = {rank_of[word.lower()]: word for word in word_list(f"{language}-sayable")}
    # Centred on the words of the game, so that none is close to them all merely for being one.
    vectors = principal(
        unit(meanings.blend - meanings.blend[list(sayable)].mean(axis=0)), _DIMENSIONS, whiten=0.4
    )
    vectors = described(vectors, described_names(entries, language), common=sayable)
    things = vectors[[rank_of[word.lower()] for word in starting_words(language)]]
    first = clearest_first(list(sayable), entries, meanings._replace(blend=vectors), things)
    # Alphabetical order packs best. Among words that differ only by accents, the commonest stays first.
    rest = sorted(sorted(set(rank_of.values()) - set(first)), key=lambda rank: key_of(entries[rank].word))
    fine = first + [rank for rank in rest if rank < _COMMON]
    coarse = [rank for rank in rest if rank >= _COMMON]
    levels = np.vstack([vectors[fine] / _FINE_STEP, vectors[coarse] / _COARSE_STEP])
    levels = np.clip(np.round(levels), -TOP_LEVEL, TOP_LEVEL)
    halves = (levels + TOP_LEVEL).astype(np.uint8).T
    runs = (
        run.tobytes() for column in halves[::2] << 4 | halves[1::2] for run in np.split(column, [len(fine)])
    )
    shown = [replace(entries[rank], word=sayable.get(rank, entries[rank].word)) for rank in fine + coarse]
    return packed(language, shown, len(first), spread(unit(levels[: len(first)])), runs)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bivouac.lexicon", description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder that fetch-sources.sh filled")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    sources, out = arguments.sources, arguments.out
    if not (sources / "usr/share/wordnet").is_dir():
        parser.error(f"no dictionaries in {sources}: run fetch-sources.sh first")
    english, french = with_listed(english_entries(sources), "en"), with_listed(french_entries(sources), "fr")
    in_english = english_meanings(english, sources)
    in_french = french_meanings(french, english, in_english.blend, sources)
    out.mkdir(parents=True, exist_ok=True)
    for language, entries, meanings in (("en", english, in_english), ("fr", french, in_french)):
        size = (out / f"{language}.lex").write_bytes(
            lexicon_file(language, with_circles(entries, language), meanings)
        )
        print(f"{language}.lex: {len(entries)} words in {size} bytes")


if __name__ == "__main__":
    main()

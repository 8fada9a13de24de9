"""`bivouac associate`: the partner's ranking of words against a clue."""

import sys
from collections.abc import Sequence

from snowballstemmer import stemmer

from bivouac_engine.landmarks.partner.lexicon import BadLexicon, Lexicon, reading
from bivouac_engine.landmarks.roots import Stemmer
from bivouac_engine.work import finish

from .console import Failure
from .places import SOURCES

_STEMMERS = {"en": "english", "fr": "french"}


def stem_of(language: str) -> Stemmer:
    stem: Stemmer = stemmer(_STEMMERS[language]).stemWord
    return stem


def shipped_lexicon(language: str) -> Lexicon:
    path = SOURCES / "public/lexicon" / f"{language}.lex"
    try:
        return finish(reading(path.read_bytes(), stem_of(language)))
    except OSError as error:
        raise Failure(f"The lexicon {path} can't be read: {error.strerror}.") from None
    except BadLexicon:
        raise Failure(f"The lexicon {path} is damaged.") from None


def ranked(lexicon: Lexicon, clue: str, words: Sequence[str]) -> list[str]:
    """The words, closest first; none for an unknown clue."""
    if not lexicon.knows(clue):
        return []
    ties = finish(lexicon.ties(clue, words))
    return [words[place] for place in sorted(range(len(words)), key=lambda place: -ties[place])]


def associate(language: str) -> int:
    """Answer every line with a line, so that a bad one never shifts those after it."""
    lexicon, status = shipped_lexicon(language), 0
    for number, raw in enumerate(sys.stdin.buffer, 1):
        line = raw.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        clue, tab, words = line.partition("\t")
        if line.strip() and not tab:
            print(f"Line {number} is not `clue<TAB>word|word|…`.", file=sys.stderr)
            status = 1
        print("|".join(ranked(lexicon, clue, [word for word in words.split("|") if word])), flush=True)
    return status

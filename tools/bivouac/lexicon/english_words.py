"""Which English words the lexicon holds, and their forms."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lemminflect import getAllInflections, getAllLemmas
from wordfreq import top_n_list, zipf_frequency

from .entries import Entry, commonest, required_words
from .freedict import articles
from .models import spacy_vocabulary
from .wordnet import WordNet, read_wordnet

SPACY = "en_core_web_lg"
DICTIONARIES = ("eng-bul", "eng-fin", "eng-jpn")
_WORD = re.compile(r"[a-z]{2,}(?:[ -][a-z]+){0,2}")
_BRITISH = (
    ("our", "or"), ("is(e|ing|ation)", r"iz\1"), ("ys(e|ing)", r"yz\1"), ("re$", "er"), ("ence", "ense"),
    ("ll(er|ing|ed|or|ous)", r"l\1"), ("ogue$", "og"), ("[ao]e(?=.)", "e"), ("mme$", "m"), ("ould", "old"),
    ("grey", "gray"), ("tyre", "tire"), ("plough", "plow"), ("pyjama", "pajama"), ("ellery", "elry"),
    ("aero", "air"), ("inium", "inum"), ("cosy", "cozy"), ("moust", "must"), ("scept", "skept"),
)  # fmt: skip
_NAME_HANDICAP = 1.05
"""Outside the dictionary, a word must be this much commoner: most are surnames or slips."""


def english_entries(sources: Path) -> list[Entry]:
    wordnet, required = read_wordnet(sources), required_words("en")
    vectors = spacy_vocabulary(sources, SPACY)
    words = [word for word in top_n_list("en", 120_000) if _WORD.fullmatch(word) and vectors.has_vector(word)]
    entries = {word: Entry(word, zipf_frequency(word, "en")) for word in (*words, *required)}
    for entry in _compounds(sources, wordnet):
        entries.setdefault(entry.word, entry)
    for word in sorted(entries.keys() - required, key=lambda word: (-len(word), word)):
        base = next((base for base in _bases(word, wordnet) if base in entries and base != word), None)
        if base and word in entries:
            merged = entries.pop(word)
            entries[base].forms |= {word, *merged.forms}
            entries[base].frequency = max(entries[base].frequency, merged.frequency)
    for entry in entries.values():
        entry.forms |= _forms(entry.word, wordnet)
        senses = [wordnet.senses[key] for key, _ in wordnet.meanings.get(entry.word, ())]
        if not senses:
            entry.frequency -= _NAME_HANDICAP
        elif not any(entry.word in sense.words and sense.kind != "r" for sense in senses):
            # Names and adverbs make fewer clues than their frequency suggests.
            entry.frequency -= _NAME_HANDICAP / 2
    return commonest(entries.values(), required)


def _compounds(sources: Path, wordnet: WordNet) -> Iterator[Entry]:
    """No list counts compounds; those that Wiktionary translates into several languages are well known."""
    heads = Counter(
        w for pair in DICTIONARIES for w in {article.word.lower() for article in articles(sources, pair)}
    )
    for word, count in heads.items():
        if count > 1 and not word.isalpha() and _WORD.fullmatch(word) and word in wordnet.meanings:
            noun = wordnet.meanings[word][0][0].startswith("n")
            yield Entry(word, min(zipf_frequency(word, "en") - 1.5, 1.9 + 0.25 * count + 0.2 * noun))


def _bases(word: str, wordnet: WordNet) -> Iterator[str]:
    """The words that this one is only a form of. `building` and `glasses` are words in their own right."""
    senses = {key for key, _ in wordnet.meanings.get(word, ())}
    for british, american in _BRITISH:
        other = re.sub(british, american, word)
        if other != word and senses & {key for key, _ in wordnet.meanings.get(other, ())}:
            yield other
    lemmas = [lemma for found in getAllLemmas(word).values() for lemma in found]
    if not senses:
        yield from lemmas
        stems = (re.sub(ending, stem, word) for ending, stem in (("s$", ""), ("es$", ""), ("ies$", "y")))
        yield from (stem for stem in stems if len(stem) > 3 and stem in wordnet.meanings)
    elif word not in lemmas and not any(key.startswith("n") for key in senses):
        yield from (lemma for lemma in lemmas if zipf_frequency(word, "en") < 3.3)


def _forms(word: str, wordnet: WordNet) -> set[str]:
    forms = {form for found in getAllInflections(word).values() for form in found}
    if not forms and any(key.startswith("n") for key, _ in wordnet.meanings.get(word, ())):
        forms = {re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh)$", r"\1e", word)) + "s"}
    return forms | set(wordnet.irregular.get(word, ()))

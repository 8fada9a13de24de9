"""A vector for each entry, blended from models and dictionaries. Entries come commonest first."""

import re
from collections.abc import Container, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, diags
from wordfreq import word_frequency

from bivouac_engine.landmarks.text import fold

from . import mentions
from .english_words import SPACY
from .entries import Entry, word_list
from .french_words import spelt
from .models import Matrix, embedded, spacy_vocabulary, unit
from .translation import bridged

_COMMON = 15_000
"""Means and axes are taken from this many words, so that the rare ones do not set them."""
_WIDE = 400
_NAME_PULL = 1.0


class Meanings(NamedTuple):
    blend: Matrix
    models: tuple[Matrix, ...]
    """What each of the language's own models made of the words."""


def english_meanings(entries: Sequence[Entry], sources: Path) -> Meanings:
    """Two models side by side, then each word drawn toward its dictionary neighbours."""
    counted = _centred(_spacy(entries, spacy_vocabulary(sources, SPACY), "en"))
    read = _centred(embedded("all-mpnet-base-v2", [entry.word for entry in entries], sources / "embedded"))
    blend = principal(np.hstack([counted, read]), _WIDE, whiten=0.3)
    said = (mentions.wordnet_mentions(sources), mentions.english_wiktionary_mentions(sources))
    links = sum(mentions.graph(entries, some) for some in (*said, mentions.emoji_mentions(sources, "en")))
    return Meanings(_drawn_together(blend, entries, links, pull=1.0), (counted, read))


def french_meanings(
    entries: Sequence[Entry], english: Sequence[Entry], lent: Matrix, sources: Path
) -> Meanings:
    """As in English, but the largest share is borrowed from the English vectors, `lent`."""
    counted = _centred(_spacy(entries, spacy_vocabulary(sources, "fr_core_news_md"), "fr"))
    words = [entry.word for entry in entries]
    read = _centred(embedded("paraphrase-multilingual-mpnet-base-v2", words, sources / "embedded"))
    votes = _faithful(_translations(entries, english, sources), entries, counted)
    # The multilingual model has little say in the guesses, since it has the same false friends.
    borrowed = _borrowed(votes, principal(lent, _WIDE, whiten=0.3), np.hstack([counted, 0.15 * read]))
    blend = principal(np.hstack([borrowed, 0.85 * counted, 0.55 * read]), _WIDE, whiten=0.3)
    said = chain(mentions.french_wiktionary_mentions(sources), mentions.emoji_mentions(sources, "fr"))
    return Meanings(_drawn_together(blend, entries, mentions.graph(entries, said), pull=0.4), (counted, read))


def described(rows: Matrix, names: Mapping[int, Mapping[int, float]], common: Container[int]) -> Matrix:
    """Draw each name toward its list: the models take `Woody` for an adjective, and never met `Bluey`."""
    drawn = rows.copy()
    for name, associates in names.items():
        if name not in common:
            drawn[name] += _NAME_PULL * unit(np.array(list(associates.values())) @ rows[list(associates)])
    return unit(drawn)


def principal(rows: Matrix, size: int, whiten: float) -> Matrix:
    """Keep the main axes, and even out their weight: by none of the way at 0, wholly at 1."""
    variances, axes = np.linalg.eigh(rows[:_COMMON].T @ rows[:_COMMON])
    return unit(rows @ (axes[:, ::-1][:, :size] * variances[::-1][:size] ** (-whiten / 2)))


def _centred(rows: Matrix) -> Matrix:
    """Without what all words share. Words that a source lacks stay at zero."""
    rows, known = unit(rows), rows.any(axis=1)
    return unit((rows - rows[:_COMMON][known[:_COMMON]].mean(axis=0)) * known[:, None]).astype(np.float32)


def _spacy(entries: Sequence[Entry], vocabulary: Any, language: str) -> Matrix:
    def vector(word: str) -> Matrix:
        for spelling in (word, word.replace(" ", "-"), word.title(), word.replace("oe", "œ")):
            if vocabulary.has_vector(spelling):
                return unit(vocabulary.get_vector(spelling))
        return unit(sum((unit(vocabulary.get_vector(part)) for part in re.findall(r"\w{3,}", word)), nothing))

    def with_forms(entry: Entry) -> Matrix:
        forms = (entry.word, *filter(vocabulary.has_vector, sorted(entry.forms)))
        return sum(vector(form) * (word_frequency(form, language) * 1e9 + 1) ** 0.5 for form in forms)

    nothing = np.zeros(vocabulary.vectors_length, np.float32)
    return np.array([with_forms(entry) for entry in entries], np.float32)


def _drawn_together(rows: Matrix, entries: Sequence[Entry], links: Matrix, pull: float) -> Matrix:
    """Add to each word those that its definitions mention, and those whose definitions mention it."""
    rarity = np.log(len(entries) / (1 + np.asarray(links.sum(axis=0)).ravel()))
    links = links @ diags((rarity / rarity.max()) ** 1.5)
    lengths = np.sqrt(np.asarray(links.multiply(links).sum(axis=1)).ravel())
    fame = np.clip([entry.frequency - 1.5 for entry in entries], 0.3, 3)
    mentioning = (diags(fame / np.maximum(lengths, 1e-6)) @ links).T
    return _centred(rows + pull * (0.4 * _centred(links @ rows) + 0.6 * _centred(mentioning @ rows)))


def _translations(entries: Sequence[Entry], english: Sequence[Entry], sources: Path) -> Matrix:
    """A sparse matrix: the votes of each French entry for each English one."""
    votes = bridged(sources)
    for name in word_list("fr-names"):
        french, _, translation = name.lower().partition("=")
        votes[spelt(french)][translation or french] += 3
    place_of = mentions.places(english)
    cells = [
        (weight, row, place_of[word])
        for row, entry in enumerate(entries)
        # The same spelling in both languages is a hint, and all there is for most names.
        for word, weight in (*votes[spelt(entry.word)].items(), (fold(entry.word), 0.2))
        if word in place_of
    ]
    weights, rows, columns = zip(*cells, strict=True)
    return csr_matrix((weights, (rows, columns)), (len(entries), len(english)), dtype=np.float32)


def _faithful(votes: Matrix, entries: Sequence[Entry], french: Matrix) -> Matrix:
    """Discount a translation that mostly means something else: `allumette` is `match`, but no sport."""
    fame = np.array([10 ** (entry.frequency / 2) for entry in entries], np.float32)
    usual_sense, cells = unit(votes.T @ (french * fame[:, None])), votes.tocoo()
    fit = np.einsum("ij,ij->i", french[cells.row], usual_sense[cells.col])
    fit[~french.any(axis=1)[cells.row]] = 1
    kept = np.clip((fit - 0.3) / 0.45, 0.03, 1) ** 2
    return csr_matrix((cells.data * kept, (cells.row, cells.col)), votes.shape)


def _borrowed(votes: Matrix, lent: Matrix, own: Matrix) -> Matrix:
    """Each word's translations, or as far as they are doubtful, a guess at them from its French vectors."""
    translated = _centred(votes @ lent)
    trust = np.minimum(np.asarray(votes.sum(axis=1)), 1)
    weighted = own * trust
    ridge = np.eye(own.shape[1], dtype=np.float32)
    guessed = unit(own @ np.linalg.solve(weighted.T @ own + ridge, weighted.T @ translated))
    return unit(trust * translated + (1.2 - trust) * guessed)

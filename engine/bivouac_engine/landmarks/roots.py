"""Clues that the table may want to rule out: a root already on the island, or several words.

A stemmer joins inflections (*garden*, *gardening*) but few derivations (*jardin*, *jardinier*), so each
language adds its own endings. The stemmer is passed in, since the engine depends on no library.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from .grammars import GRAMMARS, Grammar
from .text import fold, tidy

Stemmer = Callable[[str], str]

_SHORTEST_ROOT = 3
_LONG_ROOT = 5
_LETTERS = re.compile(r"[^\W_]+")


class _Family(NamedTuple):
    forms: frozenset[str]
    """The word itself, whatever its inflection."""
    parents: frozenset[str]
    """What it may be derived from. Many are not words at all."""

    def meets(self, other: "_Family") -> bool:
        siblings = any(len(root) >= _LONG_ROOT for root in self.parents & other.parents)
        return siblings or bool(self.forms & (other.forms | other.parents) or self.parents & other.forms)


def shared_root(clue: str, words: Iterable[str], language: str, stem: Stemmer) -> str | None:
    """The first of `words` that seems to share a root with `clue`."""
    own = _families(clue, language, stem)
    for word in words:
        if any(mine.meets(theirs) for mine in own for theirs in _families(word, language, stem)):
            return word
    return None


def looks_like_a_phrase(clue: str, language: str) -> bool:
    """Whether a clue seems to be several words, rather than a compound or a name."""
    grammar, written, parts = GRAMMARS[language], tidy(clue), fold(clue).split()
    if re.search(r"\w ?[,;/+] ?[^\W\d]", written) or len(parts) > 4:
        return True
    if " " not in written or " ".join(parts) in grammar.compounds:
        return False
    big = [part for part in written.split() if fold(part) not in grammar.small_words]
    is_name = not written.isupper() and all(not part[0].islower() for part in big)
    is_linked = len(big) <= 2 and (parts[1:2] and parts[1].partition("'")[0]) in grammar.links
    return len(big) > 3 or not (is_name or is_linked)


@lru_cache(maxsize=256)
def _families(text: str, language: str, stem: Stemmer) -> tuple[_Family, ...]:
    """One for each part of a compound, and one for the parts run together."""
    grammar = GRAMMARS[language]
    parts = _LETTERS.findall(tidy(text).lower())
    big = [part for part in parts if len(part) > 1 and fold(part) not in grammar.small_words]
    return tuple(_family(part, grammar, stem) for part in dict.fromkeys([*big, "".join(parts)]) if part)


def _family(word: str, grammar: Grammar, stem: Stemmer) -> _Family:
    plain = fold(word)
    singular = plain[:-1] if len(plain) > _SHORTEST_ROOT and plain[-1] in grammar.plurals else plain
    forms = {plain, singular}
    # A short stem is no evidence: the French stemmer makes one word of mer and mère.
    forms |= {root for typed in (word, plain) if len(root := fold(stem(typed))) >= grammar.shortest_stem}
    forms |= {grammar.irregular[form] for form in (plain, singular) if form in grammar.irregular}
    parents = {parent for form in (plain, singular) for parent in _parents(form, grammar)}
    return _Family(frozenset(forms), frozenset(parents))


def _parents(word: str, grammar: Grammar) -> Iterator[str]:
    if word in grammar.underived:
        return
    for ending, shortest in grammar.endings.items():
        root = word.removesuffix(ending)
        if root == word:
            continue
        # The root may have doubled its last letter, or lost or changed one: runner, baker, happiness.
        undoubled = [root[:-1]] if root[-1:] == root[-2:-1] else []
        respelt = [root.removesuffix(old) + new for old, new in grammar.respellings if root.endswith(old)]
        yield from (parent for parent in (root, *respelt) if len(parent) >= shortest)
        yield from (parent for parent in undoubled if len(parent) >= grammar.shortest_stem)
    for beginning in grammar.beginnings:
        if word.startswith(beginning) and len(word) - len(beginning) > _SHORTEST_ROOT:
            yield word.removeprefix(beginning)

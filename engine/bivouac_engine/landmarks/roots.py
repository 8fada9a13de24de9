"""Clues that the table may want to rule out: a root already on the island, or several words.

A stemmer joins inflections (*garden*, *gardening*) but few derivations (*jardin*, *jardinier*), so each
language adds its own endings. Spelling alone can't tell *pommier* from *sanglier*, so meaning has the last
word. The stemmer and the meanings are passed in, since the engine depends on no library and reads no file.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from .grammars import GRAMMARS, Grammar
from .text import fold, shared_start, tidy

Stemmer = Callable[[str], str]
Closeness = Callable[[str, str], float | None]
"""How near two words are in meaning, as a lexicon has it. `None` if either is unknown."""

_SHORTEST_ROOT = 3
_LONG_ROOT = 5
_SHORTEST_PREFIX = 2
_LETTERS = re.compile(r"[^\W_]+")
_CIRCUMFLEX = re.compile("[âêîôû]")
_VOWELS = re.compile(r"(?<=.)[aeiouy]+")

# The closeness that each kind of likeness needs: the less the spelling says, the more the meaning must.
_INFLECTED = -inf
_PREFIXED = 3.0
_DERIVED = 3.2
_LENGTHENED = 3.3
_SAME_EDGE = 4.8
_FAINT = 7.0
_TWINS = 10.6
_COMMON_ROOT = 2.5
"""Asked of each word and of the root that both hold: `light` with `daylight`, and with `lighting`."""
_WARY_MARGIN = 2.0


class _Family(NamedTuple):
    word: str
    plain: str
    consonants: str
    inflections: frozenset[str]
    forms: frozenset[str]
    """Those, and its stems."""
    parents: frozenset[str]
    """What it may be derived from. Many are not words at all."""
    roots: frozenset[str]
    """What a longer relative may hold of it."""
    cores: frozenset[str]
    """What is left of its roots and parents without a prefix."""
    edges: frozenset[str]
    tails: frozenset[str]
    """The ways in which it starts or ends, and those in which it ends: perhaps the parts of a compound."""
    runs: frozenset[str]
    """Every four letters in a row, but for the last four, which may be a mere rhyme."""

    def likeness(self, other: "_Family") -> float:
        if self.inflections & other.inflections:
            return _INFLECTED
        siblings = any(len(root) >= _LONG_ROOT for root in self.parents & other.parents)
        if siblings or self.forms & (other.forms | other.parents) or self.parents & other.forms:
            return _DERIVED
        short, long = (self, other) if len(self.plain) <= len(other.plain) else (other, self)
        if len(short.plain) < _SHORTEST_ROOT or not (short.plain + long.plain).isalpha():
            return inf
        same_core = self.holds_core_of(other) or other.holds_core_of(self)
        if same_core or any(long.plain.find(root) > 0 for root in short.roots):
            return _PREFIXED
        if any(root in long.plain for root in short.roots):
            return _LENGTHENED
        start = shared_start(short.plain, long.plain)
        if start > _SHORTEST_ROOT or start == len(short.plain) or long.plain.endswith(short.plain):
            return _SAME_EDGE
        # Vowels drift more than consonants: song and sing, odeur and odorat.
        drifted = len(short.consonants) >= _SHORTEST_ROOT and long.consonants.startswith(short.consonants)
        if drifted or start == _SHORTEST_ROOT or self.runs & other.runs:
            return _FAINT
        return _TWINS if start > 1 else inf

    def holds_core_of(self, other: "_Family") -> bool:
        return not other.cores.isdisjoint(self.cores | self.roots | self.parents)


class _Likeness(NamedTuple):
    word: str
    """On the island."""
    pairs: tuple[tuple[str, str], ...]
    needed: float
    """How close in meaning each of the pairs must be."""

    def holds(self, closeness: Closeness | None) -> bool:
        if self.needed == _INFLECTED:
            return True
        nears = (closeness(*pair) if closeness else None for pair in self.pairs)
        return all(self.needed == _DERIVED if near is None else near >= self.needed for near in nears)


def shared_root(
    clue: str, words: Iterable[str], language: str, stem: Stemmer, closeness: Closeness | None = None
) -> str | None:
    """The first of `words` that seems to share a root with `clue`. Without meanings, only endings tell."""
    likenesses = _likenesses(clue, tuple(words), language, stem)
    return next((likeness.word for likeness in likenesses if likeness.holds(closeness)), None)


def wary(closeness: Closeness) -> Closeness:
    """Meanings as a stickler hears them: no plain likeness is excused, and a faint one less readily."""
    return lambda one, other: (
        None if (near := closeness(one, other)) is None else max(near + _WARY_MARGIN, _SAME_EDGE)
    )


def hangs_on_meaning(clue: str, words: Iterable[str], language: str, stem: Stemmer) -> bool:
    """Whether `shared_root` would ask for any closeness."""
    return any(one.needed != _INFLECTED for one in _likenesses(clue, tuple(words), language, stem))


@lru_cache(maxsize=1)
def _likenesses(clue: str, words: tuple[str, ...], language: str, stem: Stemmer) -> tuple[_Likeness, ...]:
    found = []
    for word in words:
        for mine, theirs in product(_families(clue, language, stem), _families(word, language, stem)):
            if (needed := mine.likeness(theirs)) < inf:
                found.append(_Likeness(word, ((mine.word, theirs.word),), needed))
            for root in sorted(mine.tails & theirs.edges | mine.edges & theirs.tails):
                found.append(_Likeness(word, ((root, mine.word), (root, theirs.word)), _COMMON_ROOT))
    return tuple(found)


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
    inflections = {plain, singular}
    inflections |= {grammar.families[form] for form in (plain, singular) if form in grammar.families}
    stems = {fold(stem(typed)) for typed in {word, plain}}
    parents = {parent for form in {plain, singular} for parent in _parents(form, grammar)}
    # A short stem is little evidence: the French stemmer makes one word of mer and mère.
    forms = inflections | {root for root in stems if len(root) >= grammar.shortest_stem}
    # A circumflex stands for an s that relatives have kept: forêt and forestier.
    whole = forms | stems | {fold(_CIRCUMFLEX.sub(r"\g<0>s", word))}
    roots = {root for form in whole for root in (form, form.removesuffix("e")) if len(root) > _SHORTEST_ROOT}
    bare = {root.removeprefix(prefix) for root in roots | parents for prefix in grammar.prefixes}
    cores = {core for core in bare - roots - parents if len(core) > _SHORTEST_ROOT}
    cuts = range(0 if singular in grammar.underived else len(singular))
    tails = {singular[cut:] for cut in cuts[_SHORTEST_PREFIX : 1 - _SHORTEST_ROOT]}
    edges = tails | {singular[: cut + 1] for cut in cuts}
    runs = {singular[cut : cut + 4] for cut in cuts[:-4]}
    sets = (inflections, forms, parents, roots, cores, edges, tails, runs)
    return _Family(word, plain, _VOWELS.sub("", singular), *map(frozenset, sets))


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

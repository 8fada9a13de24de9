"""The computer as the scout: it says the word whose likely readings do the party most good."""

from collections.abc import Sequence
from itertools import chain, combinations
from math import hypot, inf, log
from typing import NamedTuple

from ...work import Work
from ..aids import NO_AIDS, Aids, reads_rightly
from ..finds import Find
from ..hexes import Hex
from ..state import View
from .lexicon import Lexicon
from .party import Ranks, Shore, rounded
from .prospects import prospects
from .shortlist import PLAIN_TIE, Shortlist, allowed, clarity

_AIMS = 3
_DETOUR = 0.85
"""Any other group that is worth this share of the best is searched for a bridge alone."""
_LISTED_TIE, _UNLISTED_TIE = 5.0, 6.0
"""A weaker tie would puzzle the party, however well it might guess. One that no list names needs more:
things of a kind are close, but an otter is no clue for a hedgehog."""
_CAUTION = 2
"""The power of the odds that a clue is understood."""
_LOOSE_WORD = 0.4
"""What is left of a bridge for each word beside its hex that it skips, or that no list links to it."""
_FAR_FETCHED, _DULLEST = 0.1, 0.3
"""What is left of a clue with no firm tie, and of a near twin."""
_LOOSE_FIT = 0.4
"""What a clue loses if it does not single out its hex's words, even where sure footing forgives that."""
_HASTE, _LEISURE = 30, 6
"""Powers of the worth of the hex meant, for a plain clue and for a bridge. A wasted step costs little worth,
so without them an easy clue would always beat a needed one."""
_STRANGERS = 2.3
"""Two words less close than this are strangers, and a clue that joins them is a bridge."""
_WIT = 5.0
_DULLNESS = 0.22
"""The cost of each unit of closeness beyond strangers. A near twin also makes later clues ambiguous."""
_TREASURES = (Find.TREASURE, Find.GREEN, Find.BLUE, Find.GOLD)


class Advice(NamedTuple):
    clue: str
    hex: Hex
    """Where the tile is meant to go."""
    about: tuple[str, ...]
    """The words beside that hex that the clue plays on, strongest first; none if the scout knows none."""


class _Stake(NamedTuple):
    """The best hex of a group, and what the group is worth when it is picked by mistake, and when meant."""

    hex: Hex
    by_lot: float
    as_meant: float


def advising(lexicon: Lexicon, view: View, count: int = 1, aids: Aids = NO_AIDS) -> Work[tuple[Advice, ...]]:
    """The best clues for the scout whose turn it is, best first."""
    scout = _Scout(lexicon, view, aids, (yield from prospects(view, aids.sure_footing)))
    # Should the rules forbid every word that fits, any word is better than silence.
    blind = (Advice(word, scout.stakes[scout.aims[0]].hex, ()) for word in lexicon.sayable)
    advice: list[Advice] = []
    for one in chain((yield from scout.ideas()), blind):
        if allowed(lexicon, one.clue, (*scout.shore.words, *(given.clue for given in advice))):
            advice.append(one)
            if len(advice) == count:
                break
        yield
    return tuple(advice)


class _Scout:
    """One turn's search for a clue."""

    def __init__(self, lexicon: Lexicon, view: View, aids: Aids, worth: dict[Hex, float]) -> None:
        self.lexicon, self.map, self.shore, self.aids = lexicon, view.map, Shore(view), aids
        self.stakes: dict[Ranks, _Stake] = {}
        for ranks, hexes in self.shore.groups.items():
            best = max(hexes, key=lambda hex: rounded(worth[hex]))
            by_lot = sum(worth[hex] for hex in hexes) / len(hexes)
            self.stakes[ranks] = _Stake(best, by_lot, rounded(worth[best] if aids.sure_footing else by_lot))
        self.aims = sorted(self.stakes, key=lambda ranks: -self.stakes[ranks].as_meant)

    def ideas(self) -> Work[list[Advice]]:
        """Best first."""
        shortlist, weighed = Shortlist(self.lexicon, self.shore), []
        yield from shortlist.preparing()
        for place, aim in enumerate(self.aims):
            entries = (yield from shortlist.for_one(aim)) if place < _AIMS else []
            if place < _AIMS or (self._share(aim) >= _DETOUR and self._is_bridge(aim, aim)):
                entries += yield from shortlist.for_two(aim)
            for entry in dict.fromkeys(entries):
                ties = yield from self.lexicon.ties(self.lexicon.sayable[entry], self.shore.words)
                weighed.append(self._weighed(entry, ties, aim))
        return [advice for _, advice in sorted(weighed, reverse=True)]

    def _weighed(self, entry: int, ties: Sequence[float], aim: Ranks) -> tuple[float, Advice]:
        clue, ordered = self.lexicon.sayable[entry], sorted(aim, key=lambda rank: -ties[rank])
        firm = tuple(rank for rank in ordered if self._is_firm(clue, rank, ties[rank]))
        meant = firm or (ordered[0],)
        about = tuple(self.shore.words[rank] for rank in meant)
        advice = Advice(clue, self.stakes[aim].hex, about)
        # Two fair ties are as plain as one strong one.
        seen = clarity(self.lexicon, entry) * min(hypot(*(ties[rank] for rank in meant)) / PLAIN_TIE, 1)
        plainness = seen**2 * (1 if firm else _FAR_FETCHED)
        merit = plainness * self._gain(ties, aim, meant) * self._appeal(advice, aim, meant)
        return rounded(log(merit)) if merit > 0 else -inf, advice

    def _is_firm(self, clue: str, rank: int, tie: float) -> bool:
        return tie >= (_LISTED_TIE if self.lexicon.listed(clue, self.shore.words[rank]) else _UNLISTED_TIE)

    def _gain(self, ties: Sequence[float], aim: Ranks, meant: Ranks) -> float:
        """The worth of a clue's readings, weighted by their odds; less if it may well be misread."""
        # Among thousands of words some are faintly tied by chance, so faint ties in our favour are doubted.
        heard = [min(tie, 0) if rank in aim and rank not in meant else tie for rank, tie in enumerate(ties)]
        odds = self.shore.odds(heard, len(meant) if self.aids.say_how_many else None)
        worth = understood = 0.0
        for ranks, chance in odds.items():
            right = reads_rightly({*ranks}, {*aim}, {*meant}) if self.aids.sure_footing else ranks == aim
            worth += chance * (self.stakes[aim].as_meant if right else self.stakes[ranks].by_lot)
            understood += chance * right
        return worth * understood**_CAUTION * (1 - _LOOSE_FIT * (1 - odds[aim]))

    def _appeal(self, advice: Advice, aim: Ranks, meant: Ranks) -> float:
        """A bridge is worth a detour, unless a treasure is at hand. Any other clue has to make headway."""
        passes_a_treasure = self._find(self.aims[0]) in _TREASURES and self._find(aim) not in _TREASURES
        if self._is_bridge(aim, meant[:2]) and not passes_a_treasure:
            loose = len(aim) - sum(self.lexicon.listed(advice.clue, word) for word in advice.about)
            return _WIT * _LOOSE_WORD**loose * self._share(aim) ** _LEISURE
        twinship = max(_STRANGERS, *self.lexicon.closeness(advice.clue, advice.about)) - _STRANGERS
        return max(1 - _DULLNESS * twinship, _DULLEST) * self._share(aim) ** _HASTE

    def _is_bridge(self, aim: Ranks, ranks: Ranks) -> bool:
        """Whether these words hold two strangers. Wit is no reason to lead a party into harm."""
        pairs = combinations([self.shore.words[rank] for rank in ranks], 2)
        safe = self._find(aim) not in (Find.TRAP, Find.CURSE)
        return safe and any(self.lexicon.closeness(one, [other])[0] < _STRANGERS for one, other in pairs)

    def _find(self, aim: Ranks) -> Find | None:
        return self.map.get(self.stakes[aim].hex)

    def _share(self, aim: Ranks) -> float:
        return self.stakes[aim].as_meant / (self.stakes[self.aims[0]].as_meant or 1)

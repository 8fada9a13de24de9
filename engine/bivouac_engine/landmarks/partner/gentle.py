"""The gentle scout: a plain clue for some of its hex's words, and now and then a bridge."""

from itertools import combinations

from ...work import Work
from ..finds import Find
from .party import Ranks
from .prospects import STEADY, WARY, prospects
from .search import STRANGERS, Advice, Hearing, Search

_AIMS = 3
_DETOUR = 0.85
"""Any other group that is worth this share of the best is searched for a bridge alone."""
_CAUTION = 2
"""The power of the odds that a clue is understood."""
_LOOSE_WORD = 0.4
"""What is left of a bridge for each word beside its hex that it skips, or that no list links to it."""
_LOOSE_FIT = 0.4
"""What a clue loses if it does not single out its hex's words, even where sure footing forgives that."""
_HASTE, _LEISURE = 30, 6
"""Powers of the worth of the hex meant, for a plain clue and for a bridge. A wasted step costs little worth,
so without them an easy clue would always beat a needed one."""
_WIT = 5.0
_DAWDLING = 0.02
"""What is left of any other clue, once the best thing to do is to leave."""


class GentleScout(Search):
    def ideas(self) -> Work[list[Advice]]:
        """Best first."""
        self.value((yield from prospects(self.view, STEADY if self.aids.sure_footing else WARY)))
        yield from self.shortlist.preparing()
        merits = []
        for place, aim in enumerate(self.aims):
            entries = (yield from self.shortlist.for_one(aim)) if place < _AIMS else []
            if place < _AIMS or (self.share(aim) >= _DETOUR and self._is_bridge(aim, aim)):
                entries += yield from self.shortlist.for_two(aim)
            for entry in dict.fromkeys(entries):
                heard = yield from self.hearing(entry, aim)
                merits.append((heard.plainness * self._gain(heard) * self._appeal(heard), heard))
        return self.ranked(merits)

    def _gain(self, heard: Hearing) -> float:
        """The worth of a clue's readings, weighted by their odds; less if it may well be misread."""
        worth = understood = 0.0
        for ranks, chance in heard.odds.items():
            right = heard.lands(ranks) if self.aids.sure_footing else ranks == heard.aim
            worth += chance * (self.stakes[heard.aim].as_meant if right else self.stakes[ranks].by_lot)
            understood += chance * right
        return worth * understood**_CAUTION * (1 - _LOOSE_FIT * (1 - heard.odds[heard.aim]))

    def _appeal(self, heard: Hearing) -> float:
        """A bridge is worth a detour. Any other clue has to make headway."""
        if self.view.map.get(self.stakes[self.aims[0]].hex) is Find.EXIT and heard.aim != self.aims[0]:
            return _DAWDLING * self.share(heard.aim) ** _HASTE
        if self._is_bridge(heard.aim, heard.meant[:2]):
            listed = sum(self.lexicon.listed(heard.clue, word) for word in self.words(heard.meant))
            return _WIT * _LOOSE_WORD ** (len(heard.aim) - listed) * self.share(heard.aim) ** _LEISURE
        return self.freshness(heard) * self.share(heard.aim) ** _HASTE

    def _is_bridge(self, aim: Ranks, ranks: Ranks) -> bool:
        """Whether these words hold two strangers, at a hex that is worth some wit."""
        closeness = (self.lexicon.closeness(one, [two])[0] for one, two in combinations(self.words(ranks), 2))
        return self.allows_wit(aim) and any(near < STRANGERS for near in closeness)

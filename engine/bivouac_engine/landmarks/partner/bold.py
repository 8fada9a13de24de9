"""The bold scout: a clue for all the words that its hex touches, and two or three of them when it can.

If no clue singles out a hex that it needs, it lends a hand: it plays on only some of the words, as the
gentle scout would.
"""

from math import sqrt

from ...work import Work
from ..aids import Aids
from ..finds import Find
from ..hexes import NEIGHBOURS, Hex
from ..state import View
from .lexicon import Lexicon
from .party import Ranks
from .prospects import DARING, GOALS, prospects
from .search import Advice, Hearing, Search
from .shortlist import allowed

_HAND = 0.62
"""What is left of a plan for each hand that it has to lend."""
_EASE = (1.0, 1.0, 0.9, 0.71, _HAND)
"""The same, on average, for a goal that will touch so many words: the more, the rarer a clue for them all."""
_PAIRED = {Find.EXIT: 2.0, Find.WATER: 1.75, Find.TREASURE: 1.1}
"""What a tile gains by becoming a goal's second word, if it also touches the first: the two are then
related, so one clue will suit both, and the find is won by reading it."""
_HARM = {Find.TRAP: 0.85, Find.CURSE: 0.3}
"""What is left of a hex that harms the party. It would rather lend a hand than lead them to a curse."""
_CLEAR_ODDS = 0.5
"""A clue singles out its hex if a party is this likely to choose it."""
_ENOUGH = 4
"""Clues for one group."""
_AIMS, _DETOUR = 3, 0.88
"""It weighs so many of the best groups, and any of several words that is worth this share of the best."""
_HASTE = 18
"""The power of the worth of the hex meant. A wasted step costs little worth, but tires a party."""
_CAUTION = 2
"""The power of the odds that a clue is understood."""
_WIT = 12.0
"""What a clue gains by playing on several words."""
_ONE_WOULD_DO = 0.25
"""What is left of that if its strongest word alone already leads to the hex."""
_UNLISTED = 0.5
"""What is left of such a clue for each word that no list links to it."""


class BoldScout(Search):
    def __init__(self, lexicon: Lexicon, view: View, aids: Aids) -> None:
        super().__init__(lexicon, view, aids)
        self._whole: dict[Ranks, list[Hearing]] = {}

    def ideas(self) -> Work[list[Advice]]:
        """Best first."""
        yield from self.shortlist.preparing()
        awkward = yield from self._awkward_goals()
        worth = yield from prospects(self.view, DARING, dict.fromkeys(awkward, _HAND))
        worth = {hex: value * self._groundwork(hex, awkward) for hex, value in worth.items()}
        # Any other hex is found to need a hand only once it is worth a search, and then falls back.
        searched: set[Ranks] = set()
        self.value(worth)
        while fresh := [aim for aim in self._worth_a_search() if aim not in searched]:
            for aim in fresh:
                searched.add(aim)
                if not (yield from self._whole_clues(aim)):
                    worth |= {hex: worth[hex] * _HAND for hex in self.shore.groups[aim] if hex not in awkward}
            self.value(worth)
        merits = []
        for aim in self._worth_a_search():
            for heard in self._whole[aim] or (yield from self._helped_clues(aim)):
                merits.append((self._merit(heard) * self.share(aim) ** _HASTE, heard))
        return self.ranked(merits)

    def _worth_a_search(self) -> list[Ranks]:
        others = (aim for aim in self.aims[_AIMS:] if len(aim) > 1 and self.share(aim) >= _DETOUR)
        return [*self.aims[:_AIMS], *others]

    def _awkward_goals(self) -> Work[set[Hex]]:
        """The goals within reach that no clue singles out."""
        awkward: set[Hex] = set()
        for aim, hexes in self.shore.groups.items():
            goals = {hex for hex in hexes if self.view.map.get(hex) in GOALS}
            if goals and len(aim) > 1 and not (yield from self._whole_clues(aim)):
                awkward |= goals
        return awkward

    def _groundwork(self, hex: Hex, awkward: set[Hex]) -> float:
        """Above 1 for a tile that prepares a two-word clue for a goal; below, for one that crowds it."""
        gain, view = 1.0, self.view
        for goal in NEIGHBOURS[hex]:
            if (find := view.map.get(goal)) not in GOALS or goal in view.words or goal in awkward:
                continue
            beside = view.touching(goal)
            if len(beside) == 1 and beside[0].hex in NEIGHBOURS[hex]:
                gain *= _PAIRED.get(find, 1)
            else:
                words = min(len(beside), len(_EASE) - 2)
                # There are other waters, and the amulet is seldom needed.
                gain *= (_EASE[words + 1] / _EASE[words]) ** (0.4 if find in (Find.WATER, Find.AMULET) else 1)
        # Nothing follows the exit, and a cursed party has no tile to spare for groundwork.
        here = view.map.get(hex, Find.EMPTY)
        if here is Find.EXIT:
            return 1.0
        return min(gain, 1) * _HARM.get(here, 1) if view.cursed or here in _HARM else gain

    def _whole_clues(self, aim: Ranks) -> Work[list[Hearing]]:
        """Those that play on all the words of a group, and single it out."""
        if aim not in self._whole:
            clues = self._whole[aim] = []
            for entry in self.shortlist.for_all(aim):
                yield
                suits_all = len(self.firm(entry, aim)) == len(aim)
                if suits_all and allowed(self.lexicon, self.lexicon.sayable[entry], self.shore.words):
                    heard = yield from self.hearing(entry, aim)
                    if heard.odds[aim] >= _CLEAR_ODDS and not heard.tempts:
                        clues.append(heard)
                if len(clues) == _ENOUGH:
                    break
        return self._whole[aim]

    def _helped_clues(self, aim: Ranks) -> Work[list[Hearing]]:
        """Those that play on what they can of a group's words. Only the best groups are worth one."""
        clues: list[Hearing] = []
        if aim in self.aims[:_AIMS]:
            entries = (yield from self.shortlist.for_one(aim)) + (yield from self.shortlist.for_two(aim))
            for entry in dict.fromkeys(entries):
                clues.append((yield from self.hearing(entry, aim)))
        return clues

    def _merit(self, heard: Hearing) -> float:
        understood = sum(chance for ranks, chance in heard.odds.items() if heard.lands(ranks))
        merit = heard.plainness * understood**_CAUTION
        if not (len(heard.aim) > 1 and heard.is_whole and self.allows_wit(heard.aim)):
            return merit * self.freshness(heard)
        unlisted = sum(not self.lexicon.listed(heard.clue, word) for word in self.words(heard.meant))
        smaller = (ranks for ranks in self.shore.groups if len(ranks) < len(heard.aim))
        wit = _WIT if any(heard.meant[0] in ranks for ranks in smaller) else _WIT * _ONE_WOULD_DO
        return merit * wit * _UNLISTED**unlisted * sqrt(self.freshness(heard))

"""What both scouts do in a turn's search for a clue: value the hexes, and hear a clue as a party would."""

from collections.abc import Iterable, Mapping
from math import hypot, inf, log
from typing import NamedTuple

from ...work import Work
from ..aids import Aids, reads_rightly
from ..finds import PERILS, Find
from ..hexes import Hex
from ..state import View
from .lexicon import Lexicon
from .party import Ranks, Shore, rounded
from .shortlist import PLAIN_TIE, Shortlist, clarity

STRANGERS = 2.3
"""Two words less close than this are strangers, and a clue that joins them is a bridge."""

_LISTED_TIE, _UNLISTED_TIE = 5.0, 6.0
"""A weaker tie would puzzle the party, however well it might guess. One that no list names needs more:
things of a kind are close, but an otter is no clue for a hedgehog."""
_FAR_FETCHED, _DULLEST = 0.1, 0.3
"""What is left of a clue with no firm tie, and of a near twin."""
_DULLNESS = 0.22
"""The cost of each unit of closeness beyond strangers. A near twin also makes later clues ambiguous."""
_TEMPTING_ODDS = 0.4
"""A reading this likely, against the one meant, will often be made."""
_SHUNNED = 1e-4
"""What is left of a clue that tempts the party into a trap or a curse: it is given only as a last resort."""
_PRIZES = (Find.TREASURE, Find.GREEN, Find.BLUE, Find.GOLD)


class Advice(NamedTuple):
    clue: str
    hex: Hex
    """Where the tile is meant to go."""
    about: tuple[str, ...]
    """The words beside that hex that the clue plays on, strongest first; none if the scout knows none."""


class Stake(NamedTuple):
    """The best hex of a group, and what the group is worth when it is picked by mistake, and when meant."""

    hex: Hex
    by_lot: float
    as_meant: float


class Hearing(NamedTuple):
    """A clue for a group of hexes, as a party would take it."""

    clue: str
    aim: Ranks
    meant: Ranks
    """The words that it plays on, strongest first."""
    plainness: float
    """From 0 to 1: how surely a party sees those ties."""
    odds: dict[Ranks, float]
    tempts: bool
    """It suits the words beside a trap or a curse as well as its own."""

    @property
    def is_whole(self) -> bool:
        return len(self.meant) == len(self.aim)

    def lands(self, ranks: Ranks) -> bool:
        """Whether sure footing would slide the tile from that group."""
        return reads_rightly({*ranks}, {*self.aim}, {*self.meant})


def is_firm(lexicon: Lexicon, clue: str, word: str) -> bool:
    """Whether a clue plainly plays on a word."""
    tie = lexicon.tie(clue, word)
    return tie >= _UNLISTED_TIE or (tie >= _LISTED_TIE and lexicon.listed(clue, word))


class Search:
    """One turn's search for a clue."""

    def __init__(self, lexicon: Lexicon, view: View, aids: Aids) -> None:
        self.lexicon, self.view, self.aids, self.shore = lexicon, view, aids, Shore(view)
        self.shortlist = Shortlist(lexicon, self.shore)
        self.stakes: dict[Ranks, Stake] = {}
        self.aims: list[Ranks] = []
        """The groups, best first."""
        groups = self.shore.groups.items()
        self._perilous = [ranks for ranks, hexes in groups if any(view.map.get(h) in PERILS for h in hexes)]

    def value(self, worth: Mapping[Hex, float]) -> None:
        for ranks, hexes in self.shore.groups.items():
            best = max(hexes, key=lambda hex: rounded(worth[hex]))
            by_lot = sum(worth[hex] for hex in hexes) / len(hexes)
            self.stakes[ranks] = Stake(
                best, by_lot, rounded(worth[best] if self.aids.sure_footing else by_lot)
            )
        self.aims = sorted(self.stakes, key=lambda ranks: -self.stakes[ranks].as_meant)

    def firm(self, entry: int, aim: Ranks) -> Ranks:
        """The words of a group that a clue plainly plays on, strongest first."""
        clue, words = self.lexicon.sayable[entry], self.shore.words
        firm = (rank for rank in aim if is_firm(self.lexicon, clue, words[rank]))
        return tuple(sorted(firm, key=lambda rank: -self.lexicon.tie(clue, words[rank])))

    def hearing(self, entry: int, aim: Ranks) -> Work[Hearing]:
        clue, firm = self.lexicon.sayable[entry], self.firm(entry, aim)
        ties = yield from self.shore.ties(self.lexicon, clue)
        meant = firm or (max(aim, key=lambda rank: ties[rank]),)
        # Two fair ties are as plain as one strong one.
        seen = clarity(self.lexicon, entry) * min(hypot(*(ties[rank] for rank in meant)) / PLAIN_TIE, 1)
        # Among thousands of words some are faintly tied by chance, so faint ties in our favour are doubted.
        heard = [min(tie, 0) if rank in aim and rank not in meant else tie for rank, tie in enumerate(ties)]
        odds = self.shore.odds(heard, len(meant) if self.aids.say_how_many else None)
        own = min(_LISTED_TIE, *(ties[rank] for rank in meant))
        tempts = any(
            odds.get(ranks, 0) >= _TEMPTING_ODDS * odds[aim]
            or (not {*ranks} < {*meant} and min(ties[rank] for rank in ranks) >= own)
            for ranks in self._perilous
            if ranks != aim
        )
        return Hearing(clue, aim, meant, seen**2 * (1 if firm else _FAR_FETCHED), odds, tempts)

    def ranked(self, merits: Iterable[tuple[float, Hearing]]) -> list[Advice]:
        """Best first."""
        weighed = []
        for merit, heard in merits:
            merit *= _SHUNNED if heard.tempts else 1
            advice = Advice(heard.clue, self.stakes[heard.aim].hex, self.words(heard.meant))
            weighed.append((rounded(log(merit)) if merit > 0 else -inf, advice))
        return [advice for _, advice in sorted(weighed, reverse=True)]

    def words(self, ranks: Ranks) -> tuple[str, ...]:
        return tuple(self.shore.words[rank] for rank in ranks)

    def freshness(self, heard: Hearing) -> float:
        """From 1, down to little for a near twin of one of its words."""
        twinship = max(STRANGERS, *self.lexicon.closeness(heard.clue, self.words(heard.meant))) - STRANGERS
        return max(1 - _DULLNESS * twinship, _DULLEST)

    def allows_wit(self, aim: Ranks) -> bool:
        """Wit is no reason to lead a party into harm, or past a treasure or the amulet that it needs."""
        best, find = (self.view.map.get(self.stakes[ranks].hex) for ranks in (self.aims[0], aim))
        passes_a_prize = find not in _PRIZES if best in _PRIZES else best is Find.AMULET and find is not best
        return find not in PERILS and not passes_a_prize

    def share(self, aim: Ranks) -> float:
        """A group's worth against the best one's."""
        return self.stakes[aim].as_meant / (self.stakes[self.aims[0]].as_meant or 1)

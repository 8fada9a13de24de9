"""The stickers that hunts have earned. They are worked out from the records, and never stored."""

from contextlib import suppress
from typing import NamedTuple

from bivouac_engine import BadRecord, DealCode, Match, deal
from bivouac_engine.spotlight.hunt.record import is_hunt
from bivouac_engine.spotlight.hunt.rules import Hunt
from bivouac_engine.spotlight.hunt.stickers import STICKERS

from ...saves.lines import Result
from ...screens.dealer import Dealer
from ...screens.window import Window

_DEALS_TO_CHOOSE_FROM = 12


def hunt_result(hunt: Hunt) -> Result:
    return Result(hunt.theme, True, apart="hunt", feats={f"stickers/{thing}": 1 for thing in hunt.found})


class Album(NamedTuple):
    stickers: frozenset[str]
    under_way: dict[str, Hunt]
    """By theme. Each has a corner of its own, so that a child is never asked to give one up."""

    @classmethod
    async def read(cls, dealer: Dealer) -> "Album":
        """A find counts at once, though its hunt may never be finished."""
        stickers, under_way = set((await dealer.tally()).feats_in(dealer.game, "stickers")), {}
        for key, record in (await dealer.beside_table()).items():
            with suppress(BadRecord):
                if is_hunt(record) and (hunt := Match.replay(record).state).left:
                    stickers |= set(hunt.found)
                    if key == f"game/{dealer.game}/{hunt.theme}":
                        under_way[hunt.theme] = hunt
        return cls(frozenset(stickers), under_way)

    def page(self, theme: str) -> list[str]:
        return [sticker for sticker in STICKERS[theme] if sticker in self.stickers]

    async def hunt_in(self, theme: str, window: Window, dealer: Dealer) -> None:
        """Go on with that place's hunt; or, of a few new ones, take the richest in missing stickers."""
        if theme in self.under_way:
            return await window.go(f"/{dealer.game}/play/{theme}", replace=True)
        seeds = (window.device.seed() for _ in range(_DEALS_TO_CHOOSE_FROM))
        codes = (DealCode.new(dealer.game, {"hunt": theme}, seed) for seed in seeds)
        best = max(codes, key=lambda code: len(set(deal(code).deal["things"]) - self.stickers))
        return await dealer.from_code(best, corner=theme)

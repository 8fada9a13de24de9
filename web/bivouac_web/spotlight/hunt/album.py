"""The stickers that hunts have earned. Each is a keepsake, or follows from a record."""

from contextlib import suppress
from typing import NamedTuple

from bivouac_engine import BadRecord, DealCode, Match, deal
from bivouac_engine.spotlight.hunt.record import is_hunt
from bivouac_engine.spotlight.hunt.rules import Hunt
from bivouac_engine.spotlight.hunt.stickers import STICKERS
from bivouac_engine.spotlight.hunt.stories import CHAINS, sticker_of
from bivouac_engine.spotlight.hunt.surprises import SIGNS, VISITORS

from ...saves.notes import ModeNotes
from ...screens.dealer import Dealer
from ...screens.window import Window

_DEALS_TO_CHOOSE_FROM = 12

SURPRISES = {
    "stories": tuple(sticker_of(chain) for chains in CHAINS.values() for chain in chains),
    "visitors": tuple(name for names in VISITORS.values() for name in names),
    "seasons": tuple(name for names in SIGNS.values() for name in names),
}
"""The album's last page, by heading."""
PAGES = STICKERS | {"surprises": tuple(name for names in SURPRISES.values() for name in names)}
EVERY_STICKER = tuple(name for page in PAGES.values() for name in page)


class Album(NamedTuple):
    stickers: frozenset[str]
    under_way: dict[str, Hunt]
    """By theme. Each has a slot of its own."""

    @classmethod
    async def read(cls, dealer: Dealer) -> "Album":
        """The album as it stands. A find counts at once, though its hunt may never be finished."""
        stickers, under_way = set((await dealer.history.overview()).feats_in(dealer.game, "stickers")), {}
        kept = (name.partition("/") for name in await dealer.history.keepsakes())
        stickers |= {thing for family, _, thing in kept if family == "stickers"}
        for key, record in (await dealer.history.beside_table()).items():
            with suppress(BadRecord):
                if is_hunt(record) and (hunt := Match.replay(record).state).left:
                    stickers |= set(hunt.found)
                    if key == f"game/{dealer.game}/{hunt.theme}":
                        under_way[hunt.theme] = hunt
        return cls(frozenset(stickers.intersection(EVERY_STICKER)), under_way)

    def page(self, theme: str) -> list[str]:
        return [sticker for sticker in PAGES[theme] if sticker in self.stickers]

    async def hunt_in(self, theme: str, window: Window, dealer: Dealer) -> None:
        """Go on with that place's hunt; or, of a few new ones, take the richest in missing stickers."""
        if theme in self.under_way:
            return await window.go(f"/{dealer.game}/play/{theme}", replace=True)
        seeds = (window.device.seed() for _ in range(_DEALS_TO_CHOOSE_FROM))
        codes = (DealCode.new(dealer.game, {"hunt": theme}, seed) for seed in seeds)
        best = max(codes, key=lambda code: len(set(deal(code).deal["things"]) - self.stickers))
        return await dealer.from_code(best, mode=ModeNotes(slot=theme))

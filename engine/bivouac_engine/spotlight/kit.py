"""The pictures that a game is played with. The rules never look at them."""

from typing import NamedTuple

from ..game import JsonObject
from .pieces import SYMBOLS
from .rules import Night
from .scenes.catalogue import LATEST


class Picture(NamedTuple):
    """All that a board is drawn from."""

    theme: str
    seed: int
    cards: dict[str, dict[str, int]]


class Kit(NamedTuple):
    targets: tuple[str, ...]
    """One for each round."""
    pictures: tuple[Picture, ...]
    """One for each seat."""


def kit_of(night: Night, deal: JsonObject) -> Kit:
    """A record may lack boards, or name targets that we can't draw: those get stand-ins."""
    named = [card.target for card in night.cards]
    stand_ins = (target for target in LATEST.targets if target not in named)
    targets = tuple(
        target if target in LATEST.targets and target not in named[:place] else next(stand_ins)
        for place, target in enumerate(named)
    )
    cards = {
        target: dict(zip(SYMBOLS, card.counts, strict=True))
        for target, card in zip(targets, night.cards, strict=True)
    }
    return Kit(targets, tuple(Picture(*_board(deal, seat), cards) for seat in range(night.setup.players)))


def _board(deal: JsonObject, seat: int) -> tuple[str, int]:
    boards = deal.get("boards")
    match boards[seat] if isinstance(boards, list) and seat < len(boards) else None:
        case {"theme": str(theme), "seed": int(seed)} if theme in LATEST.themes:
            return theme, seed
        case _:
            return LATEST.themes[seat], seat

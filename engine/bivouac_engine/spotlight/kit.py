"""The pictures that a game is played with. The rules never look at them."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game import JsonObject
from .eyes import Eyes
from .hunt.rules import Hunt
from .hunt.surprises import Season
from .pieces import SYMBOLS
from .rules import Night
from .scenes.board import Sought
from .scenes.catalogue import LATEST
from .watch.rules import CARDS_A_BOARD, Watch


class Picture(NamedTuple):
    """All that a board is drawn from."""

    theme: str
    seed: int
    cards: dict[str, dict[str, int]]
    eyes: Eyes = Eyes.PRINTED
    sought: tuple[Sought, ...] = ()
    season: Season | None = None
    """For a living picture."""
    hour: int | None = None
    """For a night watch's board: the later, the fuller."""


class Kit(NamedTuple):
    targets: tuple[str, ...]
    """One for each round."""
    pictures: tuple[Picture, ...]
    """One for each seat."""


def kit_of(night: Night, deal: JsonObject, eyes: Sequence[Eyes] = ()) -> Kit:
    """The targets, and each seat's picture for its `eyes`: as printed, unless given.

    A record may lack boards, or name targets that we can't draw: those get stand-ins.
    """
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
    seats = enumerate(eyes or [Eyes.PRINTED] * night.setup.players)
    return Kit(targets, tuple(Picture(*_board(deal, seat), cards, own) for seat, own in seats))


def picture_of(hunt: Hunt, season: Season | None = None) -> Picture:
    sought = tuple(Sought(thing, thing in hunt.hidden) for thing in hunt.things)
    return Picture(hunt.theme, hunt.seed, {}, sought=sought, season=season)


def watch_pictures(watch: Watch) -> tuple[Picture, ...]:
    """One for each board of a night watch."""

    def cards_on(board: int) -> dict[str, dict[str, int]]:
        cards = watch.cards[board * CARDS_A_BOARD :][:CARDS_A_BOARD]
        return {card.target: dict(zip(SYMBOLS, card.counts, strict=True)) for card in cards}

    return tuple(Picture(*place, cards_on(board), hour=board) for board, place in enumerate(watch.places))


def _board(deal: JsonObject, seat: int) -> tuple[str, int]:
    boards = deal.get("boards")
    match boards[seat] if isinstance(boards, list) and seat < len(boards) else None:
        case {"theme": str(theme), "seed": int(seed)} if theme in LATEST.themes:
            return theme, seed
        case _:
            return LATEST.themes[seat], seat

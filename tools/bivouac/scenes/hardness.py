"""How hard boards are to search, in figures, for the tests and the bench. It needs no browser."""

from collections.abc import Iterable
from typing import NamedTuple

from bivouac_engine.chance import Chance
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.scenes.board import SYMBOLS, Board, Character
from bivouac_engine.spotlight.scenes.cast import look_alikes
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.generator import MOST_CARDS, MOST_COPIES, compose
from bivouac_engine.work import finish

_PARTLY = 0.15  # Of its silhouette.


class Hardness(NamedTuple):
    covered: float
    """The share of copies that scenery or other characters partly hide."""
    look_alikes: float
    """For one board, as is the next."""
    characters: float


def sample_cards(seed: int) -> dict[str, dict[str, int]]:
    chance = Chance(seed).fork()
    cards = {}
    for target in chance.sample(LATEST.targets, MOST_CARDS):
        copies = [chance.pick(SYMBOLS) for _ in range(chance.between(3, MOST_COPIES))]
        cards[target] = {symbol: copies.count(symbol) for symbol in SYMBOLS}
    return cards


def hardness(eyes: Eyes, seeds: Iterable[int]) -> Hardness:
    """Over one board a seed, with the themes in turn."""
    covered: list[bool] = []
    boards = alike = characters = 0
    for seed in seeds:
        cards = sample_cards(seed)
        board = finish(compose(LATEST.themes[seed % len(LATEST.themes)], seed, cards, eyes))
        decoys = {name for target in cards for name in look_alikes(target)} - cards.keys()
        covered += [share_covered(board, each) >= _PARTLY for each in board.characters if each.name in cards]
        alike += sum(each.name in decoys for each in board.characters)
        characters += len(board.characters)
        boards += 1
    return Hardness(sum(covered) / len(covered), alike / boards, characters / boards)


def share_covered(board: Board, character: Character) -> float:
    """By what is painted after it. Its own hat or boat does not count."""
    layers = iter(board.layers)
    body = next(sprite for sprite, owner in layers if owner == character and sprite.art == character.name)
    shown = whole = body.spread(body.shape.points)
    for sprite, owner in layers:
        if sprite.overlaps(body) and owner != character:
            shown = sprite.spares(shown)
    return (len(whole) - len(shown)) / len(body.shape.points)

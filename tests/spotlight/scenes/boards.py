"""Boards for the tests, and ways to read their drawings that do not rely on the generator's own account."""

import json

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.kit import picture_of
from bivouac_engine.spotlight.scenes.board import HEIGHT, SYMBOLS, WIDTH
from bivouac_engine.spotlight.scenes.cast import CAST
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish


def board_of(theme, seed, cards, eyes=Eyes.PRINTED):
    return finish(compose(theme, seed, cards, eyes))


def hunt_of(theme, seed):
    """A dealt hunt, and its board."""
    hunt = Match.replay(deal(DealCode.new("spotlight", {"hunt": theme}, seed))).state
    return hunt, finish(compose(*picture_of(hunt)))


def body_of(board, character):
    return next(
        sprite for sprite, owner in board.layers if owner == character and sprite.art == character.name
    )


def face_of(board, character):
    return body_of(board, character).at(*CAST[character.name].face)


def hideouts_of(board):
    return [prop.id for prop in board.props if prop.opens or prop.wants]


def cards_in_turn(seed):
    """Any twelve seeds from a multiple of twelve use every target once."""
    targets = Chance(seed // 12).shuffled(LATEST.targets)[seed % 12 :: 12]
    chance, cards = Chance(seed).fork(), {}
    for target in targets:
        copies = [chance.pick(SYMBOLS) for _ in range(chance.between(3, 12))]
        cards[target] = {symbol: copies.count(symbol) for symbol in SYMBOLS}
    return cards


def lopsided_cards(seed):
    """The worst that the rules allow: eleven copies of every target in one quadrant."""
    return {
        target: {"square": 11, "circle": 1, "diamond": 0, "triangle": 0} for target in cards_in_turn(seed)
    }


def sprites_of(board):
    drawing = json.loads(board.drawing)
    return drawing["distant"] + drawing["flat"] + drawing["standing"]


def symbol_at(board, x, y):
    top_left, top_right, bottom_left, bottom_right = board.quadrants
    if y < HEIGHT / 2:
        return top_left if x < WIDTH / 2 else top_right
    return bottom_left if x < WIDTH / 2 else bottom_right


def counted(board, places):
    symbols = [symbol_at(board, x, y) for x, y in places]
    return {symbol: symbols.count(symbol) for symbol in SYMBOLS}

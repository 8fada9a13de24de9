"""Random games of any title, for the tests that every game must pass."""

import json
from pathlib import Path

from bivouac_engine import BadRecord, DealCode, Match, deal
from bivouac_engine.games import game_named
from bivouac_engine.spotlight.hunt.stickers import STICKERS

HUNT = "hunt"
"""Spotlight's hunt has rules of its own, so the contract takes it for one more game."""
WATCH = "watch"
"""So has the night watch."""
CASES = Path(__file__).parent / "cases"


def cases(game):
    return [json.loads(line) for line in (CASES / f"{game}.jsonl").read_text(encoding="utf-8").splitlines()]


def random_deal(game, chance):
    if game == HUNT:
        return deal(DealCode.new("spotlight", {HUNT: chance.pick(list(STICKERS))}, chance.below(1 << 30)))
    if game == WATCH:
        return deal(DealCode.new("spotlight", {WATCH: True}, chance.below(1 << 30)))
    while True:
        setup = {option.name: chance.pick(option.choices) for option in game_named(game).options}
        try:
            return deal(DealCode.new(game, setup | {HUNT: None, WATCH: False}, chance.below(1 << 30)))
        except BadRecord:
            continue


def listed_moves(match, *seats):
    """The moves of these seats or of all, with a made-up word wherever free text goes."""
    word = "zq" + "".join("bcdfghjklm"[int(digit)] for digit in f"{len(match.record.moves):03}")
    moves = (move for seat in seats or match.seats for move in match.view(seat).moves)
    return sorted({move[:-1] + word if move.endswith(" *") else move for move in moves})


def playout(game, chance):
    """Each position of one random game, from the opening to the end."""
    match = Match.replay(random_deal(game, chance))
    yield match
    while not match.over:
        match = match.play(chance.pick(listed_moves(match)))
        yield match

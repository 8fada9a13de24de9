"""Model players of the night watch, on real boards, for the tests and the bench. They need no browser."""

from functools import cache

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.spotlight.kit import watch_pictures
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH, Board
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.spotlight.watch.aim import move_at
from bivouac_engine.spotlight.watch.rules import WATCHER, Watch, WatchView
from bivouac_engine.work import finish

SWEEP = 85
"""Units a second. At this speed the printed lamp goes over a board in half of the printed minute."""
_TAP_SECONDS = 1
_RANDOM_TAPS_A_SECOND = 3

Watching = Match[Watch, WatchView]


@cache
def _dealt(seed: int) -> Watching:
    return Match.replay(deal(DealCode.new("spotlight", {"watch": True}, seed)))


@cache
def _board(seed: int, number: int) -> Board:
    return finish(compose(*watch_pictures(_dealt(seed).state)[number]))


def _waited(match: Watching, seconds: int) -> Watching:
    return match.play(f"wait {min(seconds, match.state.sand)}") if seconds and not match.over else match


def _tapped(match: Watching, seed: int, x: float, y: float) -> Watching:
    view = match.view(WATCHER)
    move = not match.over and move_at(_board(seed, view.board), view, x, y)
    return match.play(move) if move else match


def at_random(seed: int) -> Watch:
    """It taps anywhere, as if the whole board were lit."""
    match, chance = _dealt(seed), Chance(seed).fork()
    while not match.over:
        for _ in range(_RANDOM_TAPS_A_SECOND):
            match = _tapped(match, seed, chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT))
        match = _waited(match, 1)
    return match.state


def sweeping(seed: int, missed: float = 0.1) -> Watch:
    """It sweeps the board from the top, and taps the copies that it sees. It skips the rest if it can."""
    match, chance = _dealt(seed), Chance(seed).fork()
    while not match.over:
        view, swept = match.view(WATCHER), 0
        seconds = WIDTH * HEIGHT / (2 * view.lamp * SWEEP)
        for copy in sorted(_board(seed, view.board).copies(view.target), key=lambda each: each.y):
            if chance.uniform() >= missed and match.state.card == view.card:
                reached = round(seconds * copy.y / HEIGHT)
                match = _tapped(_waited(match, reached - swept + _TAP_SECONDS), seed, copy.x, copy.y)
                swept = reached
        if match.state.card == view.card:
            match = _waited(match, round(seconds) - swept)
            match = match.play("pass") if match.offers(WATCHER, "pass") else match
    return match.state

"""Tap to paint in each game, against the last release: the same taps on each, in turns.

A shared machine changes speed many times in a game, so the two releases take turns at every tap.
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.landmarks.routes import winning_route
from bivouac_engine.work import finish

from ..player import Player
from .lab import Figure, Lab, p95, tap_to_paint, throttled

_TURNS = 3
# Real words, which the root warning looks at as it would at a table.
CLUES = """
    sleigh anticonstitutionnellement Titanic watermelon harbour crown meringue lighthouse volcano penguin
    orchestra blizzard treasure jungle compass whisper
""".split()  # noqa: SIM905

Timed = Iterator[tuple[str, float]]


def landmarks(player: Player, seed: int) -> Timed:
    match = Match.replay(deal(DealCode.new("landmarks", {}, seed)))
    player.resume(match.record)
    for turn, hex in enumerate(winning_route(match.state.words, match.state.map) or ()):
        yield "Landmarks, other taps", tap_to_paint(player, "#action")
        player.page.fill("#desk input", CLUES[turn])
        player.idle()
        yield "Landmarks, a move", tap_to_paint(player, "#give")
        for target in ("#action", f'.lm-hex[data-arg="{hex}"]'):
            yield "Landmarks, other taps", tap_to_paint(player, target)
        yield "Landmarks, a move", tap_to_paint(player, "#action")


def spotlight(player: Player, seed: int) -> Timed:
    player.resume(deal(DealCode.new("spotlight", {"players": 3}, seed)))
    search = [".onward:enabled", "#done", ".wheel [value='3']", ".onward:enabled"]
    # As far as turning the dials: the rest of a card runs by itself.
    for target in [*search * 3, ".onward:enabled"]:
        yield "Spotlight", tap_to_paint(player, target)


def galerapagos(player: Player, seed: int) -> Timed:
    match = Match.replay(deal(DealCode.new("galerapagos", {"winnable": True}, seed)))
    player.resume(match.record)
    for choice in finish(winning_line(match.state)) or ():
        while (picked := player.page.locator("#offer [aria-pressed=true]")).count():
            player.tap(picked.first)
        for pick in choice:
            card = player.page.locator(f"#offer [data-card={pick.card}][aria-pressed=false]").first
            yield "Galèrapagos, a card", tap_to_paint(player, f"#chore-{pick.chore}" if pick.chore else card)
        taken = tap_to_paint(player, "[data-do=keep]")
        player.tap("#beach")
        player.page.locator("#offer, #ending").wait_for()
        yield "Galèrapagos, a move", taken


def _in_turns(games: dict[Player, Timed]) -> Iterator[tuple[Player, str, float]]:
    """Each goes first at every other tap. A throttle takes a core, so only the one that plays has it."""
    order = list(games)
    while True:
        for player in order:
            with throttled(player):
                tap = next(games[player], None)
            if tap is None:
                return
            yield player, *tap
        order.reverse()


def measure(lab: Lab) -> Iterator[Figure]:
    with lab.last_release() as release:
        for game in (landmarks, spotlight, galerapagos):
            times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
            for seed in range(_TURNS):
                with lab.player() as ours, release.player() as theirs:
                    for player, name, taken in _in_turns({each: game(each, seed) for each in (ours, theirs)}):
                        times[name][player.url].append(taken)
            for name, by_site in times.items():
                now, then = by_site[lab.url], by_site[release.url]
                note = (
                    f"{p95(now):.0f} ms against {p95(then):.0f} ms;"
                    f" medians {median(now):.0f} and {median(then):.0f}; {len(now)} taps each"
                )
                yield Figure(f"{name}: p95 at 4× throttle", p95(now) / p95(then), at_most=1.1, note=note)

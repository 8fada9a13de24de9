"""Tap to paint in each game, against the last release: the same taps on each, in turns."""

from collections import defaultdict
from collections.abc import Callable, Iterator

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
        yield "Galèrapagos, a move", tap_to_paint(player, "[data-do=keep]")
        player.tap("#beach")
        player.page.locator("#offer, #ending").wait_for()


def compared(
    ours: Lab, theirs: Lab, games: list[Callable[[Player, int], Timed]], most: float
) -> Iterator[Figure]:
    for game in games:
        times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for seed in range(_TURNS):
            for lab in (ours, theirs) if seed % 2 else (theirs, ours):
                with lab.player() as player, throttled(player):
                    for name, taken in game(player, seed):
                        times[name][lab.url].append(taken)
        for name, by_site in times.items():
            now, then = p95(by_site[ours.url]), p95(by_site[theirs.url])
            note = f"{now:.0f} ms against {then:.0f} ms; {len(by_site[ours.url])} taps each"
            yield Figure(f"{name}: p95 at 4× throttle", now / then, at_most=most, note=note)


def measure(lab: Lab) -> Iterator[Figure]:
    with lab.last_release() as release:
        yield from compared(lab, release, [landmarks, spotlight, galerapagos], 1.1)

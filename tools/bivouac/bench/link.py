"""How soon a move is on a linked phone's screen, against the same move on a phone that plays on its own."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.landmarks.routes import winning_route

from ..linking import FLAGS, on_loopback, pair
from ..player import Player, launch
from .lab import AFTER_A_CHANGE, Figure, Lab, tap_to_paint
from .taps import CLUES, Timed, landmarks

_GAMES = 2


def _arrival(mover: Player, target: str, other: Player) -> float:
    """From the finger lifting on one phone to the frame that shows it on the other. They share a clock."""
    # It may still be showing the last find, whose end would be taken for this move.
    other.page.keyboard.press("Escape")
    other.idle()
    other.page.evaluate(f"({AFTER_A_CHANGE})(Date.now)")
    with other.page.expect_console_message(lambda line: line.text.startswith("painted ")) as report:
        tap_to_paint(mover, target)
    taken = float(report.value.text.removeprefix("painted ")) - float(mover.page.evaluate("liftedAt"))
    if taken <= 0:
        raise RuntimeError("The other phone changed before the move was made")
    return taken


def _linked(table: Player, scout: Player, seed: int) -> Timed:
    match = Match.replay(deal(DealCode.new("landmarks", {}, seed)))
    table.resume(replace(match.record, notes={"away": ["scout"]}))
    pair(on_loopback(table), on_loopback(scout), "landmarks", "scout")
    scout.tap("[data-do=take]")
    for clue, hex in zip(CLUES, winning_route(match.state.words, match.state.map) or (), strict=False):
        scout.page.fill("#desk input", clue)
        scout.idle()
        yield "A guest's clue on the table's phone", _arrival(scout, "#give", table)
        tap_to_paint(table, f'.lm-hex[data-arg="{hex}"]')
        yield "The table's tile on a guest's phone", _arrival(table, "#action", scout)


def measure(lab: Lab) -> Iterator[Figure]:
    linked: dict[str, list[float]] = defaultdict(list)
    alone: list[float] = []
    with launch(lab.playwright, *FLAGS) as browser:
        lab = replace(lab, browser=browser)
        for seed in range(_GAMES):
            with lab.player() as player:
                alone += [taken for name, taken in landmarks(player, seed) if name.endswith("a move")]
            with lab.player() as table, lab.player() as scout:
                for name, taken in _linked(table, scout, seed):
                    linked[name].append(taken)
    for (name, times), own in zip(linked.items(), (alone[::2], alone[1::2]), strict=True):
        note = f"{median(times):.0f} ms against {median(own):.0f} ms; {len(times)} moves"
        yield Figure(f"{name}, median", median(times) / median(own), at_most=2, note=note)

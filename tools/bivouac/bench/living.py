"""Spotlight's living pictures: how smoothly a touched thing moves, under the lamp and in a lit picture."""

import time
from collections.abc import Iterator
from dataclasses import replace

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.spotlight.kit import picture_of
from bivouac_engine.spotlight.scenes.board import WIDTH, Character, Prop
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.spotlight.scenes.manners import Movement
from bivouac_engine.work import finish

from ..player import Player
from .lab import Figure, Lab, throttled

_FRAMES = """(seconds) => new Promise((resolve) => {
  let [frames, first] = [0, null];
  requestAnimationFrame(function next(now) {
    first ??= now;
    if (now - first < 1000 * seconds) frames += 1, requestAnimationFrame(next);
    else resolve([frames, (now - first) / 1000]);
  });
})"""
_WATCHED_SECONDS = 0.6
_RESTED_SECONDS = 1.5
_THINGS = 4


def _touch(player: Player, thing: Character | Prop) -> None:
    box = player.page.locator("night-board").locator("[part=board]").bounding_box()
    assert box
    scale = box["width"] / WIDTH
    player.page.touchscreen.tap(box["x"] + thing.x * scale, box["y"] + thing.y * scale)
    player.idle()


def _smoothness(player: Player, where: str, things: list[Character | Prop]) -> Iterator[Figure]:
    """The main thread's own time is given too, as it holds on a busy machine."""
    session = player.context.new_cdp_session(player.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    def moving(thing: Character | Prop) -> tuple[int, float, float]:
        time.sleep(_RESTED_SECONDS)
        _touch(player, thing)
        before = busy()
        frames, seconds = player.page.evaluate(_FRAMES, _WATCHED_SECONDS)
        return frames, seconds, busy() - before

    free, slowed = [], []
    for thing in things:
        # The first touch brings the lamp.
        _touch(player, thing)
        free.append(moving(thing))
        with throttled(player):
            slowed.append(moving(thing))
    frames, _, spent = map(sum, zip(*free, strict=True))
    yield Figure(f"A thing moving {where}: main thread, a frame", 1000 * spent / frames, "ms")
    frames, seconds, _ = map(sum, zip(*slowed, strict=True))
    yield Figure(f"A thing moving {where}: frames a second, 4× throttle", frames / seconds, at_least=30)


def living(lab: Lab) -> Iterator[Figure]:
    record = deal(DealCode.new("spotlight", {"hunt": "village"}, 1))
    hunt = Match.replay(record).state
    board = finish(compose(*picture_of(hunt)))
    decoys = [each for each in board.characters if each.inside is None and each.name not in hunt.things]
    machines = [
        each for each in board.props if each.movement is Movement.PARTS and board.at(each.x, each.y) == each
    ]
    things: list[Character | Prop] = [*decoys[:_THINGS], *machines[:_THINGS]]
    with lab.player() as player:
        for where, found in (("under the lamp", ()), ("in a lit picture", hunt.things)):
            player.resume(replace(record, moves=tuple(f"find {thing}" for thing in found)))
            player.page.wait_for_selector("night-board")
            yield from _smoothness(player, where, things)

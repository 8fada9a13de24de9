"""The scene that the table's next tap will probably show. It goes in the page, so it holds no secret."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bivouac_engine.spotlight.events import Helped
from bivouac_engine.spotlight.pieces import Mode

from ..tags import Node
from .race import helped
from .sand import Sand
from .stages import Stage, change_last_dial, dials_set, on_track, solution

if TYPE_CHECKING:
    from .play import Play


def next_scene(play: Play) -> Node:
    view = play.view
    match play.stage:
        case None if play.dialling:
            return _after_dial(play)
        case Stage.DIALS:
            # The true one is only written out, which fills its caches.
            solution(play, len(view.solved) - 1, view.solved[-1])
            return solution(play, len(view.solved) - 1, None)
        case Stage.SOLUTION:
            return on_track(play, Stage.RACE, play.beats(Stage.RACE)[0])
        case Stage.RACE if not play.beat and view.setup.mode is Mode.COOP:
            return _moon_at_rest(play)
        case Stage.RACE | Stage.MOON if not play.beat and view.waiting and not play.away:
            return play.hand_over(play.turn_of(play.queue[0]), Sand(), None)
        case _:
            return None


def _after_dial(play: Play) -> Node:
    match play.queue:
        case [_]:
            return dials_set(play) if play.dials_are_secret else solution(play, play.view.round, None)
        case [_, seat, *_] if seat not in play.away:
            return play.hand_over(play.turn_of(seat), Sand(), change_last_dial(play.say))
        case _:
            return None


def _moon_at_rest(play: Play) -> Node:
    beat = play.beats(Stage.RACE)[-1]
    if play.helper is not None and play.friend is not None:
        beat = helped(beat, Helped(play.helper, play.friend))
    return on_track(play, Stage.MOON, beat)

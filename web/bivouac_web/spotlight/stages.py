"""How the table's phone looks at each stage of a round."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from bivouac_engine.spotlight.events import Solved
from bivouac_engine.spotlight.view import NightView

from ..icons import icon
from ..locales import Translator
from ..parts import icon_button
from ..tags import Element, Node
from . import guide, phones, race_views
from .dial import face_down_dials
from .ending import ending
from .parts import aside, onward, pawn, round_title, spread
from .race import Beat, last_round
from .solution import lit_board, solution_caption, turned_dials, verdict

if TYPE_CHECKING:
    from .play import Play


class Stage(StrEnum):
    """What is being shown of a round that the rules have already settled. It is kept in the notes."""

    LOBBY = "lobby"
    DIALS = "dials"
    SOLUTION = "solution"
    RACE = "race"
    MOON = "moon"


def table_at_stage(play: Play) -> Node:
    view, stage, say = play.view, play.stage, play.say
    tip = guide.tip(view, stage or play.phase, say) if play.table.guided else None
    if stage is Stage.LOBBY:
        return [play.bar(), phones.lobby(play, view.setup.players, play.away, play.names)]
    if stage is not None:
        return [play.bar(title=round_title(len(view.solved) - 1, say)), tip, _result(play, stage, view)]
    if view.outcome is not None:
        return [play.bar(), ending(view, play.kit.targets, play.names, play.end_actions(), say)]
    if play.table.guided and view.round >= guide.ROUNDS:
        return [play.bar(), guide.farewell(play.end_actions(), say)]
    return _turn(play, view, tip)


def _turn(play: Play, view: NightView, tip: Node) -> Node:
    say, names, away, seat = play.say, play.names, play.away, play.queue[0]
    invite = icon_button("phone", say("invite"), "invite") if away else None
    bar, target = play.bar(invite, title=round_title(view.round, say)), play.kit.targets[view.round]
    if away and not play.called and len(view.waiting) == view.setup.players and play.sand.untouched:
        return [bar, phones.call(view, target, names, seat if seat not in away else None, say)]
    undo = play.table.match.can_undo and change_last_dial(say)
    if seat in away:
        return [bar, phones.number_entry(seat, names[seat], target, play.number, undo, say)]
    return play.turn_view(play.turn_of(seat), bar, tip, undo)


def change_last_dial(say: Translator) -> Element:
    return aside(say("change-last-dial"), "undo", icon("undo"))


def _result(play: Play, stage: Stage, view: NightView) -> Element:
    if stage is Stage.DIALS:
        return dials_set(play)
    if stage is Stage.SOLUTION:
        return solution(play, len(view.solved) - 1, view.solved[-1])
    return on_track(play, stage, play.beat)


def dials_set(play: Play) -> Element:
    return face_down_dials(range(play.view.setup.players), play.names, play.say("dials-set"), play.say)


def solution(play: Play, round: int, solved: Solved | None) -> Element:
    """Until it is `solved`, it has no rings, and the same numbers in every game."""
    say, names, setup = play.say, play.names, play.view.setup
    seat, target = play.shown_board, play.kit.targets[round]
    dials, count = (solved.dials, solved.solution) if solved else ((0,) * setup.players, 1)
    detail = say("said", name=names[seat], text=verdict(dials[seat], count, say))
    board = lit_board(play, play.kit.pictures[seat], target, setup.covered, names[seat], ringed=bool(solved))
    return spread(
        "solution",
        [board, turned_dials(tuple(enumerate(dials)), count, seat, names, say)],
        solution_caption(setup, target, count, detail, say),
        onward(say("to-race"), "race", pawn(seat)),
    )


def on_track(play: Play, stage: Stage, beat: Beat | None) -> Element:
    """With no `beat`, all has come to rest."""
    showing = race_views.Showing(play.view, beat or play.beats(stage)[-1], beat is None, play.names, play.say)
    if stage is Stage.MOON:
        return race_views.moon(showing, last_round(play.table.match)[1])
    return race_views.race(showing, play.helper, play.friend)

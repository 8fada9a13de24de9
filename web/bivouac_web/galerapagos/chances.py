"""The review's judgement on show: the chance of sailing through the game, and what moved it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from bivouac_engine.galerapagos.events import Dawned, Event, Raided, Searched, Ventured, Worked
from bivouac_engine.galerapagos.judgement import BAD_LUCK, Fault, Judged
from bivouac_engine.galerapagos.pieces import ROUNDS, WEAPONS, Ball, Chore

from ..kit.actions import do
from ..kit.parts import sprite
from ..kit.tags import Node, b, button, div, li, ol, p, small, span, strong, ul
from ..kit.translator import Translator
from .advice import percent
from .words import capital, move_name

_SIGNS = {Fault.INACCURACY: "?!", Fault.MISTAKE: "?", Fault.BLUNDER: "??"}
_TOLD = 3


class Reviewed(NamedTuple):
    """A move, and what followed it."""

    position: int
    """How many moves have been played once it is."""
    judged: Judged
    luck: float
    events: Sequence[object]

    @property
    def unlucky(self) -> bool:
        return self.luck <= -BAD_LUCK


def chance_chart(moves: Sequence[Reviewed], shown: int, say: Translator) -> Node:
    """A fault is a sheer drop at the move. Luck is the slope from one move to the next."""
    places = list(_places(moves))
    line, marks = [], []
    for move, (x, then) in zip(moves, places, strict=True):
        _, _, _, before, after = judged = move.judged
        line += [(x, before), (x, after), (then, after + move.luck)]
        if judged.fault:
            marks.append(span(".drop", style=f"{_at(x, after)};height:{judged.given_up:.1%}"))
            marks.append(span(".sign", style=_at(x, after))[_SIGNS[judged.fault]])
        if move.unlucky:
            marks.append(span(".sign.unlucky", style=_at((x + then) / 2, after + move.luck / 2))[_cloud()])
        if move.position == shown:
            marks.append(span(".now", style=f"left:{x:.1%}"))
    points = " ".join(f"{100 * x:.1f},{100 - 100 * y:.1f}" for x, y in line)
    curve = bool(line) and Markup(
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        f'<polygon points="{100 * line[0][0]:.1f},100 {points} {100 * line[-1][0]:.1f},100"/>'
        f'<polyline points="{points}"/></svg>'
    )
    told = "; ".join(
        f"{say('round', round=number)}, {percent(chance, say)}"
        for number, chance in sorted({m.judged.round: m.judged.before for m in reversed(moves)}.items())
    )
    return div("#chances.chances", role="img", aria_label=f"{say('chances-title')}. {told}")[
        div(".scale")[[span[say("percent", percent=mark)] for mark in (100, 50, 0)]],
        div(".plot")[curve, marks],
        ol(".rounds")[[li[number] for number in range(1, ROUNDS + 1)]],
    ]


def _places(moves: Sequence[Reviewed]) -> Iterator[tuple[float, float]]:
    """Where each move's stretch of the chart begins and ends. A round's moves share its width."""
    in_round, placed = Counter(move.judged.round for move in moves), Counter[int]()
    for move in moves:
        number = move.judged.round
        start, width = number - 1 + placed[number] / in_round[number], 1 / in_round[number]
        placed[number] += 1
        yield start / ROUNDS, (start + width) / ROUNDS


def _at(x: float, chance: float) -> str:
    return f"left:{x:.1%};bottom:{chance:.1%}"


def _cloud() -> Node:
    return sprite("cloud-with-rain")


def turning_points(moves: Sequence[Reviewed], say: Translator) -> Node:
    """The costliest faults and the worst luck, in the order of the game. A tap goes there."""
    falls = [(move.judged.given_up, move.position, _fault(move, say)) for move in moves if move.judged.fault]
    falls = sorted(falls, key=lambda fall: -fall[0])[: _TOLD - any(move.unlucky for move in moves)]
    unlucky = sorted((move for move in moves if move.unlucky), key=lambda move: move.luck)
    falls += [(-move.luck, move.position, _bad_luck(move, say)) for move in unlucky[: _TOLD - len(falls)]]
    return (
        bool(falls)
        and ul("#turning-points.advice")[
            [
                li[button(do("step-to", position, harmless=True))[told]]
                for _, position, told in sorted(falls, key=lambda fall: fall[1])
            ]
        ]
    )


def _fault(move: Reviewed, say: Translator) -> Node:
    number, played, best, before, after = judged = move.judged
    assert judged.fault
    return [
        span(".sign", aria_hidden="true")[_SIGNS[judged.fault]],
        span(data_fault=judged.fault.value)[
            span(".rated")[span(".grade")[say(f"fault-{judged.fault}")], " ", b[say("round", round=number)]],
            strong[capital(move_name(played, say))],
            small[_fall(before, after, say), " ", say("better-was", move=move_name(best, say))],
        ],
    ]


def _bad_luck(move: Reviewed, say: Translator) -> Node:
    after, number = move.judged.after, max(e.round for e in move.events if isinstance(e, Event))
    blows = say.listed(
        [say(f"blow-{blow}") for blow in dict.fromkeys(_blows(move.events))] or [say("blow-draw")]
    )
    return [
        span(".sign.unlucky")[_cloud()],
        span[
            span(".rated")[span(".grade")[say("bad-luck")], " ", b[say("round", round=number)]],
            strong[capital(blows)],
            small[_fall(after, after + move.luck, say)],
        ],
    ]


def _blows(events: Sequence[object]) -> Iterator[str]:
    for event in events:
        match event:
            case Ventured(bitten=True):
                yield "snake"
            case Raided(stopped=False):
                yield "raid"
            case Dawned(tomorrow=0) | Worked(chore=Chore.WATER, weather=0):
                yield "sun"
            case Worked(chore=Chore.WOOD, balls=(Ball.BLACK,)) if event.after == event.before:
                yield "black-ball"
            case Searched() if all(card in WEAPONS for card in event.wreck):
                yield "empty-wreck"


def _fall(before: float, after: float, say: Translator) -> str:
    return say("chances-fell", before=percent(before, say, bare=True), after=percent(after, say, bare=True))


def move_judged(judged: Judged, say: Translator) -> Node:
    grade = say(f"fault-{judged.fault}") if judged.fault else say("fault-none")
    return p("#move-judged")[
        strong[capital(move_name(judged.played, say)), "."],
        f" {grade}. ",
        judged.fault and say("better-was", move=move_name(judged.best, say)),
    ]

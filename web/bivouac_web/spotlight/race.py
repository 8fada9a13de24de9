"""What happens on the track, cut into beats that are shown one after another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bivouac_engine import Match
from bivouac_engine.spotlight.events import Caught, DieRolled, Helped, MoonMoved, PawnMoved, Solved
from bivouac_engine.spotlight.pieces import Face, Mode
from bivouac_engine.spotlight.rules import Night
from bivouac_engine.spotlight.view import TABLE, NightView

from ..device import Cue
from ..locales import Translator
from .track import Places

_HOP, _BREATH, _ROLL = 0.26, 0.7, 1.3


class Beat(NamedTuple):
    places: Places
    tokens: int
    face: Face | None = None
    event: object = None
    seconds: float = _BREATH
    cue: Cue | None = None


def places_of(view: NightView) -> Places:
    return Places(view.pawns, view.moon if view.setup.mode is Mode.COOP else None)


def last_round(match: Match[Night, NightView]) -> tuple[Beat, list[object]]:
    """The track before the latest solution, and all that has happened since."""
    shown = max(at for at, step in enumerate(match.steps) if any(isinstance(e, Solved) for e in step.events))
    before = match.after(shown - 1).view(TABLE)
    events = [event for step in match.steps[shown:] for event in step.events]
    return Beat(places_of(before), before.tokens), events


def pawn_beats(start: Beat, events: Sequence[object]) -> Iterator[Beat]:
    """The pawns race, all at once."""
    moves = [event for event in events if isinstance(event, PawnMoved)]
    yield start
    for hop in range(1, max(move.end - move.start for move in moves) + 1):
        pawns = tuple(min(move.start + hop, move.end) for move in moves)
        yield start._replace(places=start.places._replace(pawns=pawns), seconds=_HOP, cue="step")


def helped(beat: Beat, help: Helped) -> Beat:
    steps = {help.leader: -1, help.friend: 1}
    pawns = tuple(pawn + steps.get(seat, 0) for seat, pawn in enumerate(beat.places.pawns))
    return beat._replace(places=beat.places._replace(pawns=pawns))


def moon_beats(beat: Beat, events: Sequence[object]) -> Iterator[Beat]:
    """The help, the Moon, the die and the rush."""
    for event in events:
        beat = beat._replace(event=event, seconds=_BREATH, cue=None)
        if isinstance(event, Helped):
            yield (beat := helped(beat, event)._replace(cue="good"))
        elif isinstance(event, MoonMoved | DieRolled):
            if isinstance(event, DieRolled):
                beat = beat._replace(face=event.face, seconds=_ROLL, cue="flip")
            yield beat
            for space in range(event.start + 1, event.end + 1):
                seconds = _BREATH if space == event.end else _HOP
                yield (
                    beat := beat._replace(
                        places=beat.places._replace(moon=space), seconds=seconds, cue="step"
                    )
                )
        elif isinstance(event, Caught):
            yield beat._replace(seconds=_ROLL, cue="bad")
            if event.restart is not None:
                pawns = tuple(
                    event.restart if s == event.seat else at for s, at in enumerate(beat.places.pawns)
                )
                places = beat.places._replace(pawns=pawns)
                yield (beat := beat._replace(places=places, tokens=beat.tokens - 1, cue="flip"))


def told(event: object, names: Sequence[str], say: Translator) -> str | None:
    """An event of the track, in words."""
    match event:
        case Helped(leader, friend):
            return say("helped", leader=names[leader], friend=names[friend])
        case MoonMoved(start, end):
            return say("moon-by-card", count=end - start) if end > start else say("moon-rests")
        case DieRolled(face, extra):
            rolled = say("die-weak") if face is Face.WEAK else say("die-moon", count=face.moon_steps)
            return f"{rolled} {say('moon-by-level', count=extra)}" if extra else rolled
        case Caught(seat, restart):
            return say("caught-out" if restart is None else "caught", name=names[seat])
        case _:
            return None

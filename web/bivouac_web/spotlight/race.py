"""What happens on the track, cut into beats that are shown one after another."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bivouac_engine.spotlight.events import Caught, DieRolled, Helped, MoonMoved, PawnMoved, Solved
from bivouac_engine.spotlight.pieces import Face, Mode
from bivouac_engine.spotlight.rules import after_help
from bivouac_engine.spotlight.view import NightView

from ..kit.translator import Translator
from ..screens.playback import Beat
from ..table.sitting import Sitting
from .notes import NightNotes
from .track import Places

_HOP, _BREATH, _ROLL = 0.26, 0.7, 1.3


class Tableau(NamedTuple):
    places: Places
    tokens: int
    face: Face | None = None
    event: object = None
    board: int | None = None
    """The seat whose solution is on show, before the race."""

    def with_pawns(self, pawns: Iterable[int]) -> "Tableau":
        return self._replace(places=self.places._replace(pawns=tuple(pawns)))

    def helped(self, help: Helped) -> "Tableau":
        return self.with_pawns(after_help(self.places.pawns, help))


def places_of(view: NightView) -> Places:
    return Places(view.pawns, view.moon if view.setup.mode is Mode.COOP else None)


def last_round(sitting: Sitting[NightView, NightNotes]) -> tuple[Tableau, list[object]]:
    """The track before the latest solution, and all that has happened since."""
    turn = sitting.turn(sitting.moves)
    events = list(turn.events)
    while not any(isinstance(event, Solved) for event in turn.events):
        turn = sitting.turn(turn.number - 1)
        events[:0] = turn.events
    return Tableau(places_of(turn.before), turn.before.tokens), events


def pawn_beats(start: Tableau, events: Sequence[object]) -> Iterator[Beat[Tableau]]:
    """The pawns race, all at once."""
    moves = [event for event in events if isinstance(event, PawnMoved)]
    yield Beat(start, _BREATH)
    for hop in range(1, max(move.end - move.start for move in moves) + 1):
        yield Beat(start.with_pawns(min(move.start + hop, move.end) for move in moves), _HOP, "step")


def moon_beats(
    shown: Tableau, events: Sequence[object], names: Sequence[str], say: Translator, *, last: bool = False
) -> Iterator[Beat[Tableau]]:
    """The help, the Moon, the die and the rush."""
    for event in events:
        shown, said = shown._replace(event=event), told(event, names, say, last=last) or ""
        if isinstance(event, Helped):
            yield Beat(shown := shown.helped(event), _BREATH, "good", said)
        elif isinstance(event, MoonMoved):
            yield Beat(shown, _BREATH, None, said)
        elif isinstance(event, DieRolled):
            yield Beat(shown := shown._replace(face=event.face), _ROLL, "flip", said)
        elif isinstance(event, Caught):
            yield Beat(shown, _ROLL, "bad", said)
            if event.restart is not None:
                pawns = (
                    event.restart if seat == event.seat else at for seat, at in enumerate(shown.places.pawns)
                )
                yield Beat(
                    shown := shown.with_pawns(pawns)._replace(tokens=shown.tokens - 1), _BREATH, "flip"
                )
        if isinstance(event, MoonMoved | DieRolled):
            for space in range(event.start + 1, event.end + 1):
                shown = shown._replace(places=shown.places._replace(moon=space))
                yield Beat(shown, _BREATH if space == event.end else _HOP, "step")


def told(event: object, names: Sequence[str], say: Translator, *, last: bool) -> str | None:
    """An event of the track, in words. No card comes after the `last` round."""
    match event:
        case Helped(leader, friend):
            return say("helped", leader=names[leader], friend=names[friend])
        case MoonMoved(start, end):
            return say("moon-by-card", count=end - start) if end > start else say("moon-rests")
        case DieRolled(face, extra):
            weak = say("die-still") if last else say("die-weak")
            rolled = weak if face is Face.WEAK else say("die-moon", count=face.moon_steps)
            return f"{rolled} {say('moon-by-level', count=extra)}" if extra else rolled
        case Caught(seat, restart):
            return say("caught-out" if restart is None else "caught", name=names[seat])
        case _:
            return None

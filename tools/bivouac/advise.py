"""`bivouac advise`: what the computer would play next in each record of a file."""

from functools import cache
from typing import Any

from bivouac_engine import IllegalMove, Match
from bivouac_engine.galerapagos import coach
from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.game import JsonObject
from bivouac_engine.landmarks.aids import Aids, lends_a_hand, told_count
from bivouac_engine.landmarks.partner.party import placing
from bivouac_engine.landmarks.partner.scout import advising
from bivouac_engine.work import finish

from .associate import shipped_lexicon
from .records import answer_each

_lexicon = cache(shipped_lexicon)


def advise(file: str) -> int:
    return answer_each(file, _next_move)


def _next_move(match: Match[Any, Any]) -> JsonObject:
    if match.over:
        raise IllegalMove("game-over")
    match match.record.game:
        case "landmarks":
            return _partners_move(match)
        case "galerapagos":
            best, *_ = finish(coach.advise(match.view(match.seats[0])))
            return {"move": write_move(best.choice)}
    return {"error": "The computer has no advice for this game."}


def _partners_move(match: Match[Any, Any]) -> JsonObject:
    record, view = match.record, match.view(match.state.to_play)
    lexicon = _lexicon(match.setup["language"])
    if view.clue is None:
        aids = Aids.read(record.notes)
        ((clue, hex, about),) = finish(advising(lexicon, view, aids=aids))
        hand = {"hand": True} if aids.bold and lends_a_hand(view, hex, about) else {}
        return {"move": f"clue {clue}", "hex": str(hex), "about": about, **hand}
    if not lexicon.knows(view.clue):
        return {"error": f"The computer doesn’t know “{view.clue}”."}
    placement = finish(placing(lexicon, view, told_count(record.notes, len(record.moves) - 1)))
    return {"move": f"place {placement.hex}", "about": placement.because}

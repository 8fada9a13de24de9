"""A hunt as it is written down. Deal codes depend on the order of every draw here."""

from ...chance import Chance
from ...game import JsonObject
from ...record import Record
from ...refusals import BadRecord
from .rules import THINGS, Hunt
from .stickers import STICKERS

_PICTURE_SEEDS = 1 << 30
_HIDDEN_ONE_IN = 2
_NEVER_HIDDEN = ("octopus", "dolphin", "tropical-fish")  # There is no water in a chest.


def is_hunt(record: Record) -> bool:
    return record.game == "spotlight" and record.setup.get("hunt") is not None


def draw(theme: str, chance: Chance) -> JsonObject:
    things = chance.sample(STICKERS[theme], THINGS)
    hider = chance.pick([thing for thing in things if thing not in _NEVER_HIDDEN])
    hidden = [] if chance.below(_HIDDEN_ONE_IN) else [hider]
    return {"things": things, "hidden": hidden, "seed": chance.below(_PICTURE_SEEDS)}


def lay_out(theme: str, deal: JsonObject) -> Hunt:
    """Check a deal, which may be any JSON object. Raises `BadRecord`."""
    things, hidden, seed = deal.get("things"), deal.get("hidden", []), deal.get("seed")
    if not isinstance(things, list) or len(things) != THINGS:
        raise BadRecord("record-field", key="things")
    if sum(sticker in things for sticker in STICKERS[theme]) != THINGS:
        raise BadRecord("record-field", key="things")
    if hidden not in [[], *([thing] for thing in things if thing not in _NEVER_HIDDEN)]:
        raise BadRecord("record-field", key="hidden")
    if type(seed) is not int:
        raise BadRecord("record-field", key="seed")
    return Hunt(theme, seed, tuple(things), tuple(hidden))

"""The parts of a deal, read from any JSON. Each raises `BadRecord`."""

from ..game import JsonObject
from ..refusals import BadRecord
from .pieces import FEWEST_COPIES, MOST_COPIES, SYMBOLS, Card


def listed(deal: JsonObject, key: str, count: int) -> list[object]:
    pieces = deal.get(key)
    if not isinstance(pieces, list) or len(pieces) != count:
        raise BadRecord("record-field", key=key)
    return pieces


def read_card(written: object) -> Card:
    if not isinstance(written, dict) or not isinstance(written.get("target"), str):
        raise BadRecord("record-field", key="cards")
    by_symbol = written.get("counts")
    if not isinstance(by_symbol, dict):
        raise BadRecord("record-field", key="counts")
    counts = tuple(by_symbol.get(symbol, -1) for symbol in SYMBOLS)
    if not all(type(count) is int and count >= 0 for count in counts):
        raise BadRecord("record-field", key="counts")
    if not FEWEST_COPIES <= sum(counts) <= MOST_COPIES or max(counts) == sum(counts):
        raise BadRecord("spotlight-copies", fewest=FEWEST_COPIES, most=MOST_COPIES)
    return Card(written["target"], counts)

"""A phone of release 73a8f58, as that release's own code filled it: a game under way in every mode."""

import json

from bivouac_engine.record_file import read_record
from tests.playouts import CASES

STORED = json.loads((CASES.parent / "saves/shelves/73a8f58.json").read_bytes())
# Where each game goes on, and the key that it was stored under. The daily was set aside in the logbook.
UNDER_WAY = {
    "/galerapagos/play": "game/galerapagos",
    "/landmarks/play": "game/landmarks",
    "/spotlight/play": "game/spotlight",
    "/galerapagos/guide": "guide/galerapagos",
    "/galerapagos/play/voyage": "game/galerapagos/voyage",
    "/galerapagos/play/puzzle": "game/galerapagos/puzzle",
    "/spotlight/play/village": "game/spotlight/village",
    "/landmarks/play/00000039": "game/landmarks/00000039",
    "/spotlight/seat": "own/spotlight",
}
DAILY = "log/1798200720000-0000003a-35a85d51b6d0777c"


def as_released(key):
    return read_record(STORED["indexedDB"][key])


def games_in(texts):
    """Each stored game's moves, by its id."""
    kept = (read_record(text) for key, text in texts.items() if key.startswith(("game/", "log/")))
    return {record.notes["id"]: record.moves for record in kept}

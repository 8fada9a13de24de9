"""The three levels, as the player is told of them."""

from bivouac_engine import Record
from bivouac_engine.galerapagos.game import GAME
from bivouac_engine.galerapagos.pieces import LEVELS, Stores

WINNABLE_PERCENT = {"stocked": 65, "provisioned": 38, "sheet": 12}
"""The share of shuffles that the solver can win. The bench measures it again."""


def level_of(record: Record) -> str:
    """A camp chief's levels have names of their own, so the logbook counts them apart."""
    setup = GAME.read_setup(record.setup)
    stores = Stores(setup["water"], setup["food"])
    level = next((name for name, level in LEVELS.items() if level == stores), "custom")
    return f"chief-{level}" if "chief" in setup else level

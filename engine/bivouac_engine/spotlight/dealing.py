"""Draw the cards, the rolls and the boards. Deal codes depend on the order of every draw here."""

from ..chance import Chance
from ..game import JsonObject
from .pieces import DIE, FEWEST_COPIES, MOST_COPIES, ROUNDS, SYMBOLS
from .scenes.catalogue import EDITIONS, Edition

_MOST_COPIES_FOR_THE_YOUNG = 8
_MOST_IN_A_QUADRANT = 5
PICTURE_SEEDS = 1 << 30


def edition_of(generator: int) -> Edition:
    # Editions count from 1, but a code may be written with version 0.
    return EDITIONS[max(generator, 1)]


def draw(players: int, young: bool, chance: Chance, generator: int) -> JsonObject:
    edition = edition_of(generator)
    most = _MOST_COPIES_FOR_THE_YOUNG if young else MOST_COPIES
    targets = chance.sample(edition.young if young else edition.targets, ROUNDS)
    return {
        "cards": [
            {"target": target, "counts": spread(chance.between(FEWEST_COPIES, most), chance)}
            for target in targets
        ],
        "die": [chance.pick(DIE).value for _ in range(ROUNDS)],
        "boards": [
            {"theme": theme, "seed": chance.below(PICTURE_SEEDS)}
            for theme in chance.sample(edition.themes, players)
        ],
    }


def spread(copies: int, chance: Chance) -> dict[str, int]:
    """Copies by quadrant. None is crowded, and covering any one leaves something to find."""
    while True:
        places = [chance.pick(SYMBOLS) for _ in range(copies)]
        counts = {symbol: places.count(symbol) for symbol in SYMBOLS}
        if max(counts.values()) <= min(copies - 1, _MOST_IN_A_QUADRANT):
            return counts

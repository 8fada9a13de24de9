"""Small scripted games."""

from bivouac_engine import Match, Record
from bivouac_engine.landmarks.finds import CONTENTS, Find, Mode
from bivouac_engine.landmarks.hexes import Hex

WORDS = {"-3,0": "snow", "-3,1": "horse", "-3,2": "king"}
# Each of these touches a starting word or an earlier one.
TRAIL = [Hex(q, r) for q, r in [(-3, 3)] + [(q, r) for q in (-2, -1) for r in range(-3 - q, 4)]]
FAR_SIDE = [Hex(q, r) for q in range(3, -1, -1) for r in range(-3, 4 - q)]


def island(*finds, mode="normal"):
    """A game whose trail hides `finds` in turn; the rest of the mode's contents lie on the far side."""
    rest = [find for find, count in CONTENTS[Mode(mode)].items() for _ in range(count)]
    hidden = {hex: Find(find) for hex, find in zip(TRAIL, finds, strict=False) if find != "empty"}
    for find in hidden.values():
        rest.remove(find)
    hidden |= dict(zip(FAR_SIDE, rest, strict=False))
    deal = {"words": dict(WORDS), "map": {str(hex): find.value for hex, find in hidden.items()}}
    return Match.replay(Record("landmarks", {"mode": mode}, deal))


def explored(*finds, mode="normal"):
    """The game after finding each of `finds` in turn."""
    match = island(*finds, mode=mode)
    for number, hex in enumerate(TRAIL[: len(finds)]):
        match = match.play(f"clue word{number}").play(f"place {hex}")
    return match

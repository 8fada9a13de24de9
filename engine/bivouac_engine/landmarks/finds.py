"""What a map can hide, and how much of it in each mode."""

from collections.abc import Mapping
from enum import StrEnum

from .hexes import Hex


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    VERSUS = "versus"


class Find(StrEnum):
    EMPTY = "empty"
    TREASURE = "treasure"
    WATER = "water"
    TRAP = "trap"
    CURSE = "curse"
    AMULET = "amulet"
    EXIT = "exit"
    GREEN = "green"
    BLUE = "blue"
    GOLD = "gold"


PERILS = (Find.TRAP, Find.CURSE)

Map = Mapping[Hex, Find]
"""Every hex that hides something; the others are empty."""

CONTENTS = {
    Mode.NORMAL: {Find.TREASURE: 3, Find.WATER: 3, Find.TRAP: 4, Find.CURSE: 3, Find.AMULET: 1, Find.EXIT: 1},
    Mode.HARD: {Find.TREASURE: 4, Find.WATER: 4, Find.TRAP: 6, Find.CURSE: 5, Find.AMULET: 1, Find.EXIT: 1},
    Mode.VERSUS: {Find.GREEN: 4, Find.BLUE: 4, Find.GOLD: 2, Find.CURSE: 3, Find.AMULET: 1},
}

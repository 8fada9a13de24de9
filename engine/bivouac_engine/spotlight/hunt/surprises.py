"""What a living picture may hold besides a hunt's five things: a rare visitor, and a sign of the season."""

from enum import StrEnum

from ...chance import Chance

VISITORS = {
    "village": ("koala", "alien"),
    "harbour": ("polar-bear", "robot"),
    "forest": ("unicorn", "panda"),
    "fair": ("hamster", "alien-monster"),
    "mountain": ("moose", "lion"),
}
_ONE_PICTURE_IN = 4
_SALT = 0x5EA50


class Season(StrEnum):
    WINTER = "winter"
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"

    @classmethod
    def of(cls, month: int) -> "Season":
        """North of the equator. January is 1."""
        return tuple(cls)[month % 12 // 3]


SIGNS = {
    Season.WINTER: ("santa-claus", "gloves"),
    Season.SPRING: ("tulip", "four-leaf-clover"),
    Season.SUMMER: ("cherries", "sunglasses"),
    Season.AUTUMN: ("maple-leaf", "brown-mushroom"),
}
RARITIES = frozenset(name for names in (*VISITORS.values(), *SIGNS.values()) for name in names)


def visitor_in(theme: str, seed: int) -> str | None:
    chance = Chance(seed ^ _SALT)
    return None if theme not in VISITORS or chance.below(_ONE_PICTURE_IN) else chance.pick(VISITORS[theme])


def sign_of(season: Season, seed: int) -> str:
    return Chance(seed + _SALT).pick(SIGNS[season])

"""What a deal may draw from. Deal codes depend on these lists and their order: never edit one.

To offer more themes or targets, add an edition, and raise the game's generator version to match.
"""

from typing import NamedTuple


class Edition(NamedTuple):
    themes: tuple[str, ...]
    targets: tuple[str, ...]
    """Any five of them can share a board."""
    young: tuple[str, ...]
    """The targets that young children know best."""


_YOUNG = """
    owl teddy-bear dog cat rabbit pig cow elephant penguin duck
    baby-chick lady-beetle butterfly snail giraffe monkey turtle balloon ghost crab
"""
_OTHERS = """
    hedgehog chipmunk hippopotamus sloth deer ewe llama snowman raccoon mouse
    zebra honeybee parrot sauropod bug crocodile rooster backpack flamingo octopus
    lollipop cupcake dolphin peacock horse tropical-fish crown bell trumpet honey-pot
    jack-o-lantern turkey bat seal dodo kite rocket drum wrapped-gift umbrella
"""

EDITIONS = {
    1: Edition(
        themes=("village", "harbour", "forest", "fair", "mountain"),
        targets=tuple((_YOUNG + _OTHERS).split()),
        young=tuple(_YOUNG.split()),
    ),
}
"""By the version of the game's generator."""

LATEST = EDITIONS[max(EDITIONS)]

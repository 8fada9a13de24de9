"""The chains of a living picture: someone wants a thing, and has what someone else wants.

A picture's progress is a set of cues, `took-THING` and `gave-THING`, and its drawings come and go by them.
"""

from collections.abc import Collection
from typing import NamedTuple


class Wish(NamedTuple):
    who: str
    """A character, or a drawing that opens. Of several, the first that a hunt's things leave free."""
    wants: str
    asleep: bool = False
    wears: bool = False
    """The thing goes on its head."""
    dwellers: str = ""
    """Who might come out, when it opens."""


Chain = tuple[Wish, ...]
"""The first thing lies somewhere in the picture. Each wish that is granted gives the next thing."""

CHAINS: dict[str, tuple[Chain, ...]] = {
    "village": (
        (Wish("dog t-rex", "bone", asleep=True), Wish("locked-barn", "key", dwellers="llama zebra")),
        (Wish("seedling", "watering-can"), Wish("hedgehog", "pear")),
        (Wish("mouse raccoon", "cheese-wedge"), Wish("frog", "crown", wears=True)),
    ),
    "harbour": (
        (Wish("monkey", "banana"), Wish("smugglers-cave", "key", dwellers="ghost troll")),
        (Wish("gull", "pretzel"), Wish("mermaid", "spiral-shell")),
        (Wish("cat", "glass-of-milk", asleep=True), Wish("penguin", "compass")),
    ),
    "forest": (
        (Wish("chipmunk", "chestnut"), Wish("stump-house", "key", dwellers="gnome mouse")),
        (Wish("badger", "blueberries", asleep=True), Wish("troll", "flute")),
        (Wish("dragon", "gem-stone"), Wish("cold-fire", "candle")),
    ),
    "fair": (
        (Wish("poodle", "doughnut"), Wish("sideshow", "ticket", dwellers="kangaroo peacock")),
        (Wish("seal", "soccer-ball"), Wish("turtle", "trophy")),
        (Wish("sloth", "popcorn", asleep=True), Wish("woman-dancing", "rose")),
    ),
    "mountain": (
        (Wish("dog", "cookie", asleep=True), Wish("cold-fire", "candle")),
        (Wish("flamingo", "scarf"), Wish("ram", "teapot")),
        (Wish("boar", "chocolate-bar", asleep=True), Wish("locked-barn", "key", dwellers="deer cow")),
    ),
}


def took(thing: str) -> str:
    return f"took-{thing}"


def gave(thing: str) -> str:
    return f"gave-{thing}"


def sticker_of(chain: Chain) -> str:
    """What a chain earns at its end: the picture of the thing that began it."""
    return chain[0].wants


class Progress(NamedTuple):
    """How far the chains of one picture have come."""

    chains: tuple[Chain, ...]
    cues: Collection[str] = ()

    @property
    def pocket(self) -> tuple[str, ...]:
        """What has been taken, and not yet given."""
        things = (wish.wants for chain in self.chains for wish in chain)
        return tuple(thing for thing in things if took(thing) in self.cues and gave(thing) not in self.cues)

    @property
    def told(self) -> tuple[str, ...]:
        """The stickers of the chains that have come to their end."""
        return tuple(sticker_of(chain) for chain in self.chains if gave(chain[-1].wants) in self.cues)

    def touching(self, name: str | None, wants: str | None) -> tuple[str, ...]:
        """The new cues, at a touch on something that has this name and perhaps a wish."""
        for chain in self.chains:
            things = [wish.wants for wish in chain]
            if name == things[0] and took(name) not in self.cues:
                return (took(name),)
            if wants in things and wants in self.pocket:
                return gave(wants), *map(took, things[things.index(wants) + 1 :][:1])
        return ()

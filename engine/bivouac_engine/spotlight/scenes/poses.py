"""What characters can be doing. Wherever gear is named, several names mean "any one of these"."""

from typing import NamedTuple

from .cast import FLIERS, LEGGED, OBJECTS, PADDLERS, SWIMMERS, troupe

FOOD = troupe("""
    lollipop cupcake honey-pot chestnut pretzel cheese-wedge banana pear strawberry tomato pineapple pie
    popcorn doughnut teapot
""")
HARVEST = troupe("jack-o-lantern basket bucket cactus chestnut pear strawberry tomato pineapple")
INSTRUMENTS = troupe("bell trumpet drum violin accordion")
TREASURES = troupe("crown gem-stone trophy spiral-shell bell")
TOYS = troupe("wrapped-gift rocket drum soccer-ball bucket backpack umbrella teddy-bear")
ON_A_STRING = troupe("balloon kite")
LEFT_LYING = troupe("""
    backpack umbrella soccer-ball bucket basket cactus jack-o-lantern chestnut spiral-shell wrapped-gift
""")
WEIGHTY = OBJECTS - ON_A_STRING

HEAVY = troupe("elephant hippopotamus rhinoceros mammoth bison cow sauropod")
TINY = troupe("mouse baby-chick lady-beetle snail bug frog hedgehog")
SLOW = troupe("turtle snail sloth bug")
SWIFT = troupe("rabbit horse kangaroo zebra deer tiger dog")
BIRDS = troupe("rooster baby-chick duck goose turkey peacock parrot owl dove black-bird gull flamingo")


class Pose(NamedTuple):
    ride: str = ""
    """A drawing with a seat in it."""
    hat: str | None = None
    """None for one of the theme's hats, now and then."""
    holds: str = ""
    above: str = ""
    """Rises from behind it: a parachute, or a dream."""
    lean: float = 0
    """Forward, in degrees."""
    who: frozenset[str] = LEGGED
    """Those for whom it makes sense, or makes a joke."""

    def by(self, who: str | frozenset[str]) -> "Pose":
        """The same, written for these characters alone."""
        return self._replace(who=troupe(who) if isinstance(who, str) else who)


IDLE = Pose(who=LEGGED | LEFT_LYING)
WATCHING = Pose()
ASLEEP = Pose(hat="nightcap", above="snores", lean=-24)
DANCING = Pose(above="notes", lean=-16)
IN_LOVE = Pose(above="hearts", lean=8)
HEADSTAND = Pose(hat="", lean=180)
RUNNING = Pose(lean=14)
COOK = Pose(hat="chef-hat")
WIZARD = Pose(hat="wizard-hat", holds="magic-wand")
MUSICIAN = Pose(holds="guitar banjo saxophone", above="notes")
FISHING = Pose(holds="fishing-rod")
TOASTING = Pose(holds="marshmallow")
LANTERN = Pose(holds="hand-lantern")
SNACKING = Pose(holds="soft-ice-cream watermelon")

BOXED = Pose("cardboard-box", who=WEIGHTY | troupe("cat black-cat tiger dog mouse raccoon"))
BURROWING = Pose("molehill").by(
    "rabbit mouse badger fox hedgehog chipmunk skunk raccoon dog bug snake beetle gnome"
)
BARROWED = Pose("wheelbarrow", who=HARVEST | SLOW | troupe("pig ewe baby-chick duck"))
BATHING = Pose("bathtub fishbowl washtub puddle", who=SWIMMERS)
SKATEBOARDING = Pose("skateboard", lean=6)
DRIVING = Pose("pedal-car")

# An object does nothing by itself: someone has set it out, or is making off with it.
SERVED = Pose("tablecloth", who=FOOD)
PLUNDERED = Pose("ants", who=FOOD | TREASURES | troupe("jack-o-lantern wrapped-gift"))
PLAYED = Pose("stool", above="notes", who=INSTRUMENTS)
TREASURED = Pose("cushion", who=TREASURES)
CARTED = Pose("toy-cart", who=TOYS)
TETHERED = Pose("tether", who=ON_A_STRING)
SET_OUT = (SERVED, PLUNDERED, PLAYED, TREASURED, CARTED, TETHERED)

SWIMMING = Pose("ripple", who=SWIMMERS | PADDLERS)
FLOATING = Pose("rubber-ring")
ROWING = Pose("rowing-boat")
SURFING = Pose("surfboard", lean=-8)
# On the water too, an object is there for a reason: a picnic, a child's boat, a mooring or a shipwreck.
_PICNIC, _SAILED = FOOD | HARVEST, TOYS & OBJECTS
WRECKED = Pose("flotsam", who=WEIGHTY - _PICNIC - _SAILED)
AFLOAT = (
    Pose("picnic-raft", who=_PICNIC - _SAILED),
    Pose("paper-boat", who=_SAILED),
    Pose("mooring", who=ON_A_STRING),
    WRECKED,
)

ALOFT = (
    Pose(hat="", lean=10, who=FLIERS | ON_A_STRING | troupe("rocket umbrella")),
    Pose(hat="", above="balloon-bunch parachute", who=LEGGED - FLIERS | troupe("wrapped-gift")),
    Pose("broomstick", hat="wizard-hat"),
    Pose("little-cloud", hat="nightcap", above="snores"),
    Pose("aeroplane flying-saucer"),
)

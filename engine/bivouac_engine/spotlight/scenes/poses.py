"""What characters can be doing. Wherever gear is named, several names mean "any one of these"."""

from typing import NamedTuple

from .cast import Nature

ANYONE = tuple(Nature)
CREATURES = (Nature.WALKER, Nature.PADDLER, Nature.SWIMMER, Nature.FLIER)
LEGGED = (Nature.WALKER, Nature.PADDLER, Nature.FLIER)
DRY = (*LEGGED, Nature.OBJECT)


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
    who: tuple[Nature, ...] = LEGGED


IDLE = Pose(who=DRY)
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

BOXED = Pose("cardboard-box", who=DRY)
BURROWING = Pose("molehill")
BARROWED = Pose("wheelbarrow", who=ANYONE)
BATHING = Pose("bathtub fishbowl washtub puddle", who=(Nature.SWIMMER,))
SKATEBOARDING = Pose("skateboard", lean=6, who=CREATURES)
DRIVING = Pose("pedal-car", who=CREATURES)

SWIMMING = Pose("ripple", who=(Nature.SWIMMER, Nature.PADDLER))
FLOATING = Pose("rubber-ring", who=ANYONE)
ROWING = Pose("rowing-boat", who=DRY)
SURFING = Pose("surfboard", lean=-8)

FLYING = Pose(hat="", lean=10, who=(Nature.FLIER,))
ALOFT = (
    FLYING,
    Pose(hat="", above="balloon-bunch parachute", who=ANYONE),
    Pose("broomstick", hat="wizard-hat"),
    Pose("little-cloud", who=ANYONE),
    Pose("aeroplane flying-saucer", who=CREATURES),
)

"""Surfaces and stories that several themes share."""

from . import poses
from .theme import Coat, Patch, Role, Row, Surface, Thing, Vignette, oval

STARS = Thing("stars", 195, 80)

DIRT = Surface("path", (Coat("#b08d5e", 1.3), Coat("#e6c995"), Coat("tile-grit")))
COBBLES = Surface("path", (Coat("#8f8298", 1.5), Coat("#d3c1b2"), Coat("tile-cobbles")))
FRESH_WATER = Surface(
    "water",
    (
        Coat("#c9b27c", 4),
        Coat("#8a7350", 1.8, drop=-1),
        Coat("#8fd3f0", 1.5, drop=1),
        Coat("#49a3e3", drop=1),
        Coat("tile-waves"),
    ),
)
PLANKS = Surface(
    "deck",
    (
        Coat("#14205a44", 2, drop=6),
        Coat("#66412a", 1.6, drop=2),
        Coat("#8a5a36", 1.6),
        Coat("#d6a468", dash=(4.2, 0.8)),
    ),
)
RAILS = Surface(
    "rails",
    (
        Coat("#b9a9a0", 2),
        Coat("#70472b", dash=(2.5, 4)),
        Coat("#57506b", -2),
        Coat("#b9a9a0", -3.3),
        Coat("#70472b", -3.3, dash=(2.5, 4)),
    ),
)
TRODDEN = Surface(None, (Coat("#e6c99555", 2.5), Coat("#e0c38f"), Coat("tile-grit")))


def sky(colours: str) -> Patch:
    """A plan's first patch: distant drawings are painted between it and the rest."""
    return Patch(Surface("sky", (Coat(colours),)), "-50,-20! 440,-20! 440,130! -50,130!")


def train(y: float) -> tuple[Thing, Row]:
    return Thing("little-engine", 40, y), Row("little-wagon", f"81,{y} 160,{y}", 37)


def campfire(terrain: str) -> Vignette:
    return Vignette(
        "marshmallows round the fire",
        terrain,
        100,
        72,
        (
            Thing("tent", -4, -4),
            Thing("campfire", 0, 28),
            Role(-33, 26, poses.TOASTING, flip=True),
            Role(37, 20, poses.MUSICIAN),
        ),
        (oval(TRODDEN, 0, 16, 92, 38),),
    )


def sweethearts(terrain: str) -> Vignette:
    suitor = poses.Pose(holds="bouquet", who=poses.TINY)
    pieces = (Role(-14, 14, poses.IN_LOVE.by(poses.HEAVY), flip=True), Role(14, 14, suitor))
    return Vignette("an unlikely couple", terrain, 56, 36, pieces)


def stargazer(terrain: str) -> Vignette:
    return Vignette(
        "stargazer",
        terrain,
        54,
        36,
        (Thing("telescope", -12, 14, 26, flip=True), Role(12, 15, poses.WATCHING)),
    )


def painter(terrain: str) -> Vignette:
    model = poses.Pose("stool", who=poses.FOOD | poses.HARVEST | poses.INSTRUMENTS)
    pieces = (Role(-28, 17, model), Thing("easel", -3, 16), Role(26, 17, poses.Pose(holds="artist-palette")))
    return Vignette("still life", terrain, 82, 40, pieces)


def race(terrain: str) -> Vignette:
    pieces = (
        Thing("finish-flag", -40, 14, flip=True),
        Role(-14, 15, poses.RUNNING.by(poses.SLOW)),
        Role(30, 13, poses.ASLEEP.by(poses.SWIFT)),
    )
    return Vignette("the tortoise and the hare", terrain, 98, 40, pieces, (oval(TRODDEN, 0, 12, 94, 14),))


def picnic_thieves(terrain: str) -> Vignette:
    pieces = (Role(-19, 16, poses.PLUNDERED.by(poses.FOOD)), Role(19, 16, poses.COOK._replace(lean=22)))
    return Vignette("stop, thief", terrain, 72, 38, pieces)

"""Deep woods with a waterfall, narrow trails, and more than a little magic."""

from .. import poses, stock
from ..poses import Pose
from ..stock import FRESH_WATER, PLANKS, TRODDEN
from ..theme import (
    Coat,
    Hideout,
    Patch,
    Plan,
    Role,
    Row,
    Scatter,
    Surface,
    Theme,
    Thing,
    Vignette,
    below,
    oval,
)

MOSS = Surface("wood", (Coat("#2f7468 #3f8a62 #4f9a5c"), Coat("tile-moss")))
TRAIL = Surface("path", (Coat("#8a8a5288", 2), Coat("#b39a68"), Coat("tile-grit")))
GLADE = Surface(None, (Coat("#a6d97a33", 5), Coat("#7fbf6a"), Coat("tile-grass")))
TREES = "pine pine pine oak oak autumn-tree birch"

_SKY = (stock.sky("#101c4a #1f5578 #5fb0a0"), below(MOSS, "-50,74! 100,66 260,76 440,68!"))
_HORIZON = (
    stock.STARS,
    Thing("moon", 70, 46),
    Row("pine", "-5,78 400,78", 17, size=24, loose=4),
    Row(TREES, "-6,130 -2,670", 40, loose=6, on="wood"),
    Row(TREES, "396,130 392,670", 40, loose=6, on="wood"),
)

_STREAM = Plan(
    (
        *_SKY,
        Patch(FRESH_WATER, "286,76 270,80 270,100", 16),
        Patch(TRAIL, "-20,330 70,350 170,330 280,360 410,330", 13),
        Patch(TRAIL, "110,344 130,440 100,540 140,690", 13),
        oval(FRESH_WATER, 270, 160, 104, 52),
        Patch(FRESH_WATER, "270,170 240,240 220,330 262,430 250,540 280,690", 27),
    ),
    (
        *_HORIZON,
        Thing("waterfall", 270, 150),
        Thing("hollow-log", 228, 354, 56),
        Thing("stepping-stones", 254, 540),
        Thing("signpost", 132, 368),
    ),
)

_LAKE = Plan(
    (
        *_SKY,
        Patch(FRESH_WATER, "126,76 110,80 110,100", 16),
        Patch(TRAIL, "410,250 300,262 250,330 270,440 150,470 -20,450", 13),
        Patch(TRAIL, "262,420 280,540 240,690", 13),
        Patch(FRESH_WATER, "110,140 130,220 120,300", 28),
        Patch(FRESH_WATER, "40,290 130,262 226,300 220,380 120,400 30,370"),
    ),
    (
        *_HORIZON,
        Thing("waterfall", 110, 150),
        Thing("signpost", 290, 440),
        Role(232, 350, poses.FISHING),
    ),
)

_ISLAND = Plan(
    (
        *_SKY,
        Patch(FRESH_WATER, "212,76 196,80 196,100", 16),
        Patch(TRAIL, "60,690 90,560 200,520 300,560 410,540", 13),
        Patch(TRAIL, "200,524 196,440", 13),
        Patch(FRESH_WATER, "196,140 170,200 200,250", 28),
        oval(FRESH_WATER, 196, 160, 84, 40),
        Patch(FRESH_WATER, "196,240 130,250 96,320 120,410 196,436 280,416 316,340 270,262 196,240", 28),
        Patch(FRESH_WATER, "104,360 50,400 -30,390", 24),
        oval(GLADE, 197, 350, 130, 90),
        Patch(PLANKS, "196,400 196,450", 18),
    ),
    (
        *_HORIZON,
        Thing("waterfall", 196, 150),
        Thing("signpost", 222, 512),
    ),
)

_VIGNETTES = (
    Vignette(
        "archery",
        "wood",
        84,
        38,
        (Thing("target-board", -28, 14), Role(26, 15, Pose(hat="feathered-cap", holds="bow-and-arrow"))),
        (oval(GLADE, 0, 8, 80, 20),),
    ),
    Vignette(
        "the sword in the stone",
        "wood",
        58,
        40,
        (Thing("sword-in-stone", -12, 17), Role(13, 17, Pose(lean=-26, who=poses.TINY))),
    ),
    Vignette("gnome at home", "wood", 64, 62, (Thing("door-tree", -5, 29), Thing("gnome", 20, 31, 22))),
    Vignette(
        "witch's brew",
        "wood",
        100,
        70,
        (
            Thing("witch-hut", -22, 24),
            Thing("cauldron", 10, 33),
            Role(37, 28, poses.WIZARD.by("black-cat cat frog owl bat ghost black-bird troll")),
            Thing("glowing-toadstools", -40, 33),
            Thing("autumn-tree", 24, 2, 36),
        ),
    ),
    Vignette(
        "dance in the stone circle",
        "wood",
        98,
        70,
        (
            Row("standing-stone", "-42,6 -26,-12 26,-12 42,6", 23),
            Role(-18, 20, poses.DANCING, flip=True),
            Role(18, 22, poses.DANCING),
            Row("glowing-toadstools", "-38,26 0,40 38,26", 26),
        ),
        (oval(GLADE, 0, 8, 92, 50),),
    ),
    Vignette(
        "toadstool village",
        "wood",
        96,
        70,
        (
            Thing("toadstool-house", -23, 18),
            Thing("toadstool-house", 26, 8, 40),
            Role(16, 32, poses.LANTERN),
            Thing("toadstools", -30, 32),
        ),
        (oval(GLADE, 0, 16, 90, 36),),
    ),
    Vignette(
        "the dragon's hoard",
        "wood",
        92,
        68,
        (
            Thing("cave", 0, 20, riders=(poses.TREASURES,)),
            Thing("treasure-chest", -28, 32),
            Thing("dragon troll", 32, 33, 30),
        ),
    ),
    Vignette(
        "night school",
        "wood",
        92,
        62,
        (
            Thing("blackboard", -6, 2),
            Role(28, 2, Pose(hat="graduation-cap").by("owl turtle badger dodo parrot elephant")),
            Thing("log", -20, 30),
            Role(-28, 31, Pose(hat="", holds="open-book"), flip=True, lift=8),
            Role(14, 30, poses.ASLEEP),
        ),
        (oval(GLADE, 0, 10, 88, 42),),
    ),
    Vignette(
        "woodcutter's cabin",
        "wood",
        92,
        62,
        (
            Thing("log-cabin", -14, 14),
            Thing("woodpile", 31, 10),
            Thing("stump", -14, 30),
            Role(
                16,
                29,
                Pose(hat="feathered-cap", holds="axe").by("beaver badger raccoon gnome teddy-bear chipmunk"),
            ),
        ),
        (oval(TRODDEN, 0, 16, 84, 26),),
    ),
    Vignette(
        "tea party",
        "wood",
        90,
        52,
        (
            Thing("fairy-lights", 0, 10),
            Thing("table", 0, 23, 34),
            Thing("teapot", -5, 24, 13, lift=9),
            Thing("hot-beverage", 8, 24, 9, lift=9),
            Role(-29, 23, Pose(hat="top-hat"), flip=True),
            Role(29, 23, Pose(hat="top-hat")),
        ),
        (oval(GLADE, 0, 12, 86, 28),),
    ),
    stock.campfire("wood"),
    Vignette(
        "hammock",
        "wood",
        80,
        46,
        (Thing("hammock", 0, 21, riders=("sloth monkey orangutan teddy-bear bat hippopotamus",)),),
    ),
    Vignette("ruin", "wood", 48, 58, (Thing("ruined-tower", 0, 27),)),
    Vignette(
        "fairy", "wood", 40, 50, (Thing("giant-toadstool", 0, 24), Thing("woman-fairy", 0, 25, 24, lift=29))
    ),
    stock.sweethearts("wood"),
    stock.stargazer("wood"),
    stock.race("wood"),
)

THEME = Theme(
    emblem="toadstool-house",
    plans=(_STREAM, _LAKE, _ISLAND),
    landmarks=(Vignette("tree house", "wood", 100, 120, (Thing("tree-house", 0, 59),)),),
    vignettes=_VIGNETTES,
    scatter=(
        Scatter(TREES, "wood", 56),
        Scatter("reeds", "wood", 7, beside="water"),
        Scatter("lily-pads", "water", 5),
        Scatter("giant-toadstool boulder log", "wood", 8),
        Scatter("fern fern bush", "wood", 26),
        Scatter("toadstools glowing-toadstools", "wood", 20),
    ),
    undergrowth=(
        Scatter("bush boulder log", "wood", 30),
        Scatter("sea-rock", "water", 4),
    ),
    hideouts=(
        Hideout("hollow-oak", "wood", "owl chipmunk badger gnome raccoon"),
        Hideout("ridge-tent", "wood", "boar skunk teddy-bear troll"),
        Hideout("leaf-pile", "wood", "hedgehog mouse frog snake"),
        Hideout("speckled-egg", "wood", "dragon sauropod t-rex baby-chick dodo"),
    ),
    poses={
        "wood": (
            poses.IDLE,
            poses.WATCHING,
            poses.WATCHING,
            *poses.SET_OUT,
            poses.BURROWING,
            poses.LANTERN,
            poses.ASLEEP,
            poses.BATHING,
        ),
        "path": (poses.IDLE, poses.LANTERN, poses.RUNNING, poses.PLUNDERED),
        "water": (
            poses.SWIMMING,
            Pose("lily-raft", who=poses.TINY | poses.BIRDS | poses.HEAVY),
            poses.ROWING,
            *poses.AFLOAT,
        ),
        "sky": poses.ALOFT,
    },
    hats="feathered-cap wizard-hat",
    locals="deer boar badger skunk beaver otter owl hedgehog chipmunk raccoon snail bat fox frog gnome",
    sparks=50,
)

"""Lanes, farms and a market square, with a river running through."""

from .. import poses, stock
from ..poses import Pose
from ..stock import COBBLES, DIRT, FRESH_WATER, PLANKS, TRODDEN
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

HILLS = Surface("hills", (Coat("#4b4f9e #3f6f8f"),))
GRASS = Surface("grass", (Coat("#5fa877 #7cbf6e #93cc6a"), Coat("tile-grass")))
WHEAT = Surface("field", (Coat("#b9933f", 1), Coat("#e6c35f"), Coat("tile-wheat")))
SOIL = Surface(None, (Coat("#6b4430", 1.5), Coat("#94623f"), Coat("tile-furrows")))
PITCH = Surface(None, (Coat("#ffffffcc", 0.8), Coat("#6fbd62")))
HOUSES = "cottage timbered-house thatched-cottage"
TREES = "oak oak poplar blossom-tree apple-tree"

_SKY = (
    stock.sky("#1d1a5e #5b3f9e #c977a8"),
    Patch(HILLS, "-50,70! 30,44 130,74 230,52 330,76 440,48! 440,100! -50,100!"),
    below(GRASS, "-50,88! 60,76 190,90 320,78 440,86!"),
)
_HORIZON = (
    stock.STARS,
    Thing("moon", 325, 46),
    Thing("night-cloud", 110, 34),
    Row("oak oak pine blossom-tree", "-5,88 400,88", 18, size=23, loose=4),
)

_SQUARE_ABOVE_THE_RIVER = Plan(
    (
        *_SKY,
        Patch(FRESH_WATER, "-30,470 70,440 190,450 300,486 420,462", 40),
        Patch(DIRT, "130,92 150,130 196,170 196,260", 16),
        Patch(DIRT, "196,290 186,360 190,420", 20),
        Patch(DIRT, "192,480 200,540 250,600 252,690", 22),
        oval(COBBLES, 195, 276, 176, 84),
        Patch(PLANKS, "190,418 192,486", 24),
    ),
    (
        *_HORIZON,
        Thing("clock-tower", 240, 244),
        Thing("bakery", 156, 246),
        Thing("timbered-house", 110, 264),
        Thing("timbered-house", 296, 266),
        Thing("fountain", 195, 290, 38),
        Thing("stall", 250, 304),
        Row("red-apple carrot", "236,306 266,306", 9, size=9),
        Role(148, 292, poses.MUSICIAN, flip=True),
        Row("lamp-post", "172,330 178,410", 76),
        Row("lamp-post", "218,524 276,620", 100),
        Role(104, 424, poses.FISHING),
    ),
)

_STREET_BY_THE_MILLPOND = Plan(
    (
        *_SKY,
        Patch(FRESH_WATER, "420,360 350,400 320,470 290,540", 26),
        Patch(FRESH_WATER, "220,530 300,506 400,540 410,640 300,650 220,610"),
        Patch(DIRT, "250,92 240,130 140,190 134,300", 17),
        Patch(DIRT, "134,330 150,420 130,520 140,690", 21),
        Patch(COBBLES, "-30,326 100,334 250,318 420,330", 36),
    ),
    (
        *_HORIZON,
        Row(HOUSES, "26,308 84,312", 54),
        Thing("bakery", 178, 306),
        Thing("clock-tower", 244, 303),
        Row("timbered-house", "304,304 390,308", 41),
        Thing("bunting", 134, 356),
        Row("lamp-post", "30,354 250,346", 210),
        Row("lamp-post", "162,440 152,640", 96),
        Role(300, 332, poses.MUSICIAN),
        Role(202, 574, poses.FISHING, flip=True),
    ),
)

_CROSSROADS_BY_THE_MILL = Plan(
    (
        *_SKY,
        Patch(FRESH_WATER, "-30,180 90,200 220,168 330,190 420,176", 34),
        Patch(DIRT, "300,92 280,120 264,146", 15),
        Patch(DIRT, "262,206 250,300 150,400 130,470", 19),
        Patch(DIRT, "-20,500 130,480 280,490 410,470", 19),
        Patch(DIRT, "130,490 150,580 136,690", 22),
        oval(COBBLES, 130, 478, 150, 70),
        Patch(PLANKS, "264,146 262,208", 22),
    ),
    (
        *_HORIZON,
        Thing("thatched-cottage", 96, 164),
        Thing("water-wheel", 134, 180),
        Role(204, 153, poses.FISHING),
        Thing("clock-tower", 86, 452),
        Thing("timbered-house", 28, 470),
        Thing("bakery", 196, 456),
        Row("timbered-house cottage", "248,470 300,470", 48),
        Thing("fountain", 126, 494, 36),
        Role(168, 494, poses.DANCING),
        Row("lamp-post", "280,224 214,370", 130),
        Row("lamp-post", "62,512 200,512", 136),
    ),
)

_LANDMARKS = (
    Vignette(
        "windmill",
        "grass",
        104,
        82,
        (Thing("windmill", 20, 34), Thing("scarecrow", -28, 34)),
        (Patch(WHEAT, "-46,-4! 50,-8! 52,40! -52,40!"),),
    ),
    Vignette("castle", "grass", 74, 62, (Thing("far-castle", 0, 28, 70),), (oval(TRODDEN, 0, 25, 72, 14),)),
)

_VIGNETTES = (
    Vignette(
        "bandstand",
        "grass",
        80,
        68,
        (
            Thing("bandstand", 0, 33),
            Role(-14, 34, poses.MUSICIAN, flip=True, lift=9),
            Role(16, 34, Pose(hat="top-hat", holds="microphone"), lift=9),
        ),
    ),
    Vignette(
        "film night",
        "grass",
        84,
        72,
        (
            Thing("screen", 0, 16),
            Role(-26, 35, poses.WATCHING, flip=True),
            Role(-1, 36, Pose().by("popcorn lollipop doughnut pretzel cupcake")),
            Role(25, 35, poses.ASLEEP),
        ),
    ),
    stock.sweethearts("grass"),
    stock.race("grass"),
    stock.picnic_thieves("grass"),
    Vignette(
        "farmyard",
        "grass",
        112,
        88,
        (
            Thing("barn", -24, 8, riders=("cow horse llama goat zebra giraffe",)),
            Thing("haystack", 26, -6),
            Thing("tractor", 38, 20, 30),
            Thing("cow pig ewe", -30, 34, 25),
            Role(4, 34, Pose(hat="straw-hat")),
            Row("fence", "-38,43 42,43", 38),
        ),
        (oval(TRODDEN, 0, 18, 108, 48),),
    ),
    Vignette(
        "caught in the cabbages",
        "grass",
        96,
        64,
        (
            Row("sunflower", "-36,-14 40,-14", 14.5, size=18),
            Row("leafy-green", "-36,4 40,4", 14.5, size=13),
            Role(-14, 14, Pose(hat="", holds="carrot").by("rabbit goat snail bug ewe deer horse")),
            Role(26, 17, poses.BURROWING),
            Row("pumpkin", "-38,27 40,27", 19),
        ),
        (Patch(SOIL, "-42,-22! 42,-22! 46,29! -46,29!"),),
    ),
    Vignette(
        "birthday picnic",
        "grass",
        92,
        54,
        (
            Thing("picnic-blanket", 0, 25, 72),
            Thing("birthday-cake", 0, 16, 18),
            Thing("baguette-bread watermelon", 16, 24, 12),
            Role(-30, 16, Pose(hat="party-hat"), flip=True),
            Role(31, 12, Pose(hat="party-hat")),
            Role(0, -3, Pose(hat="party-hat", above="notes")),
        ),
    ),
    Vignette(
        "penalty kick",
        "grass",
        94,
        62,
        (
            Thing("goal", -18, -4),
            Role(-18, 2, Pose(hat="", lean=35, who=poses.SLOW | poses.TINY), flip=True),
            Thing("soccer-ball", 6, 20, 10),
            Role(28, 24, poses.RUNNING.by(poses.HEAVY | poses.SWIFT)),
        ),
        (Patch(PITCH, "-41,-8! 41,-8! 45,28! -45,28!"),),
    ),
    Vignette(
        "washing day",
        "grass",
        112,
        62,
        (
            Thing("cottage thatched-cottage", -28, 14),
            Thing("washing-line", 26, 6, 58),
            Role(
                24, 29, Pose("bathtub").by("pig boar skunk hippopotamus dog duck elephant crocodile octopus")
            ),
            Row("flowers", "-48,26 -10,26", 17),
        ),
    ),
    Vignette(
        "market",
        "grass",
        100,
        68,
        (
            Thing("stall", -25, 10),
            Thing("stall", 25, 6),
            Row("red-apple baguette-bread", "-38,13 -10,13", 9, size=10),
            Row("watermelon carrot", "12,9 40,9", 9, size=10),
            Role(0, 32, poses.BARROWED),
            Thing("barrel", 38, 28),
        ),
        (oval(TRODDEN, 0, 14, 98, 38),),
    ),
    Vignette(
        "playground",
        "grass",
        92,
        72,
        (
            Thing("swing", -22, 8),
            Thing("playground-slide", 26, 2, 34),
            Thing("seesaw", 8, 35, riders=(poses.HEAVY, poses.TINY)),
        ),
        (oval(TRODDEN, 0, 14, 90, 42),),
    ),
    Vignette(
        "apple thief",
        "grass",
        78,
        58,
        (
            Thing("apple-tree", -20, 12),
            Thing("apple-tree", 20, 8),
            Role(8, 26, Pose(holds="red-apple").by("giraffe raccoon monkey hedgehog pig horse bug sauropod")),
            Row("beehive", "-28,28 -10,28", 17),
        ),
    ),
    Vignette("hay ride", "grass", 56, 44, (Thing("hay-cart", 0, 20),)),
    Vignette("wishing well", "grass", 58, 40, (Thing("well", -13, 16), Role(15, 18, poses.IN_LOVE))),
    Vignette("nap", "grass", 54, 44, (Thing("oak", 6, 12), Role(-10, 20, poses.ASLEEP))),
    Vignette("bench", "grass", 48, 38, (Thing("bench", -6, 16), Thing("lamp-post", 17, 16))),
    stock.painter("grass"),
)

THEME = Theme(
    emblem="cottage",
    plans=(_SQUARE_ABOVE_THE_RIVER, _STREET_BY_THE_MILLPOND, _CROSSROADS_BY_THE_MILL),
    landmarks=_LANDMARKS,
    vignettes=_VIGNETTES,
    scatter=(
        Scatter(HOUSES, "grass", 6),
        Scatter("reeds", "grass", 9, beside="water"),
        Scatter("lily-pads", "water", 5),
        Scatter(TREES, "grass", 20),
        Scatter("bush flowering-bush", "grass", 24),
        Scatter("dovecote haystack barrel", "grass", 3),
        Scatter("flowers", "grass", 30),
    ),
    undergrowth=(
        Scatter("bush flowering-bush hay-bale", "grass", 30),
        Scatter("sea-rock", "water", 3),
    ),
    hideouts=(
        Hideout("shuttered-house", "grass", "giraffe cow cat elephant horse"),
        Hideout("garden-shed", "grass", "gnome hedgehog goat pig"),
        Hideout("hay-stook", "grass", "mouse ewe llama horse rabbit"),
        Hideout("hen-house", "grass", "fox rooster baby-chick crocodile"),
    ),
    poses={
        "grass": (
            poses.IDLE,
            poses.WATCHING,
            poses.WATCHING,
            *poses.SET_OUT,
            poses.BURROWING,
            poses.HEADSTAND,
            poses.BARROWED,
            poses.BATHING,
        ),
        "field": (poses.IDLE,),
        "path": (
            poses.IDLE,
            poses.RUNNING,
            poses.SKATEBOARDING,
            poses.DRIVING,
            poses.LANTERN,
            poses.PLUNDERED,
            poses.CARTED,
            poses.SNACKING,
        ),
        "deck": (poses.IDLE,),
        "water": (poses.SWIMMING, poses.ROWING, poses.FLOATING, *poses.AFLOAT),
        "sky": poses.ALOFT,
    },
    hats="straw-hat top-hat party-hat",
    locals="cow pig ewe goat rooster goose duck dog black-cat horse rabbit swan mouse turkey fox frog",
    sparks=22,
)

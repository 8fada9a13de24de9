"""A quay of tall houses, a beach, and more sea than land."""

from .. import poses, stock
from ..cast import troupe
from ..poses import Pose
from ..stock import PLANKS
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

SEA = Surface("water", (Coat("#2c55ab #2f86d0 #35a3d9 #3dbbd9"), Coat("tile-waves")))
QUAY = Surface(
    "quay",
    (
        Coat("#dff4ff99", 2.5, drop=10),
        Coat("#6f6888", 1, drop=9),
        Coat("#8a83a0", 1, drop=4),
        Coat("#efe3d0", 1.5),
        Coat("#c6b6ae"),
        Coat("tile-cobbles"),
    ),
)
SAND = Surface(
    "sand",
    (
        Coat("#7fe0e655", 15),
        Coat("#8fe9e699", 8),
        Coat("#f4ffff", 4),
        Coat("#dcbf86", 2),
        Coat("#f6dfa4"),
        Coat("tile-grit"),
    ),
)
HOUSES = "quay-house gabled-house"

_SKY = (stock.sky("#131c5c #2f4fa3 #7fa6d9"), below(SEA, "-50,76! 440,76!"))
_NIGHT = (stock.STARS, Thing("night-cloud", 200, 30), Thing("far-island", 230, 77))

_OPEN_BAY = Plan(
    (
        *_SKY,
        Patch(SAND, "-50,480! 100,486 190,540 300,490 440,470! 440,720! -50,720!"),
        Patch(PLANKS, "120,300 236,300", 24),
        Patch(PLANKS, "100,440 196,440", 22),
        Patch(QUAY, "-50,110! 168,110! 168,214! 128,232! 128,396! 112,410! 112,500! -50,520!"),
    ),
    (
        *_NIGHT,
        Thing("moon", 236, 50),
        Thing("moonlight", 236, 122),
        Row(HOUSES, "6,130 160,130", 29.5),
        Thing("crane", 158, 212, flip=True),
        Row(HOUSES, "4,270 70,270", 29.5),
        Thing("boathouse", 30, 420),
        Row("bollard", "122,246 122,390", 36, on="quay"),
        Thing("lamp-post", 116, 286),
        Thing("lamp-post", 104, 426),
        Role(226, 306, poses.FISHING, flip=True),
        Thing("trawler", 178, 366),
        Row("beach-hut", "268,574 390,562", 27),
    ),
)

_INNER_BASIN = Plan(
    (
        *_SKY,
        Patch(SAND, "-50,440! 70,450 150,520 200,600 220,720! -50,720!"),
        Patch(PLANKS, "150,240 150,330", 24),
        Patch(PLANKS, "300,400 214,400", 22),
        Patch(QUAY, "-50,126! 440,126! 440,560! 290,560! 290,500! 296,260! 262,236! -50,236!"),
    ),
    (
        *_NIGHT,
        Thing("moon", 90, 48),
        Thing("moonlight", 90, 122),
        Thing("ship", 170, 88, 34),
        Row(HOUSES, "4,156 120,156", 29.5),
        Thing("boathouse", 190, 156),
        Row(HOUSES, "236,156 390,156", 29.5),
        Row(HOUSES, "326,330 400,330", 29.5),
        Thing("crane", 288, 476),
        Row("bollard", "10,232 250,232", 40, on="quay"),
        Row("lamp-post", "126,228 306,270", 180),
        Thing("lamp-post", 300, 552),
        Role(148, 328, poses.FISHING),
        Thing("trawler", 218, 306),
        Row("beach-hut", "8,520 66,528", 27),
    ),
)

_TWO_SHORES = Plan(
    (
        *_SKY,
        Patch(SAND, "-50,110! 60,104 150,130 190,190 130,250 -50,270!"),
        Patch(PLANKS, "110,520 110,420", 24),
        Patch(PLANKS, "270,500 270,410", 24),
        Patch(QUAY, "-50,510! 200,510! 224,486! 332,486! 332,300! 440,300! 440,720! -50,720!"),
    ),
    (
        *_NIGHT,
        Thing("moon", 290, 48),
        Thing("moonlight", 290, 122),
        Row("beach-hut", "30,134 142,150", 27),
        Thing("boathouse", 366, 340),
        Thing("crane", 330, 440),
        Thing("trawler", 188, 470),
        Role(110, 440, poses.FISHING),
        Row("bollard", "10,520 190,520", 44, on="quay"),
        Row("lamp-post", "84,534 300,512", 214),
        Thing("bunting", 198, 640, 104),
        Row(HOUSES, "4,650 130,650", 29.5),
        Row(HOUSES, "266,646 390,646", 29.5),
    ),
)

_LANDMARKS = (
    Vignette("pirate ship", "water", 106, 94, (Thing("pirate-ship", 0, 46),)),
    Vignette(
        "lighthouse",
        "water",
        62,
        102,
        (Thing("lighthouse-beam", 0, -15), Thing("lighthouse", 0, 41)),
        (oval(SAND, 0, 38, 52, 18),),
    ),
)

_PIRATE = Pose(hat="pirate-hat")
_LEARNER = poses.FLOATING.by(poses.HEAVY | poses.TINY | troupe("cat shark"))
_VIGNETTES = (
    Vignette(
        "fish market",
        "quay",
        92,
        54,
        (
            Thing("stall", -20, 20),
            Row("shrimp oyster", "-33,22 -5,22", 9, size=10),
            Thing("barrel", 12, 8),
            Role(
                28,
                24,
                Pose(hat="", holds="shrimp", lean=14).by("cat black-cat gull seal otter penguin flamingo"),
                flip=True,
            ),
        ),
    ),
    Vignette(
        "supper on the quay",
        "quay",
        88,
        46,
        (
            Thing("fairy-lights", 0, 10),
            Thing("table", 0, 20, 34),
            Thing("pot-of-food", 0, 21, 14, lift=9),
            Role(-28, 20, Pose(hat="sailor-hat"), flip=True),
            Role(28, 20, poses.COOK),
        ),
    ),
    Vignette(
        "stowaway", "quay", 62, 38, (Thing("crates", -15, 12), Role(14, 17, poses.BOXED.by(poses.HEAVY)))
    ),
    Vignette(
        "shanty",
        "quay",
        60,
        40,
        (
            Thing("drying-nets", -6, 6),
            Role(12, 18, poses.MUSICIAN._replace(hat="sailor-hat")),
            Thing("anchor", -20, 18, 16),
        ),
    ),
    Vignette(
        "buried treasure",
        "sand",
        84,
        48,
        (
            Thing("palm-tree", 6, 8, 38),
            Thing("treasure-chest", 0, 21),
            Role(-27, 20, _PIRATE._replace(holds="spade"), flip=True),
            Role(28, 20, _PIRATE._replace(above="hearts")),
        ),
    ),
    Vignette(
        "moonbathing",
        "sand",
        70,
        44,
        (
            Thing("parasol", -18, 12),
            Thing("towel", 6, 20, 44),
            Role(8, 16, poses.ASLEEP.by("snowman bat owl ghost sloth seal penguin")),
            Thing("tropical-drink", -24, 21, 11),
        ),
    ),
    Vignette("sandcastle", "sand", 62, 36, (Thing("sandcastle", -14, 15), Role(17, 16, Pose(holds="spade")))),
    Vignette("lifeguard", "sand", 38, 56, (Thing("lifeguard-chair", 0, 26), Thing("ring-buoy", 12, 27, 12))),
    Vignette(
        "fire on the beach",
        "sand",
        88,
        40,
        (Thing("campfire", 0, 16), Role(-31, 15, poses.TOASTING, flip=True), Role(32, 14, poses.MUSICIAN)),
    ),
    Vignette(
        "a catch too big",
        "water",
        122,
        46,
        (
            Thing("sea-serpent", 24, 14),
            Role(-38, 20, Pose("rowing-boat", holds="fishing-rod", lean=-14), flip=True),
        ),
    ),
    Vignette(
        "not a fish",
        "water",
        88,
        40,
        (Role(-22, 17, Pose("rowing-boat", holds="fishing-rod"), flip=True), Role(24, 17, poses.WRECKED)),
    ),
    stock.picnic_thieves("sand"),
    Vignette(
        "beach volleyball",
        "sand",
        84,
        50,
        (
            Thing("beach-net", 0, 8),
            Thing("beach-ball", 2, 22, lift=32),
            Role(-24, 22, Pose(lean=-18), flip=True),
            Role(24, 23, poses.RUNNING),
        ),
    ),
    Vignette(
        "beach bar", "sand", 56, 52, (Thing("beach-bar", 0, 24), Thing("tropical-drink", 19, 25, 10, lift=13))
    ),
    Vignette("wreck", "water", 72, 46, (Thing("wreck", 0, 21),)),
    Vignette("submarine", "water", 72, 46, (Thing("submarine", 0, 21),)),
    Vignette("castaway", "water", 54, 46, (Thing("raft", 0, 21),)),
    Vignette(
        "mermaid's rock",
        "water",
        44,
        44,
        (Thing("sea-rock", 0, 19, 38), Thing("mermaid", 0, 20, 27, lift=14)),
    ),
    Vignette(
        "swimming lesson",
        "water",
        100,
        34,
        (Role(-34, 12, poses.SWIMMING), Role(0, 16, _LEARNER), Role(34, 11, _LEARNER)),
    ),
    Vignette("whale", "water", 50, 44, (Thing("spouting-whale", 0, 20, 44),)),
)

THEME = Theme(
    emblem="lighthouse",
    plans=(_OPEN_BAY, _INNER_BASIN, _TWO_SHORES),
    landmarks=_LANDMARKS,
    vignettes=_VIGNETTES,
    scatter=(
        Scatter("sailing-boat", "water", 4),
        Scatter("sea-rock", "water", 4, beside="sand"),
        Scatter("buoy buoy bottle", "water", 6),
        Scatter(HOUSES, "quay", 2),
        Scatter("crates barrel barrel topiary", "quay", 10),
        Scatter("rope-coil", "quay", 4),
        Scatter("palm-tree", "sand", 4, size=38),
        Scatter("boulder boulder parasol deckchair", "sand", 7),
        Scatter("starfish marram", "sand", 16),
    ),
    undergrowth=(
        Scatter("sea-rock", "water", 16),
        Scatter("dune boulder", "sand", 12),
        Scatter("lobster-pots crates", "quay", 14),
    ),
    hideouts=(
        Hideout("bathing-tent", "sand", "hippopotamus flamingo penguin snowman pig"),
        Hideout("giant-clam", "sand", "gem-stone crab mermaid lobster"),
        Hideout("sea-chest", "sand", "parrot crown monkey ghost"),
        Hideout("cargo-crate", "quay", "tiger zebra kangaroo penguin camel"),
    ),
    poses={
        "quay": (
            poses.IDLE,
            poses.WATCHING,
            poses.PLAYED,
            poses.CARTED,
            poses.TETHERED,
            poses.BOXED,
            poses.SKATEBOARDING,
            poses.DANCING,
            poses.SNACKING,
            poses.LANTERN,
            poses.BATHING,
        ),
        "sand": (poses.IDLE, poses.WATCHING, *poses.SET_OUT, poses.HEADSTAND, poses.SNACKING, poses.BATHING),
        "deck": (poses.IDLE,),
        "water": (poses.SWIMMING, poses.SWIMMING, poses.ROWING, poses.FLOATING, poses.SURFING, *poses.AFLOAT),
        "sky": poses.ALOFT,
    },
    hats="sailor-hat pirate-hat",
    locals="gull gull seal crab lobster otter fish blowfish shark jellyfish dolphin octopus parrot",
)

"""A big wheel, a big top and a little train, under fireworks."""

from .. import poses, stock
from ..poses import Pose
from ..stock import RAILS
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

GROUND = Surface("ground", (Coat("#7a62b8 #a57cc4 #c98fc0"), Coat("tile-lawn")))
AVENUE = Surface(
    "path",
    (Coat("#fff3dc", 2.4), Coat("#e2504c", 2.4, dash=(6, 6)), Coat("#f7dca8"), Coat("tile-confetti")),
)
RING = Surface(None, (Coat("#a8323f", 3, drop=3), Coat("#e2504c", 3), Coat("#f7dca8"), Coat("tile-grit")))
FLOOR = Surface(
    "ride", (Coat("#3a3350", 2, drop=3), Coat("#ffc83d", 2), Coat("#5561b0"), Coat("tile-checks"))
)
POOL = Surface("water", (Coat("#2f6fb8", 3, drop=3), Coat("#fff3dc", 3), Coat("#5fcbee"), Coat("tile-waves")))

_SKY = (stock.sky("#1c1250 #5a2a8a #e0709a"), below(GROUND, "-50,92! 440,92!"))
_FIREWORKS = (
    stock.STARS,
    Thing("moon", 200, 42, 30),
    Row("firework", "30,54 150,46 260,60 380,48", 108, loose=8),
    Row("far-town", "60,93 400,93", 130),
    Row("bush", "0,100 400,100", 20, size=26, loose=2),
)


_MIDWAY = Plan(
    (
        *_SKY,
        Patch(AVENUE, "195,690 195,560 195,420 195,240", 30),
        Patch(AVENUE, "-20,216 100,232 290,232 410,216", 24),
        Patch(RAILS, "-30,440 420,440", 10),
    ),
    (
        *_FIREWORKS,
        Thing("roller-coaster", 286, 132),
        *stock.train(443),
        Thing("fair-gate", 195, 648),
        Row("bunting fairy-lights", "195,310 195,560", 100, size=58),
    ),
)

_ROUNDABOUT = Plan(
    (
        *_SKY,
        Patch(RAILS, "-30,228 420,228", 10),
        Patch(AVENUE, "130,690 130,560 190,470", 28),
        Patch(AVENUE, "-20,410 195,424 410,410", 24),
        oval(AVENUE, 195, 420, 150, 96),
    ),
    (
        *_FIREWORKS,
        Thing("roller-coaster", 84, 134),
        *stock.train(231),
        Thing("fountain", 195, 428, 44),
        Thing("fair-gate", 130, 648),
        Row("lamp-post", "112,404 280,404", 166),
    ),
)

_BOATING_LAKE = Plan(
    (
        *_SKY,
        Patch(AVENUE, "270,690 270,540 230,470 170,400 160,300 200,226", 26),
        Patch(AVENUE, "200,226 300,222 410,230", 22),
        Patch(POOL, "210,290 300,270 380,300 376,380 290,400 206,370"),
        Patch(RAILS, "-30,580 420,580", 10),
    ),
    (
        *_FIREWORKS,
        Thing("roller-coaster", 110, 130),
        Thing("fountain", 292, 336, 40),
        Role(244, 356, Pose("rowing-boat", above="hearts"), flip=True),
        Role(340, 362, poses.FLOATING),
        *stock.train(583),
        Thing("fair-gate", 270, 648),
        Thing("bunting", 164, 350, 58),
    ),
)

_LANDMARKS = (
    Vignette("big wheel", "ground", 132, 134, (Thing("big-wheel", 0, 66, 132),)),
    Vignette("big top", "ground", 110, 86, (Thing("big-top", 0, 42),)),
    Vignette("helter-skelter", "ground", 44, 90, (Thing("helter-skelter", 0, 44),)),
)

_DODGEM = Pose("bumper-car", hat="")
_TEACUP = Pose("teacup")
_VIGNETTES = (
    Vignette("carousel", "ground", 98, 78, (Thing("carousel", 0, 38),)),
    Vignette(
        "dodgems",
        "ground",
        110,
        70,
        (
            Role(-26, -2, _DODGEM, flip=True),
            Role(14, -4, _DODGEM),
            Role(-8, 28, _DODGEM, flip=True),
            Role(31, 27, _DODGEM),
        ),
        (Patch(FLOOR, "-47,-20! 47,-20! 52,30! -52,30!"),),
    ),
    Vignette(
        "teacups",
        "ground",
        94,
        62,
        (Role(-23, 18, _TEACUP, flip=True), Role(0, -5, _TEACUP), Role(24, 20, _TEACUP)),
        (oval(FLOOR, 0, 4, 90, 48),),
    ),
    Vignette(
        "through the hoop",
        "ground",
        104,
        62,
        (
            Thing("fire-hoop", 0, 14),
            Role(0, 15, Pose(hat="", lean=20).by("tiger cat poodle dog pig seal snail snowman"), lift=22),
            Thing("podium", 32, 18),
            Role(-32, 20, Pose(hat="top-hat", holds="magic-wand", who=poses.TINY), flip=True),
        ),
        (oval(RING, 0, 10, 98, 36),),
    ),
    Vignette(
        "concert",
        "ground",
        98,
        64,
        (
            Thing("stage", 0, 30),
            Role(-20, 31, poses.MUSICIAN, flip=True, lift=11),
            Role(22, 31, Pose(hat="top-hat", holds="microphone"), lift=11),
        ),
    ),
    Vignette(
        "tin can alley",
        "ground",
        108,
        58,
        (
            Thing("booth", -27, 24),
            Thing("booth", 27, 24),
            Thing("tin-cans", -44, 25, 12, lift=12),
            Thing("doughnut popcorn", 44, 25, 12, lift=12),
        ),
    ),
    Vignette(
        "high wire",
        "ground",
        110,
        60,
        (
            Thing("tightrope", 0, 26),
            Role(-16, 27, Pose(lean=-12, who=poses.HEAVY), lift=26),
            Role(22, 27, poses.HEADSTAND, lift=26),
            Thing("trampoline", 0, 29),
        ),
    ),
    Vignette(
        "living cannonball",
        "ground",
        100,
        52,
        (
            Thing("cannon", -28, 24),
            Role(
                8,
                24,
                Pose(hat="", lean=50).by("penguin pig dodo turkey turtle hedgehog cow"),
                flip=True,
                lift=22,
            ),
            Thing("trampoline", 28, 25),
        ),
    ),
    Vignette(
        "ghost train",
        "ground",
        84,
        72,
        (
            Thing("haunted-house", -6, 32),
            Role(
                28,
                35,
                Pose(hat="", lean=22).by("ghost tiger t-rex troll gorilla crocodile elephant"),
                flip=True,
            ),
        ),
    ),
    Vignette("flying chairs", "ground", 90, 82, (Thing("swing-ride", 0, 40),)),
    Vignette(
        "conjuring trick",
        "ground",
        72,
        42,
        (
            Role(-17, 19, Pose("magic-hat", hat="").by("rabbit dove giraffe elephant skunk octopus")),
            Role(22, 19, poses.WIZARD),
        ),
    ),
    Vignette(
        "first prize",
        "ground",
        64,
        42,
        (Role(-15, 19, Pose("podium", who=poses.TOYS | poses.TREASURES)), Role(17, 19, poses.IN_LOVE)),
    ),
    Vignette("bouncy castle", "ground", 80, 56, (Thing("bouncy-castle", 0, 27),)),
    Vignette(
        "ice creams",
        "ground",
        96,
        48,
        (
            Thing("ice-cream-van", -14, 21, riders=("penguin snowman yeti seal cow",)),
            Role(35, 23, Pose(holds="soft-ice-cream")),
        ),
    ),
    Vignette(
        "paddling pool",
        "ground",
        82,
        44,
        (Role(-17, 9, poses.FLOATING, flip=True), Role(18, 12, poses.SWIMMING)),
        (oval(POOL, 0, 3, 76, 32),),
    ),
    Vignette(
        "test of strength",
        "ground",
        48,
        60,
        (Thing("high-striker", -13, 28), Role(12, 28, Pose(holds="hammer", who=poses.TINY))),
    ),
    Vignette(
        "fortune teller",
        "ground",
        62,
        46,
        (Thing("caravan", -2, 18), Thing("crystal-ball", 24, 23, 13)),
    ),
    Vignette(
        "dancers", "ground", 54, 34, (Thing("woman-dancing", -11, 15, 29), Thing("man-dancing", 12, 15, 29))
    ),
)

_BALANCING = Pose("unicycle circus-ball podium")
_SWEET_TOOTH = Pose(holds="candyfloss soft-ice-cream")
THEME = Theme(
    emblem="big-top",
    plans=(_MIDWAY, _ROUNDABOUT, _BOATING_LAKE),
    landmarks=_LANDMARKS,
    vignettes=_VIGNETTES,
    scatter=(
        Scatter("booth caravan", "ground", 4),
        Scatter("lamp-post", "ground", 6, beside="path"),
        Scatter("blossom-tree oak", "ground", 8, size=34),
        Scatter("sweet-cart", "ground", 3),
        Scatter("flowering-bush flowering-bush barrel topiary", "ground", 22),
        Scatter("pennant flowers", "ground", 14),
    ),
    undergrowth=(Scatter("flowering-bush bush hay-bale crates", "ground", 48),),
    hideouts=(
        Hideout("puppet-theatre", "ground", "crocodile teddy-bear dragon gnome"),
        Hideout("magic-cabinet", "ground", "rabbit dove elephant ghost tiger"),
        Hideout("jack-in-the-box", "ground", "frog monkey kangaroo pig"),
        Hideout("pop-up-cake", "ground", "poodle flamingo mouse hippopotamus"),
    ),
    poses={
        "ground": (
            poses.IDLE,
            poses.WATCHING,
            poses.WATCHING,
            *poses.SET_OUT,
            _BALANCING,
            _SWEET_TOOTH,
            poses.HEADSTAND,
            poses.BATHING,
        ),
        "path": (poses.IDLE, _SWEET_TOOTH, poses.DRIVING, poses.SKATEBOARDING, _BALANCING, poses.CARTED),
        "water": (poses.SWIMMING, poses.FLOATING),
        "sky": (*poses.ALOFT, Pose("hot-air-balloon", hat="")),
    },
    hats="party-hat party-hat top-hat",
    locals="elephant monkey poodle seal tiger camel kangaroo gorilla teddy-bear balloon popcorn zebra",
)

"""Ski slopes under the northern lights, with a cable car, chalets and a frozen lake."""

from .. import poses, stock
from ..cast import LEGGED, SWIMMERS, troupe
from ..poses import Pose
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

SNOW = Surface("snow", (Coat("#f4f8ff", 1.5), Coat("#b4c3ee #cfdcf7 #dbe6fa"), Coat("tile-snow")))
PISTE = Surface(
    "piste",
    (
        Coat("#a9bbe8", 1.5),
        Coat("#eef4ff"),
        Coat("#c9d7f5", -14),
        Coat("#eef4ff", -15),
        Coat("#c9d7f5", -18),
        Coat("#eef4ff", -19),
    ),
)
ICE = Surface(
    "ice", (Coat("#fbfdff", 3), Coat("#7fb4e6", 0.5, drop=-1), Coat("#93d3f2 #b3e8fa"), Coat("tile-ice"))
)
SWEPT = Surface(None, (Coat("#fbfdff", 2), Coat("#b9c4e6"), Coat("tile-cobbles")))
TRACKS = Surface(None, (Coat("#9db0de", dash=(2, 4)),))
CHALETS = "chalet chalet a-frame"

_SKY = stock.sky("#0e1648 #24408a #5f86c9")
_PEAKS = (
    stock.STARS,
    Thing("aurora", 195, 70),
    Thing("moon", 40, 44, 30),
    Thing("peak", 20, 140, 150),
    Thing("peak", 350, 136, 190, flip=True),
    Thing("peak", 120, 140, 140, flip=True),
    Thing("peak", 220, 140, 200),
)


def _cable_car(y: float) -> tuple[Thing, ...]:
    """The cable climbs to the right; `y` is the ground under its middle."""
    return (
        Thing("cable", 195, y + 60, lift=74),
        Thing("pylon", 195, y + 4),
        Thing("cable-car", 100, y + 61, lift=63),
        Thing("cable-car", 290, y + 61, lift=115),
    )


_LONG_RUN = Plan(
    (
        _SKY,
        below(SNOW, "-50,136! 70,122 200,128 320,104 440,96!"),
        Patch(PISTE, "330,126 300,190 150,250 130,330 230,390 250,440", 46),
        oval(PISTE, 254, 442, 84, 46),
        oval(PISTE, 330, 126, 60, 30),
        Patch(ICE, "-30,520 70,490 180,510 200,580 120,626 -30,610"),
    ),
    (
        *_PEAKS,
        *_cable_car(196),
        Row("snowy-pine", "-5,140 70,128 200,134 270,120", 20, size=20, loose=4),
        Row("slalom-flag", "310,160 290,196 150,250 130,330 230,390", 56),
        Thing("ice-hole", 40, 586),
        Role(70, 586, poses.FISHING._replace(hat="bobble-hat")),
        Thing("chalet", 330, 450),
        Thing("ski-rack", 300, 474),
    ),
)

_TWO_RUNS = Plan(
    (
        _SKY,
        below(SNOW, "-50,104! 70,112 200,130 320,124 440,132!"),
        Patch(PISTE, "72,132 90,200 240,260 330,330 336,420", 44),
        Patch(PISTE, "420,520 320,560 290,690", 44),
        oval(PISTE, 330, 420, 84, 46),
        oval(PISTE, 72, 132, 60, 30),
        Patch(ICE, "110,400 200,376 280,410 270,474 180,490 104,460"),
    ),
    (
        *_PEAKS,
        *_cable_car(200),
        Row("snowy-pine", "120,124 200,136 400,134", 20, size=20, loose=4),
        Row("slalom-flag", "76,160 90,200 240,260 330,330 336,400", 58),
        Thing("ice-hole", 140, 462),
        Role(170, 462, poses.FISHING._replace(hat="bobble-hat")),
        Thing("chalet", 346, 496),
    ),
)

_SNOW_TRAIN = Plan(
    (
        _SKY,
        below(SNOW, "-50,126! 70,132 200,112 320,126 440,120!"),
        Patch(PISTE, "110,140 130,220 230,290 190,370", 48),
        oval(PISTE, 110, 142, 64, 30),
        oval(PISTE, 190, 372, 90, 44),
        Patch(stock.RAILS, "-30,440 420,440", 10),
        Patch(ICE, "230,560 320,536 430,560 430,680 240,680"),
    ),
    (
        *_PEAKS,
        *_cable_car(204),
        Row("snowy-pine", "-5,134 70,138", 20, size=20, loose=4),
        Row("snowy-pine", "156,126 200,120 320,132 400,128", 20, size=20, loose=4),
        Row("slalom-flag", "116,176 130,220 230,290 196,356", 50),
        Thing("chalet", 300, 426),
        Thing("ski-rack", 254, 424),
        Thing("lamp-post", 340, 430),
        *stock.train(443),
        Thing("ice-hole", 290, 620),
        Role(320, 620, poses.FISHING._replace(hat="bobble-hat")),
    ),
)

_WRAPPED_UP = Pose(hat="bobble-hat")
_SKIING = Pose("skis snowboard", lean=12)
_SLEDGING = Pose("sledge", lean=-8)
_VIGNETTES = (
    Vignette(
        "snowball fight",
        "snow",
        108,
        50,
        (
            Role(-36, 12, _WRAPPED_UP._replace(holds="snowball"), flip=True),
            Thing("snow-wall", -32, 22),
            Role(36, 10, _WRAPPED_UP._replace(holds="snowball", lean=-16)),
            Thing("snow-wall", 32, 20),
            Thing("snowball", 0, 6, 7, lift=8),
            Thing("snowballs", 0, 23),
        ),
    ),
    Vignette(
        "winter market",
        "snow",
        132,
        72,
        (
            Thing("snowy-stall", -42, 18),
            Thing("festive-pine", 0, 24),
            Thing("snowy-stall", 42, 18),
            Role(26, 35, Pose(hat="bobble-hat", above="notes")),
            Role(-14, 35, Pose(who=poses.TOYS)),
        ),
        (oval(SWEPT, 0, 18, 126, 32),),
    ),
    Vignette(
        "fondue",
        "snow",
        96,
        78,
        (
            Thing("chalet", 0, 10),
            Thing("table", 0, 36, 34),
            Thing("fondue", 0, 37, 16, lift=9),
            Role(-30, 35, poses.COOK, flip=True),
            Role(30, 35, poses.IN_LOVE.by("mouse cow goat raccoon chipmunk")),
        ),
        (oval(SWEPT, 0, 24, 90, 26),),
    ),
    Vignette(
        "who lives here?",
        "snow",
        100,
        48,
        (
            Thing("snow-cave", -13, 20),
            Thing("yeti yeti yeti mammoth dragon", -13, 21, 27),
            Role(36, 22, poses.LANTERN._replace(lean=-18)),
        ),
    ),
    Vignette("piste basher", "snow", 62, 42, (Thing("piste-basher", 0, 19),)),
    Vignette(
        "hot tub",
        "snow",
        74,
        46,
        (Thing("hot-tub", 0, 21, riders=("snowman monkey lobster crab flamingo crocodile",)),),
    ),
    Vignette(
        "igloo camp",
        "snow",
        96,
        56,
        (
            Thing("igloo", -22, 6),
            Thing("igloo", 26, -4, 38, flip=True),
            Thing("campfire", 0, 26),
            Role(32, 25, poses.TOASTING.by("snowman penguin seal yeti mammoth")),
        ),
    ),
    Vignette(
        "ice palace",
        "snow",
        84,
        76,
        (Thing("ice-palace", 0, 28), Role(26, 37, poses.WIZARD)),
    ),
    Vignette(
        "ice hockey",
        "snow",
        104,
        52,
        (
            Thing("goal", -28, -2, 30),
            Role(-20, 16, Pose("skates", holds="hockey-stick"), flip=True),
            Role(28, 14, Pose("skates", holds="hockey-stick", lean=12)),
        ),
        (oval(ICE, 0, 4, 98, 40),),
    ),
    Vignette(
        "runaway snowball",
        "snow",
        80,
        38,
        (Thing("big-snowball", 8, 14), Role(-24, 16, _WRAPPED_UP._replace(lean=22, who=poses.SLOW))),
        (Patch(TRACKS, "14,12 28,8 40,0", 9),),
    ),
    Vignette(
        "ski jump",
        "snow",
        78,
        52,
        (
            Thing("ski-jump", -10, 24),
            Role(22, 24, _SKIING.by(poses.HEAVY | troupe("penguin dodo")), flip=True, lift=22),
        ),
    ),
    Vignette("sleigh ride", "snow", 84, 36, (Thing("sleigh", 15, 16), Thing("deer horse goat", -26, 16, 28))),
    Vignette("observatory", "snow", 52, 52, (Thing("observatory", 0, 24),)),
    Vignette(
        "snowman",
        "snow",
        58,
        38,
        (
            Thing("snowman", -13, 17, 32),
            Role(16, 17, Pose(holds="carrot", lean=14).by("rabbit horse deer goat llama"), flip=True),
        ),
    ),
    Vignette(
        "digging out",
        "snow",
        64,
        34,
        (Role(-15, 14, Pose("snow-hole", hat="", lean=0)), Role(20, 14, Pose(holds="spade"))),
    ),
)

THEME = Theme(
    emblem="chalet",
    plans=(_LONG_RUN, _TWO_RUNS, _SNOW_TRAIN),
    landmarks=(Vignette("crag", "snow", 94, 54, (Thing("crag", 0, 26),)),),
    vignettes=_VIGNETTES,
    scatter=(
        Scatter(CHALETS, "snow", 4),
        Scatter("snowy-pine", "snow", 36),
        Scatter("snowy-boulder snowdrift snowy-bush", "snow", 20),
        Scatter("snowy-pine", "snow", 12, size=18),
    ),
    undergrowth=(Scatter("snowy-boulder snowdrift snowy-bush", "snow", 36),),
    hideouts=(
        Hideout("great-igloo", "snow", "penguin camel seal flamingo"),
        Hideout("ski-hut", "snow", "goat ram cow giraffe teddy-bear"),
        Hideout("barrel-sauna", "snow", "snowman yeti monkey pig"),
        Hideout("snow-heap", "snow", "rabbit yeti dog fox"),
    ),
    poses={
        "snow": (
            poses.IDLE,
            poses.WATCHING,
            poses.WATCHING,
            poses.PLAYED,
            poses.TREASURED,
            poses.TETHERED,
            Pose("snow-hole", who=LEGGED | poses.WEIGHTY),
            _SLEDGING,
            poses.HEADSTAND,
            Pose("dive-hole fishbowl", who=SWIMMERS),
        ),
        "piste": (_SKIING, _SKIING, _SLEDGING, poses.TETHERED),
        "ice": (
            Pose("dive-hole", who=poses.SWIMMING.who),
            Pose("skates", lean=14),
            Pose("skates", above="notes"),
            Pose(lean=-50, hat=""),
            Pose("ice-block", hat="", who=poses.WEIGHTY | troupe("mammoth dodo sauropod t-rex")),
        ),
        "sky": poses.ALOFT,
    },
    hats="bobble-hat",
    locals="penguin goat ram mammoth bison llama deer seal rabbit dog snowman fox",
)

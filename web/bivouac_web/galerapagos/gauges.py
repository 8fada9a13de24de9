"""The rounds ahead, and the stores with their forecast."""

from collections.abc import Mapping
from functools import lru_cache

from bivouac_engine.galerapagos.camp import Need
from bivouac_engine.galerapagos.pieces import CASTAWAYS, ROUNDS, SPIRIT_ROUNDS, WOOD_A_SEAT

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Element, Node, b, button, div, li, ol, small, span, ul
from ..kit.translator import Translator
from .beach import Extras, beach
from .moment import Moment
from .tokens import GOODS, signed, sky_art
from .words import counted

Forecast = Mapping[Need, Element]
"""The words for each gauge. An empty one keeps their place."""
_PLENTY = 20
"""The water or food that fills its gauge."""


def landscape(
    moment: Moment, say: Translator, forecast: Forecast | None = None, extras: Extras | None = None
) -> Node:
    """Everything that is always in sight."""
    return div(".shore")[
        track(moment.round, moment.skies, say), beach(moment, say, extras), stores(moment, say, forecast)
    ]


@lru_cache(maxsize=2)
def track(now: int, skies: tuple[int, ...], say: Translator) -> Node:
    ahead = [str(number) for number in SPIRIT_ROUNDS if number >= now]
    told = [say("round-of", round=now, total=ROUNDS)]
    told += [say("spirits-ahead", count=len(ahead), rounds=say.listed(ahead))] if ahead else []
    known = dict(enumerate(skies, 1))
    return div("#track", role="img", aria_label=". ".join(told))[
        ol(".track")[[_day(number, known.get(number), now) for number in range(1, ROUNDS + 1)]]
    ]


def _day(number: int, weather: int | None, now: int) -> Node:
    return li(class_={"today": number == now, "past": number < now})[
        number if weather is None and number < ROUNDS else sky_art(number, weather or 0),
        number in SPIRIT_ROUNDS and number >= now and sprite("ghost"),
    ]


def stores(moment: Moment, say: Translator, forecast: Forecast | None = None) -> Node:
    gauges = ul("#stores.stores")[[_gauge(need, moment, say, forecast) for need in Need]]
    if forecast is None:
        return gauges
    explain = button("#explain-forecast", do("forecast"), aria_label=say("forecast"))
    return div(".forecast")[gauges, bool(forecast) and explain]


def _gauge(need: Need, moment: Moment, say: Translator, forecast: Forecast | None) -> Node:
    """Water and food are spent every night, so they stand against the goal only on the day of sailing."""
    camp, ending, raft = moment.camp, moment.ending, need is Need.SEATS
    count, spare_wood = camp.amount(need), camp.spare_wood if raft else 0
    change = count - moment.scene.before.amount(need) if moment.scene else 0
    met = ending is not None and not ending.at_rations and count >= CASTAWAYS
    told = say("gauge", goods=counted(need, count, say), needed=CASTAWAYS)
    if raft:
        told += " " + say("gauge-wood", count=spare_wood, needed=WOOD_A_SEAT)
    against_goal = raft or moment.round == ROUNDS
    filled = min((count + spare_wood / WOOD_A_SEAT) / (CASTAWAYS if against_goal else _PLENTY), 1)
    return li(id=f"store-{need}", data_count=count)[
        div(aria_hidden="true")[
            sprite(GOODS[need]),
            b[count],
            against_goal and small[f"/{CASTAWAYS}"],
            met and icon("check"),
            bool(spare_wood) and small(".spare")[f"+{spare_wood}", sprite("wood")],
            bool(change)
            and span(class_=["change", {"loss": change < 0}], id=f"{need}-{count}")[signed(change)],
        ],
        span(".level")[span(style=f"translate:{filled - 1:.0%}")],
        span(".unseen")[told],
        forecast is not None and (forecast.get(need) or span(".prospect")),
    ]

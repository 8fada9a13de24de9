"""The rounds ahead, and the stores against what sailing needs."""

from bivouac_engine.galerapagos.camp import Camp, Need
from bivouac_engine.galerapagos.pieces import CASTAWAYS, ROUNDS, SPIRIT_ROUNDS, WOOD_A_SEAT

from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Node, b, div, li, ol, small, span, ul
from ..kit.translator import Translator
from .beach import beach
from .moment import Moment
from .tokens import GOODS, signed, sky_art
from .words import counted


def landscape(moment: Moment, say: Translator) -> Node:
    """Everything that is always in sight."""
    before = moment.event.before if moment.event else moment.camp
    return div(".shore")[track(moment.skies, say), beach(moment, say), stores(before, moment.camp, say)]


def track(skies: tuple[int, ...], say: Translator) -> Node:
    now = len(skies)
    ahead = [str(number) for number in SPIRIT_ROUNDS if number >= now]
    told = [say("round-of", round=now, total=ROUNDS)]
    told += [say("spirits-ahead", count=len(ahead), rounds=say.listed(ahead))] if ahead else []
    return div("#track", role="img", aria_label=". ".join(told))[
        ol(".track")[[_day(n, skies[n - 1] if n <= now else None, n == now) for n in range(1, ROUNDS + 1)]]
    ]


def _day(number: int, weather: int | None, today: bool) -> Node:
    past = weather is not None and not today
    return li(class_={"today": today, "past": past})[
        number if weather is None and number < ROUNDS else sky_art(number, weather or 0),
        number in SPIRIT_ROUNDS and not past and sprite("ghost"),
    ]


def stores(before: Camp, camp: Camp, say: Translator) -> Node:
    return ul("#stores.stores")[
        [
            _gauge(
                need,
                camp.amount(need),
                camp.amount(need) - before.amount(need),
                camp.spare_wood if need is Need.SEATS else None,
                say,
            )
            for need in Need
        ]
    ]


def _gauge(need: Need, count: int, change: int, spare_wood: int | None, say: Translator) -> Node:
    enough = count >= CASTAWAYS
    told = say("gauge", goods=counted(need, count, say), needed=CASTAWAYS)
    if spare_wood is not None:
        told += " " + say("gauge-wood", count=spare_wood, needed=WOOD_A_SEAT)
    filled = min(count + (spare_wood or 0) / WOOD_A_SEAT, CASTAWAYS) / CASTAWAYS
    return li(id=f"store-{need}", class_={"enough": enough}, data_count=count)[
        div(aria_hidden="true")[
            sprite(GOODS[need]),
            b[count],
            small[f"/{CASTAWAYS}"],
            enough and icon("check"),
            bool(spare_wood) and small(".spare")[f"+{spare_wood}", sprite("wood")],
            bool(change)
            and span(class_=["change", {"loss": change < 0}], id=f"{need}-{count}")[signed(change)],
        ],
        span(".level")[span(style=f"translate:{filled - 1:.0%}")],
        span(".unseen")[told],
    ]

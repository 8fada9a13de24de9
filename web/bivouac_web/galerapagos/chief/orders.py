"""The morning's orders: three workplaces on the beach, and below it the weather and what they would bring."""

from collections.abc import Mapping

from bivouac_engine.galerapagos.camp import Camp, nightly_cost, short_of_rations, water_collected
from bivouac_engine.galerapagos.chief.preview import Haul, haul
from bivouac_engine.galerapagos.chief.view import ChiefView
from bivouac_engine.galerapagos.choices import Orders
from bivouac_engine.galerapagos.pieces import SPIRIT_ROUNDS, Chore

from ...kit.actions import do
from ...kit.icons import icon
from ...kit.parts import sprite
from ...kit.tags import Node, button, div, p, small, span, strong
from ...kit.translator import Translator
from ..castaways import HANDS, Handles
from ..posts import Posts
from ..tokens import CHORE_GOODS, GOODS, amount, amounts, difference, sky_art, sky_name, spread


def workplaces(posts: Posts, pointed: str | None, say: Translator) -> Node:
    return div("#workplaces.workplaces")[
        [
            button(
                do("send-to", chore, harmless=True),
                id=f"at-{chore}",
                class_=["workplace", {"pointed": pointed == f"at-{chore}"}],
                data_drop=chore.value,
                aria_label=say("workplace", place=say(f"place-{chore}"), count=posts.count(chore)),
            )[span[sprite(GOODS[CHORE_GOODS[chore]]), say(f"place-{chore}")]]
            for chore in Chore
        ]
    ]


def handles(posts: Posts, called: int | None, pointed: str | None, say: Translator) -> Handles:
    """What makes each hand at work a button that can also be dragged."""

    def handle(hand: int, post: Chore) -> Mapping[str, str | int | None]:
        return {
            **do("call", hand, harmless=True),
            "role": "button",
            "tabindex": 0,
            "aria-pressed": str(hand == called).lower(),
            "aria-label": f"{HANDS[hand].name}, {say(f'place-{post}')}",
            "data-drag": hand,
            "data-pointed": pointed == HANDS[hand].key,
        }

    return {HANDS[hand].key: handle(hand, post) for hand, post in enumerate(posts) if post}


def weather(view: ChiefView, say: Translator) -> Node:
    days = [("today", view.round, view.weather), ("tomorrow", view.round + 1, view.dawn.tomorrow)]
    return div("#weather.weather-cards")[
        [
            div(class_=["weather-card", when])[
                sky_art(number, sky),
                span[
                    small[say(f"when-{when}")],
                    strong[sky_name(number, sky, say)],
                    span[
                        amount("water", str(water_collected(sky, view.camp.flask)), say), " ", say("a-hand")
                    ],
                ],
            ]
            for when, number, sky in days
            if sky is not None
        ]
    ]


def prospect(view: ChiefView, orders: Orders, say: Translator) -> Node:
    expected = haul(view, orders)
    return [
        p[span[say("orders-bring")], _gains(view.camp, expected, say) or say("nothing")],
        _tonight(view, expected, say),
    ]


def _gains(camp: Camp, expected: Haul, say: Translator) -> list[Node]:
    least, most = (difference(camp, after) for after in expected)
    return [amount(good, spread((least.get(good, 0), count), say), say) for good, count in most.items()]


def _tonight(view: ChiefView, expected: Haul, say: Translator) -> Node:
    if (lacking := short_of_rations(expected.most)) and not view.camp.basket:
        short = say.listed([say(f"lack-{need}") for need in lacking])
        return div("#warning.warning")[icon("warning"), say("orders-short", short=short)]
    if view.round == 1:
        return p(".soft")[say("orders-how")]
    due = {good: -count for good, count in nightly_cost(view.round)._asdict().items()}
    then = say("then-spirits") if view.round in SPIRIT_ROUNDS else say("then-rations")
    return p(".soft")[span[then], amounts(due, say)]

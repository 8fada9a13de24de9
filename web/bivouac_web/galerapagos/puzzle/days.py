"""The rounds to come, face up: side by side with a running total, and one at a time on a sheet."""

from collections.abc import Iterator

from bivouac_engine.galerapagos.camp import Camp, Need
from bivouac_engine.galerapagos.endgames import OpenDay, Promise, promises, running_totals
from bivouac_engine.galerapagos.luck import Balls
from bivouac_engine.galerapagos.pieces import CASTAWAYS, PROVISIONS, ROUNDS, WOOD_A_SEAT, Card

from ...kit.actions import do
from ...kit.icons import icon
from ...kit.tags import Element, Node, button, div, h3, li, p, span, strong, ul
from ...kit.translator import Translator
from ..cards import effect, kind
from ..castaways import portrait
from ..sheets import card_list
from ..tokens import amount, ball, card_art, signed, sky_art, sky_name
from ..words import balls_named, counted

_TOLD_BY_NUMBERS = [card for card, gift in PROVISIONS.items() if sum(gift) != 1]


def days_ahead(days: tuple[OpenDay, ...], camp: Camp, say: Translator) -> Node:
    """`days` begins with today, and `camp` holds the cards that are picked."""
    _, *totals = running_totals(days, camp)
    columns = [_column(*day, camp, say) for day in zip(promises(days[1:], camp), totals, strict=True)]
    return columns and [
        div("#days.days", role="group", aria_label=say("days-ahead"))[columns],
        p(".days-key")[say("days-key")],
    ]


def _column(promise: Promise, total: Camp, camp: Camp, say: Translator) -> Element:
    day = promise.day
    raids = [portrait(None) if loss else card_art(Card.PLATE) for loss in promise.raids]
    return button(do("day", day.round), id=f"day-{day.round}", class_="day")[
        strong[say("round", round=day.round), icon("info")],
        span(".unseen")[" ", *(f"{line} " for line in _told(promise, say)), _cards_named(day, say)],
        span(".glance", aria_hidden="true")[
            span(".omens")[sky_art(day.round, day.weather), raids],
            span(".trio")[[_small_card(card, day.coffee, camp, say) for card in day.wreck]],
        ],
        span(".trio.total")[[_total(need, total, day.round == ROUNDS, say) for need in Need]],
    ]


def _total(need: Need, camp: Camp, sailing: bool, say: Translator) -> Element:
    count = camp.amount(need)
    logs = need is Need.SEATS and span(".spare-logs", style=f"--share:{camp.spare_wood / WOOD_A_SEAT:.2f}")
    return span(class_={"lacking": count < (CASTAWAYS if sailing else 0)}, data_total=count)[
        amount(need.value, signed(count) if count < 0 else str(count), say), logs
    ]


def fishing_balls(balls: Balls, camp: Camp) -> Node:
    """The second is faint until there is a rod to draw it."""
    return [ball(balls[0]), [span(class_={"faint": not camp.rod})[ball(second)] for second in balls[1:]]]


def _small_card(card: Card, coffee: Balls, camp: Camp, say: Translator) -> Element:
    return span(class_=["small-card", kind(card)], data_card=card.value)[
        card_art(card),
        card is Card.COFFEE and span(".luck")[fishing_balls(coffee, camp)],
        card in _TOLD_BY_NUMBERS and effect(card, say),
    ]


def _goods(loss: dict[str, int], say: Translator) -> str:
    return say.listed([counted(good, count, say) for good, count in loss.items()])


def _cards_named(day: OpenDay, say: Translator) -> str:
    return say("told-wreck", cards=say.listed([say(f"card-{card}").lower() for card in day.wreck]))


def _told(promise: Promise, say: Translator) -> Iterator[str]:
    day = promise.day
    chores = (
        (sky_name(day.round, day.weather, say), "water", promise.water),
        (say("ahead-fish", balls=balls_named(day.fish[:1], say)), "food", promise.food),
        (say("ahead-wood", balls=balls_named((day.wood,), say)), "wood", promise.wood),
    )
    for luck, good, count in chores:
        yield say("ahead-chore", luck=luck, goods=counted(good, count, say))
        if good == "food" and day.fish[1:]:
            yield say("ahead-rod", balls=balls_named(day.fish[1:], say))
    for loss in promise.raids:
        yield say("ahead-raid", goods=_goods(loss, say)) if loss else say("ahead-raid-stopped")
    if day.coffee:
        yield say("ahead-coffee", balls=balls_named(day.coffee, say))
    goods = _goods(promise.night._asdict(), say)
    yield say("ahead-spirits", goods=goods) if day.spirits else say("ahead-rations", goods=goods)


def day_in_full(promise: Promise, say: Translator) -> Node:
    wreck = promise.day.wreck
    return [
        ul(".told")[(li[line] for line in _told(promise, say))],
        p(".soft")[say("ahead-gear")],
        h3[say("wreck-cards")],
        card_list({card: wreck.count(card) for card in wreck}.items(), say),
    ]

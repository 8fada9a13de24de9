"""The rounds to come, face up: side by side on the table, and one at a time on a sheet."""

from collections import Counter
from collections.abc import Iterator

from bivouac_engine.galerapagos.camp import Camp
from bivouac_engine.galerapagos.endgames import OpenDay, Promise, promises
from bivouac_engine.galerapagos.luck import Balls
from bivouac_engine.galerapagos.pieces import PROVISIONS, Card

from ...kit.actions import do
from ...kit.icons import icon
from ...kit.parts import sprite
from ...kit.tags import Element, Node, button, div, h3, li, p, span, strong, ul
from ...kit.translator import Translator
from ..cards import effect, kind
from ..sheets import card_list
from ..tokens import amount, ball, card_art, signed, sky_art, sky_name
from ..words import balls_named, counted

_TOLD_BY_NUMBERS = (*PROVISIONS, Card.PLANK)


def days_ahead(days: tuple[OpenDay, ...], camp: Camp, say: Translator) -> Node:
    """The amounts are those that this camp's gear would bring."""
    columns = [_column(promise, camp, say) for promise in promises(days, camp)]
    return columns and div("#days.days", role="group", aria_label=say("days-ahead"))[columns]


def _column(promise: Promise, camp: Camp, say: Translator) -> Element:
    day = promise.day
    chores: list[tuple[Node, str, int]] = [
        (sky_art(day.round, day.weather), "water", promise.water),
        (fishing_balls(day.fish, camp), "food", promise.food),
        (ball(day.wood), "wood", promise.wood),
    ]
    stolen = sum(map(Counter, promise.raids), Counter[str]())
    raids = [card_art(Card.REVOLVER), _amounts(stolen, say) or card_art(Card.PLATE)]
    return button(do("day", day.round), id=f"day-{day.round}", class_="day")[
        strong[say("round", round=day.round), icon("info")],
        span(".unseen")[" ", *(f"{line} " for line in _told(promise, say)), _cards_named(day, say)],
        span(".glance", aria_hidden="true")[
            span(".trio")[
                [span[span(".luck")[luck], amount(good, signed(n), say)] for luck, good, n in chores]
            ],
            bool(promise.raids) and span(".toll.robbed")[raids],
            span(".trio")[[_small_card(card, day.coffee, camp, say) for card in day.wreck]],
            span(".toll")[
                sprite("ghost") if day.spirits else sprite("pot-of-food"),
                _amounts(promise.night._asdict(), say),
            ],
        ],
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


def _amounts(loss: dict[str, int], say: Translator) -> list[Node]:
    return [amount(good, signed(-count), say) for good, count in loss.items()]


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

"""The small pictures that stand for the game's pieces, each with its words for screen readers."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from bivouac_engine.galerapagos.camp import Camp
from bivouac_engine.galerapagos.events import Event
from bivouac_engine.galerapagos.pieces import ROUNDS, WOOD_A_SEAT, Ball, Card

from ..kit.parts import sprite
from ..kit.tags import span
from ..kit.translator import Translator

GOODS = {"water": "droplet", "food": "fish", "wood": "wood", "seats": "seat"}
CHORE_GOODS = {"water": "water", "fish": "food", "wood": "wood"}
_SKIES = ("sun", "sun-behind-rain-cloud", "cloud-with-rain", "cloud-with-lightning-and-rain")
_NOTO_CARDS = {Card.COFFEE: "hot-beverage", Card.ROD: "fishing-pole"}


def card_art(card: Card) -> Markup:
    return sprite(_NOTO_CARDS.get(card, card.value))


def sky_art(number: int, weather: int) -> Markup:
    return sprite("hurricane" if number == ROUNDS else _SKIES[weather])


def sky_name(number: int, weather: int, say: Translator) -> str:
    return say("hurricane") if number == ROUNDS else say(f"weather-{weather}")


def ball(drawn: Ball) -> Markup:
    return Markup(span(class_=["ball", {"black": drawn is Ball.BLACK}], aria_hidden="true")[drawn.number])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def amount(good: str, text: str, say: Translator) -> Markup:
    """`text` is a number, a signed one or a range."""
    return Markup(span(".amount")[text, sprite(GOODS[good]), span(".unseen")[f" {say(f'good-{good}')} "]])


def amounts(goods: Mapping[str, int], say: Translator) -> list[Markup]:
    return [amount(good, signed(count), say) for good, count in goods.items()]


def spread(numbers: Iterable[int], say: Translator, *, with_sign: bool = False) -> str:
    """One number, or the range of several."""
    ordered = sorted(numbers)
    low, high = (signed(n) if with_sign and n else str(n) for n in (ordered[0], ordered[-1]))
    return low if low == high else say("range", low=low, high=high)


def difference(before: Camp, after: Camp) -> dict[str, int]:
    gained = {"water": after.water - before.water, "food": after.food - before.food}
    return {good: count for good, count in (gained | {"wood": after.wood - before.wood}).items() if count}


def changes(before: Camp, after: Camp) -> dict[str, int]:
    """What cards or raids did. A whole seat's wood at once can only be the plank or the last raid."""
    gained = difference(before, after)
    seats = int(gained.get("wood", 0) / WOOD_A_SEAT)
    gained |= {"wood": gained.get("wood", 0) - seats * WOOD_A_SEAT, "seats": seats}
    return {good: count for good, count in gained.items() if count}


def brought(work: Sequence[Event]) -> dict[str, int]:
    """What a run of chores and ventures came to."""
    return difference(work[0].before, work[-1].after) if work else {}


def taken(events: Sequence[Event]) -> dict[str, int]:
    """The same for a run of raids, cards or the night's costs."""
    return changes(events[0].before, events[-1].after)

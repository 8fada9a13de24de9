"""The small pictures that stand for the game's pieces, each with its words for screen readers."""

from markupsafe import Markup

from bivouac_engine.galerapagos.camp import Camp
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


def changes(before: Camp, after: Camp) -> dict[str, int]:
    """No ball cuts a whole seat's wood, so that much at once is the plank or the last raid: a seat."""
    wood = after.wood - before.wood
    seats = int(wood / WOOD_A_SEAT)
    gained = {"water": after.water - before.water, "food": after.food - before.food}
    gained |= {"wood": wood - seats * WOOD_A_SEAT, "seats": seats}
    return {good: count for good, count in gained.items() if count}


def gains(before: Camp, after: Camp, say: Translator) -> list[Markup]:
    return [amount(good, signed(count), say) for good, count in changes(before, after).items()]

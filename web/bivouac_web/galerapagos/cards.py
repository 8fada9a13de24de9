"""Wreck cards, and the player's hand of them."""

from dataclasses import dataclass, replace

from bivouac_engine.galerapagos.choices import MOST_KEPT, Choice, Pick
from bivouac_engine.galerapagos.pieces import MILLED, PROVISIONS, WEAPONS, Card, Chore

from ..kit.actions import do
from ..kit.parts import sprite
from ..kit.tags import Node, button, div, small, span, strong
from ..kit.translator import Translator
from .tokens import CHORE_GOODS, GOODS, amount, card_art, signed


@dataclass(frozen=True)
class Hand:
    """The cards picked so far, by their places among the three."""

    wreck: tuple[Card, ...]
    places: tuple[int, ...] = ()
    chore: Chore | None = None

    @classmethod
    def holding(cls, wreck: tuple[Card, ...], choice: Choice) -> "Hand":
        places: list[int] = []
        for pick in choice:
            places.append(next(n for n, card in enumerate(wreck) if card is pick.card and n not in places))
        return cls(wreck, tuple(places), next((pick.chore for pick in choice if pick.chore), None))

    @property
    def choice(self) -> Choice:
        cards = (self.wreck[place] for place in self.places)
        return tuple(Pick(card, self.chore if card is Card.COFFEE else None) for card in cards)

    def toggled(self, place: int) -> "Hand":
        """One card too many takes the place of the first."""
        if place in self.places:
            places = tuple(other for other in self.places if other != place)
        else:
            places = (*self.places, place)[-MOST_KEPT:]
        return Hand(
            self.wreck, places, self.chore if Card.COFFEE in (self.wreck[n] for n in places) else None
        )

    def repeating(self, chore: Chore) -> "Hand":
        coffee = self.wreck.index(Card.COFFEE)
        return replace(self if coffee in self.places else self.toggled(coffee), chore=chore)


def kind(card: Card) -> str:
    if card in WEAPONS:
        return "weapon"
    if card in PROVISIONS:
        return "provision" if sum(PROVISIONS[card]) > 0 else "spoiled"
    return "equipment"


def effect(card: Card, say: Translator) -> Node:
    if card in PROVISIONS:
        return [amount(good, signed(n), say) for good, n in PROVISIONS[card]._asdict().items() if n]
    if card is Card.MILL:
        return [amount("food", signed(-MILLED), say), " ", amount("water", signed(MILLED), say)]
    if card is Card.PLANK:
        return amount("seats", signed(1), say)
    return say("brief-weapon") if card in WEAPONS else say(f"brief-{card}")


def face(card: Card, say: Translator) -> Node:
    return span(class_=["front", kind(card)])[
        card_art(card), strong[say(f"card-{card}")], " ", small[effect(card, say)]
    ]


def turning(wreck: tuple[Card, ...], say: Translator) -> Node:
    back = span(".back")[sprite("anchor")]
    return div(".wreck.turning")[[span(".wreck-card")[face(card, say), back] for card in wreck]]


def laid_out(hand: Hand, say: Translator) -> Node:
    """Cards to look at, with the kept ones numbered."""
    return div(".wreck")[
        [
            span(class_=["wreck-card", {"kept": place in hand.places}])[face(card, say), _order(hand, place)]
            for place, card in enumerate(hand.wreck)
        ]
    ]


def offer(hand: Hand, pointed: str | None, say: Translator, coffee_balls: Node = None) -> Node:
    """Cards to pick from. `pointed` is the id of what the guide asks for."""
    cards = [
        span(".wreck-card.taken")[face(card, say)]
        if card in WEAPONS
        else button(
            do("pick", place, harmless=True),
            id=f"card-{place}",
            class_=["wreck-card", {"kept": place in hand.places, "pointed": pointed == f"card-{place}"}],
            aria_pressed=str(place in hand.places).lower(),
            data_card=card.value,
        )[face(card, say), _order(hand, place)]
        for place, card in enumerate(hand.wreck)
    ]
    return [
        div("#offer.wreck", role="group", aria_label=say("wreck-cards"))[cards],
        Card.COFFEE in hand.wreck and _chores(hand.chore, pointed, coffee_balls, say),
    ]


def _order(hand: Hand, place: int) -> Node:
    return place in hand.places and span(".order")[hand.places.index(place) + 1]


def _chores(chosen: Chore | None, pointed: str | None, balls: Node, say: Translator) -> Node:
    return div(".chores", role="group", aria_label=say("coffee-which"))[
        span(".cup")[card_art(Card.COFFEE), balls],
        [
            button(
                do("repeat", chore, harmless=True),
                id=f"chore-{chore}",
                class_=["btn", "small", {"pointed": pointed == f"chore-{chore}"}],
                aria_pressed=str(chore is chosen).lower(),
            )[sprite(GOODS[CHORE_GOODS[chore]]), say(f"chore-{chore}")]
            for chore in Chore
        ],
    ]

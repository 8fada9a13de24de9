"""What the player can look up during a game: the log, and the cards still to come."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from bivouac_engine.galerapagos.events import Event
from bivouac_engine.galerapagos.pieces import ROUNDS, Card
from bivouac_engine.galerapagos.view import CampView

from ..kit.tags import Element, Node, b, h3, li, p, small, span, strong, ul
from ..kit.translator import Translator
from .cards import kind
from .tokens import card_art, sky_art, sky_name
from .words import sentence


def log(story: tuple[Event, ...], say: Translator) -> Node:
    rounds = [(number, tuple(events)) for number, events in groupby(story, lambda event: event.round)]
    return [[h3[say("round", round=number)], told(events, say)] for number, events in reversed(rounds)]


def told(events: tuple[Event, ...], say: Translator) -> Node:
    return ul(".told")[(li[sentence(event, say)] for event in events)]


def deck(view: CampView, say: Translator) -> Node:
    skies = [(1, weather, count) for weather, count in Counter(view.weather_deck).items()]
    skies += [(ROUNDS, 0, 1)] * (view.round < ROUNDS)
    left = Counter(view.deck)
    return [
        view.camp.held and [h3[say("gear-held")], card_list(Counter(view.camp.held).items(), say)],
        h3[say("deck-left", count=len(view.deck))],
        card_list(((card, left[card]) for card in Card if left[card]), say) if left else p[say("deck-empty")],
        skies and h3[say("weather-left")],
        skies
        and ul(".card-list")[
            (
                li[sky_art(n, weather), span[strong[sky_name(n, weather, say)]], b[f"×{count}"]]
                for n, weather, count in skies
            )
        ],
    ]


def card_list(cards: Iterable[tuple[Card, int]], say: Translator) -> Element:
    return ul(".card-list")[
        (
            li(class_=kind(card), data_card=card.value)[
                card_art(card),
                span[strong[say(f"card-{card}")], small[say(f"effect-{card}")]],
                b[f"×{count}"],
            ]
            for card, count in cards
        )
    ]

"""The illustrated rules."""

from collections.abc import Iterable

from bivouac_engine.galerapagos.camp import Camp, Loner, Need
from bivouac_engine.galerapagos.pieces import BAG, CASTAWAYS, COPIES, LOOT, OFFERING, RATIONS, Card, Stores

from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Node, a, div, li, p, small, span, strong, ul
from ..kit.translator import Translator
from ..screens.rules import RulesScreen, chapter
from .beach import beach, raft
from .cards import Hand, laid_out
from .castaways import CREW, HANDS, LONER, portrait
from .gauges import track
from .moment import Moment
from .sheets import card_list
from .tokens import amount, ball, card_art, signed, sky_art

_RULINGS = ("black", "wood", "raid-first", "plate", "keep", "coffee", "plank", "rations", "losses", "last")


class Rules(RulesScreen):
    def chapters(self) -> Node:
        say = self.say
        needs = [amount(need.value, str(CASTAWAYS), say) for need in Need]
        skies = [span[sky_art(1, weather), amount("water", signed(weather), say)] for weather in range(4)]
        hand = Hand((Card.COCONUT, Card.ROTTEN, Card.AXE), (0, 2))
        pair = [card_art(Card.REVOLVER), "+", card_art(Card.CARTRIDGE), "=", sprite("loner")]
        pictures: dict[str, Node] = {
            "goal": [beach(Moment(1, Camp(12, 10, 15), Loner(), (0,)), say), _figure(needs)],
            "water": div(".figure.skies")[skies],
            "fish": _figure(sprite("bag"), map(ball, BAG)),
            "wood": raft(21),
            "wreck": laid_out(hand, say),
            "loner": [_figure(pair), _figure(self._cost(LOOT))],
            "rations": _figure(sprite("pot-of-food"), self._cost(RATIONS)),
            "spirits": [track(1, (0,), say), _figure(sprite("ghost"), self._cost(OFFERING))],
            "hurricane": _figure(sprite("hurricane"), needs),
        }
        return [
            [
                chapter(say(f"rules-{name}-title"), picture, p[say(f"rules-{name}")])
                for name, picture in pictures.items()
            ],
            chapter(say("rules-chief-title"), _figure(map(portrait, HANDS)), self._chief()),
            chapter(say("rules-cards-title"), None, card_list(COPIES.items(), say)),
            chapter(say("rules-crew-title"), None, self._crew()),
            chapter(say("rules-help-title"), None, p[say("rules-help")]),
        ]

    def rulings(self) -> Iterable[str]:
        return (self.say(f"ruling-{name}") for name in _RULINGS)

    def _chief(self) -> Node:
        say = self.say
        return [
            p[say("rules-chief")],
            _figure(map(sprite, ("spring", "fishing-pole", "jungle"))),
            p[say("rules-chief-orders")],
            _figure(sprite("bag"), span(".ball.black"), "=", sprite("snake")),
            p[say("rules-chief-deeper")],
            p[say("rules-chief-rest")],
            guide_link(say),
        ]

    def _crew(self) -> Node:
        people = [(portrait(who), who.name, who.key) for who in CREW] + [(portrait(None), LONER, "loner")]
        return ul("#crew-list.card-list")[
            (li[face, span[strong[name], small[self.say(f"temper-{key}")]]] for face, name, key in people)
        ]

    def _cost(self, stores: Stores) -> Node:
        return [amount(good, signed(-count), self.say) for good, count in stores._asdict().items()]


def guide_link(say: Translator) -> Node:
    return a("#chief-guide.btn.small", href="#/galerapagos/guide/chief")[icon("guide"), say("chief-guide")]


def _figure(*pieces: Node) -> Node:
    return div(".figure")[pieces]

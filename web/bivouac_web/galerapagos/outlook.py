"""What the picked cards would do, shown before they are kept."""

from bivouac_engine.galerapagos.camp import Need, nightly_cost
from bivouac_engine.galerapagos.choices import Choice
from bivouac_engine.galerapagos.events import Kept
from bivouac_engine.galerapagos.luck import Balls
from bivouac_engine.galerapagos.pieces import SPIRIT_ROUNDS
from bivouac_engine.galerapagos.preview import Preview, better_reversed, preview
from bivouac_engine.galerapagos.view import CampView

from ..kit.icons import icon
from ..kit.tags import Node, div, p, span
from ..kit.translator import Translator
from .tokens import GOODS, amount, card_art, changes, signed, spread


def outlook(
    view: CampView, choice: Choice, say: Translator, coffee: Balls = (), *, plain: bool = False
) -> Node:
    """`coffee` gives its balls, if they are face up. A `plain` choice came already picked."""
    if choice not in view.choices:
        due = [
            amount(good, signed(-count), say) for good, count in nightly_cost(view.round)._asdict().items()
        ]
        prompt = say("coffee-which") if choice else say("pick-cards", count=len(view.offer))
        then = say("then-spirits") if view.round in SPIRIT_ROUNDS else say("then-rations")
        return [p(".prompt")[prompt], p(".soft")[span[then], due]]
    seen = preview(view, choice, coffee)
    return [
        _effect(view, choice, seen, say, plain) if choice else p(".prompt")[say("nothing-left")],
        _warning(seen, say) if seen.losses else _tonight(view, seen, say),
    ]


def _effect(view: CampView, choice: Choice, seen: Preview, say: Translator, plain: bool) -> Node:
    camps = [[event for event in events if isinstance(event, Kept)][-1].after for events in seen.evenings]
    draws = [changes(view.camp, after) for after in dict.fromkeys(camps)]
    goods = [good for good in GOODS if any(good in draw for draw in draws)]
    shown: list[Node] = [
        amount(good, spread((d.get(good, 0) for d in draws), say, with_sign=True), say) for good in goods
    ]
    shown += [
        span(".amount")["+", card_art(pick.card), span(".unseen")[say(f"card-{pick.card}")]]
        for pick in choice
        if pick.card in camps[0].held
    ]
    nudge = len(choice) > 1 and better_reversed(view, choice) and span(".error")[say("better-reversed")]
    return p[span[say("already-picked") if plain else say("cards-give")], shown or say("no-effect"), nudge]


def _tonight(view: CampView, seen: Preview, say: Translator) -> Node:
    if seen.wins:
        return p(".success")[icon("check"), say("will-win")]
    camps = {events[-1].after for events in seen.evenings}
    return p[
        span[say("after-spirits") if view.round in SPIRIT_ROUNDS else say("after-rations")],
        [amount(need.value, spread((camp.amount(need) for camp in camps), say), say) for need in Need],
        any(view.camp.basket and not camp.basket for camp in camps) and span[say("basket-needed")],
    ]


def _warning(seen: Preview, say: Translator) -> Node:
    short = say.listed(
        [say(f"lack-{need}") for need in Need if any(need in end.short for end in seen.losses)]
    )
    risk = round(100 * len(seen.losses) / len(seen.evenings))
    text = say("will-lose", short=short) if seen.loses else say("may-lose", short=short, risk=risk)
    return div("#warning.warning")[icon("warning"), text]

"""The scene: sky, sea, the loner on his rock, five castaways and their raft."""

from markupsafe import Markup

from bivouac_engine.galerapagos.camp import Loner
from bivouac_engine.galerapagos.events import Kept, Raided, Worked
from bivouac_engine.galerapagos.pieces import CASTAWAYS, COPIES, RAIDS, ROUNDS, WOOD_A_SEAT, Card, Chore

from ..kit.parts import sprite
from ..kit.tags import Node, div, li, p, span, ul
from ..kit.translator import Translator
from .moment import Moment
from .tokens import CHORE_GOODS, amount, ball, card_art, changes, gains, signed, sky_art
from .words import sentence

_BACKDROP = Markup("").join(
    [
        sprite("cloud", "drifting"),
        sprite("cloud", "drifting far"),
        sprite("waves", "sea"),
        *map(sprite, ("shipwreck", "rock", "sand", "palm", "barrel", "crab")),
    ]
)
_CREW = Markup("").join(sprite(f"castaway-{number + 1}", "castaway") for number in range(CASTAWAYS))
_PROPS = {
    "fish": sprite("fishing-pole", "prop"),
    "wood": sprite("wood", "prop"),
    "water": sprite("droplet", "prop"),
    "repelled": sprite("plate", "prop"),
    "spirits": sprite("ghost", "spirit") + sprite("ghost", "spirit second"),
}
_MAST = (
    '<path class="mast" d="M105 78V-62"/><path class="sail" d="M109-58q76 30 72 92l-72-4z"/>'
    '<path class="sail" d="M101-44q-46 30-56 74h56z"/><path class="flag" d="M105-66l-24 6 24 8z"/>'
)


def beach(moment: Moment, say: Translator) -> Node:
    act, weather, event = moment.act, moment.skies[-1], moment.event
    sky = "hurricane" if moment.round == ROUNDS else str(weather)
    raid = event.number if isinstance(event, Raided) else 0
    still = act in ("waiting", "lost") or isinstance(event, Kept)
    return div("#beach", class_=["beach", {"still": still}], data_sky=sky, data_act=act)[
        _scenery(moment.round, weather, moment.camp.wood, act, raid),
        act not in ("sailed", "lost")
        and [_morning(moment.morning, say), arsenal(moment.loner, say), gear(moment.camp.held, say)],
    ]


def _scenery(number: int, weather: int, wood: int, act: str, raid: int) -> Node:
    sailed = act == "sailed"
    return div(".scenery", aria_hidden="true")[
        span(".sky", id=f"sky-{number}")[sky_art(number, weather)],
        _BACKDROP,
        div(".raft")[raft(wood), sailed and _CREW],
        div(".crew")[not sailed and _CREW],
        span(".night"),
        sprite("fire"),
        # A new id starts his run again when one raid follows another.
        span(".thief", id=f"thief-{raid}")[sprite("loner")],
        act in _PROPS and span(".props", id=f"props-{act}")[_PROPS[act]],
        span(".downpour")[sprite("rain")],
    ]


def raft(wood: int) -> Node:
    """Five bays of six logs. A finished bay gets its seat, and a finished raft its sail."""
    shapes = [_MAST] if wood >= CASTAWAYS * WOOD_A_SEAT else []
    for bay in range(CASTAWAYS):
        x, logs = 22 + bay * 38, min(max(wood - bay * WOOD_A_SEAT, 0), WOOD_A_SEAT)
        shapes.append(f'<path class="plan" d="M{x} 68h35l-20 40h-35z"/>')
        shapes += [
            f'<path class="log" d="M{x - 16 + 3.3 * n:.1f} {105 - 6.8 * n:.1f}h30"/>' for n in range(logs)
        ]
        if logs == WOOD_A_SEAT:
            shapes.append(f'<path class="stool" d="M{x + 1} 88l2-11m14 11-2-11"/>')
            shapes.append(f'<path class="cushion" d="M{x + 1} 75h16"/>')
    return Markup(f'<svg class="logs" viewBox="0 0 212 112" aria-hidden="true">{"".join(shapes)}</svg>')


def _morning(events: tuple[Worked | Raided, ...], say: Translator) -> Node:
    """What the round has brought so far, for whoever skipped it or looked away."""
    return ul(".morning", aria_label=say("this-morning"))[[_news(event, say) for event in events]]


def _news(event: Worked | Raided, say: Translator) -> Node:
    shown: Node
    if isinstance(event, Raided):
        shown = [card_art(Card.REVOLVER), card_art(Card.PLATE) if event.stopped else None]
        shown = [shown, gains(event.before, event.after, say)]
    else:
        good = CHORE_GOODS[event.chore]
        cause = sky_art(event.round, event.weather) if event.chore is Chore.WATER else map(ball, event.balls)
        shown = [cause, amount(good, signed(changes(event.before, event.after).get(good, 0)), say)]
    return li(class_={"robbed": isinstance(event, Raided)})[
        span(aria_hidden="true")[shown], span(".unseen")[sentence(event, say)]
    ]


def arsenal(loner: Loner, say: Translator) -> Node:
    weapons = ((Card.REVOLVER, loner.revolvers), (Card.CARTRIDGE, loner.cartridges))
    told = say(
        "loner-has",
        revolvers=say("count-revolvers", count=loner.revolvers),
        cartridges=say("count-cartridges", count=loner.cartridges),
        raids=say("count-raids", count=RAIDS - loner.raids),
    )
    return p("#arsenal.arsenal", title=told)[
        [span(aria_hidden="true")[card_art(card), f"{count}/{COPIES[card]}"] for card, count in weapons],
        span(".unseen")[told],
    ]


def gear(held: tuple[Card, ...], say: Translator) -> Node:
    names = [f"{say(f'card-{card}')}. {say(f'effect-{card}')}" for card in held]
    items = [
        li(title=name)[card_art(card), span(".unseen")[name]] for card, name in zip(held, names, strict=True)
    ]
    return items and ul(".gear", aria_label=say("gear-held"))[items]

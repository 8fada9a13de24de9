"""The picture: a bay with its spring and jungle, the loner on his rock, five castaways and their raft."""

from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from bivouac_engine.galerapagos.camp import Loner
from bivouac_engine.galerapagos.events import Event, Raided, Ventured, Worked
from bivouac_engine.galerapagos.pieces import CASTAWAYS, COPIES, RAIDS, ROUNDS, WOOD_A_SEAT, Card

from ..kit.parts import sprite
from ..kit.tags import Node, div, li, p, span, ul
from ..kit.translator import Translator
from .castaways import Handles, aboard, crew, portrait
from .moment import Moment
from .tokens import amounts, brought, card_art, sky_art, taken

_BACKDROP = Markup("").join(
    [
        sprite("cloud", "drifting"),
        sprite("cloud", "drifting far"),
        sprite("waves", "sea"),
        *map(sprite, ("shipwreck", "rock", "sand", "palm", "spring", "jungle", "crab")),
    ]
)
_PROPS = {
    "snake": sprite("snake", "prop"),
    "repelled": sprite("plate", "prop"),
    "spirits": sprite("ghost", "spirit") + sprite("ghost", "spirit second"),
    "hurricane": Markup(span(".lightning")),
}
_AFTER_A_LOSS = sprite("rainbow") + sprite("sailboat")
_CHORE_PROPS = {"water": "droplet", "fish": "fishing-pole", "wood": "wood"}
_MAST = (
    '<path class="mast" d="M105 78V-62"/><path class="sail" d="M109-58q76 30 72 92l-72-4z"/>'
    '<path class="sail" d="M101-44q-46 30-56 74h56z"/><path class="flag" d="M105-66l-24 6 24 8z"/>'
)


class Extras(NamedTuple):
    """What a playing screen adds to the beach."""

    remark: Node = None
    workplaces: Node = None
    handles: Handles | None = None


def beach(moment: Moment, say: Translator, extras: Extras | None = None) -> Node:
    extras, scene = extras or Extras(), moment.scene
    sky = "hurricane" if moment.round == ROUNDS else str(moment.weather)
    playing = not moment.ending
    return div(
        "#beach",
        class_=["beach", {"still": not scene or scene.act == "keep", "ordering": bool(extras.handles)}],
        data_sky=sky,
        data_act=moment.act,
    )[
        _scenery(moment, extras),
        div(".notices")[
            div[playing and _morning(moment.today, say), extras.remark],
            playing and arsenal(moment.loner, say),
        ],
        playing and gear(moment.camp.held, say),
    ]


def _scenery(moment: Moment, extras: Extras) -> Node:
    act, afloat = moment.act, bool(moment.ending and moment.ending.won)
    raid = event.number if moment.scene and isinstance(event := moment.scene.events[0], Raided) else 0
    # On the beach itself, this would have every element styled again at every scene.
    beat = moment.scene and f"--beat:{moment.scene.seconds:.2f}s"
    props: Node = _PROPS.get(act)
    if act == "chores":
        props = [sprite(_CHORE_PROPS[post], "prop") for post in dict.fromkeys(moment.posts) if post]
    return div(class_=["scenery", {"afloat": afloat}])[
        span(".sky", id=f"sky-{moment.round}")[sky_art(moment.round, moment.weather)],
        span(".horizon")[act == "lost" and _AFTER_A_LOSS],
        _BACKDROP,
        div("#raft.raft")[
            sprite("shelter") if act == "lost" else raft(moment.camp.wood), afloat and aboard()
        ],
        extras.workplaces,
        div("#crew.crew")[not afloat and crew(moment, extras.handles or {})],
        span("#night.night"),
        sprite("fire"),
        # A new id starts his run again when one raid follows another.
        span(".thief", id="thief-ashore" if moment.ending else f"thief-{raid}", style=beat if raid else None)[
            sprite("loner-waving" if moment.ending else "loner")
        ],
        props and span(".props", id=f"props-{act}", style=beat)[props],
        span("#downpour.downpour")[sprite("rain")],
    ]


@cache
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


def _morning(today: tuple[Event, ...], say: Translator) -> Node:
    """What the round has brought and cost so far, for whoever skipped it or looked away."""
    ventures = [event for event in today if isinstance(event, Ventured)]
    raids = [event for event in today if isinstance(event, Raided)]
    chips = []
    if gained := brought([event for event in today if isinstance(event, Worked | Ventured)]):
        chips.append(li("#brought")[amounts(gained, say)])
    if ventures and ventures[-1].bitten:
        chips.append(li("#bitten.robbed")[sprite("snake"), span(".unseen")[say("snake")]])
    if raids:
        parried = any(raid.stopped for raid in raids) and card_art(Card.PLATE)
        told = span(".unseen")[say("count-raids", count=len(raids))]
        chips.append(li("#robbed.robbed")[portrait(None), told, parried, amounts(taken(raids), say)])
    return chips and ul(".morning", aria_label=say("this-morning"))[chips]


@lru_cache(maxsize=2)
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


@lru_cache(maxsize=2)
def gear(held: tuple[Card, ...], say: Translator) -> Node:
    names = [f"{say(f'card-{card}')}. {say(f'effect-{card}')}" for card in held]
    items = [
        li(title=name)[card_art(card), span(".unseen")[name]] for card, name in zip(held, names, strict=True)
    ]
    return items and ul(".gear", aria_label=say("gear-held"))[items]

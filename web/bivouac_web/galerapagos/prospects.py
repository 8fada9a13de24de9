"""The forecast in words: a few under each gauge, and whole sentences on a sheet."""

from bivouac_engine.galerapagos.camp import Need
from bivouac_engine.galerapagos.forecast import Prospect, Verdict
from bivouac_engine.galerapagos.pieces import SAILING

from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Element, Node, li, p, small, span, strong, ul
from ..kit.translator import Translator
from .tokens import GOODS
from .words import capital

_ICONS = {Verdict.ENOUGH: "check", Verdict.TIGHT: "clock", Verdict.SHORT: "warning"}


def _round_of_trouble(prospect: Prospect) -> int | None:
    """`None` unless the store is in doubt before the day of sailing."""
    trouble = prospect.trouble
    early = trouble and trouble.round < SAILING and prospect.verdict is not Verdict.ENOUGH
    return trouble.round if trouble and early else None


def in_brief(prospect: Prospect, say: Translator) -> Element:
    verdict, number = prospect.verdict, _round_of_trouble(prospect)
    if prospect.need is Need.SEATS:
        what, when = say(f"raft-{verdict}"), say("until-hurricane")
    elif number:
        what, when = say(f"supply-{verdict}"), say("until-round", round=number)
    else:
        what = say("supply-too-little") if verdict is Verdict.SHORT else say(f"supply-{verdict}")
        when = say("until-raft") if verdict is Verdict.ENOUGH else say("until-voyage")
    return span(class_=["prospect", verdict.value])[strong[icon(_ICONS[verdict]), what], " ", span[when]]


def _in_full(prospect: Prospect, say: Translator) -> str:
    need, verdict, number = prospect.need, prospect.verdict, _round_of_trouble(prospect)
    if need is Need.SEATS:
        return say(f"forecast-raft-{verdict}")
    store = say(f"store-{need}")
    if number:
        return capital(say(f"forecast-early-{verdict}", store=store, round=number))
    return capital(say(f"forecast-sailing-{verdict}", store=store))


def _odds(tenths: int, say: Translator) -> str:
    if 0 < tenths < 10:
        return say("forecast-odds", count=tenths)
    return say("forecast-safe") if tenths else say("forecast-slim")


def explained(prospects: tuple[Prospect, ...], say: Translator) -> Node:
    return [
        ul("#forecast.card-list")[
            (
                li[
                    sprite(GOODS[prospect.need]),
                    span[
                        strong[_in_full(prospect, say)],
                        small[_odds(prospect.tenths, say)],
                    ],
                ]
                for prospect in prospects
            )
        ],
        p(".soft.small-print")[say("forecast-how")],
    ]

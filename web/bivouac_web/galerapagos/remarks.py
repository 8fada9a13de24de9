"""What someone on the beach says, now and then. It is always true of the game as it stands."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from bivouac_engine.galerapagos.events import Dawned, Raided, Searched, Worked
from bivouac_engine.galerapagos.pieces import CASTAWAYS, RAIDS, RATIONS, ROUNDS, SPIRIT_ROUNDS, Card, Chore
from bivouac_engine.galerapagos.view import CampView

from ..kit.tags import Node, b, p, span
from ..kit.translator import Translator
from .castaways import ANATOLE, HANDS, LINA, LONER, MAYA, MILO, NANDO, Castaway, portrait
from .moment import Moment

_STORM = 3
_FINE_CATCH = 5
_HALFWAY = ROUNDS // 2


class Remark(NamedTuple):
    speaker: Castaway | None
    """`None` is the loner."""
    about: str
    number: int = 0


def remark(view: CampView, moment: Moment) -> Remark | None:
    """The most pressing thing to say, if there is any."""
    if view.ending:
        return Remark(None, "farewell") if view.ending.won else Remark(MAYA, "together")
    at_dawn = isinstance(moment.today[-1], Dawned)
    return next(chain(_worries(view), (_at_dawn if at_dawn else _after_work)(view, moment)), None)


def _worries(view: CampView) -> Iterator[Remark]:
    camp = view.camp
    if view.round == ROUNDS:
        lacking = CASTAWAYS - camp.seats
        yield Remark(ANATOLE, "seats-lacking", lacking) if lacking > 0 else Remark(ANATOLE, "sail-tonight")
    if camp.water < RATIONS.water:
        yield Remark(MILO, "little-water" if camp.water else "no-water", camp.water)
    if camp.food < RATIONS.food:
        yield Remark(NANDO, "little-food" if camp.food else "no-food")


def _at_dawn(view: CampView, moment: Moment) -> Iterator[Remark]:
    if None in moment.posts:
        yield Remark(HANDS[moment.posts.index(None)], "bitten")
    if view.round == 1:
        yield Remark(ANATOLE, "days-left", ROUNDS)
    if view.weather == _STORM:
        yield Remark(MAYA, "storm")
    if view.weather and moment.skies[view.round :] == (0,):
        yield Remark(MAYA, "dry-tomorrow")


def _after_work(view: CampView, moment: Moment) -> Iterator[Remark]:
    today, seats = moment.today, view.camp.seats
    raids = [event for event in today if isinstance(event, Raided)]
    if raids and raids[-1].number == RAIDS:
        yield Remark(None, "last-raid")
    if any(raid.stopped for raid in raids):
        yield Remark(None, "repelled")
    if raids and raids[0].number == 1:
        yield Remark(None, "raids-left", RAIDS - view.loner.raids)
    if today[0].before.seats < seats <= CASTAWAYS and seats % 2:
        yield Remark(ANATOLE, "raft-ready" if seats == CASTAWAYS else "seats", seats)
    fished = (event for event in today if isinstance(event, Worked) and event.chore is Chore.FISH)
    if (catch := sum(event.after.food - event.before.food for event in fished)) >= _FINE_CATCH:
        yield Remark(NANDO, "fine-catch", catch)
    if any(isinstance(event, Searched) for event in today):
        if Card.AXE in view.wreck:
            yield Remark(LINA, "axe-found")
        if view.round == _HALFWAY and Card.AXE in view.deck:
            yield Remark(LINA, "axe-to-find")
        if view.round == SPIRIT_ROUNDS[0]:
            yield Remark(MILO, "spirits")


def bubble(said: Remark, say: Translator) -> Node:
    name = said.speaker.name if said.speaker else LONER
    return p(".remark", id=f"remark-{said.about}", data_unskippable=True)[
        portrait(said.speaker),
        span[b[say("speaker", name=name)], " ", say(f"says-{said.about}", count=said.number)],
    ]

"""Events in sentences, for captions, the log and screen readers."""

from collections import Counter
from collections.abc import Sequence

from bivouac_engine.galerapagos.camp import Need
from bivouac_engine.galerapagos.choices import Choice, Move, Orders, Pick
from bivouac_engine.galerapagos.events import (
    Ate,
    Dawned,
    Ended,
    Event,
    Kept,
    Raided,
    Searched,
    Ventured,
    Worked,
)
from bivouac_engine.galerapagos.luck import Balls
from bivouac_engine.galerapagos.pieces import CASTAWAYS, HANDS, RAIDS, RATIONS, ROUNDS, WEAPONS, Ball, Chore
from bivouac_engine.galerapagos.view import CampView

from ..kit.translator import Translator
from .tokens import CHORE_GOODS, changes, sky_name


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(good: str, count: int, say: Translator) -> str:
    return say(f"count-{good}", count=count)


def the(pick: Pick, say: Translator) -> str:
    return say(f"the-coffee-{pick.chore}") if pick.chore else say(f"the-{pick.card}")


def choice_name(choice: Choice, say: Translator) -> str:
    if len(set(choice)) < len(choice):
        return say(f"both-{choice[0].card}")
    names = [the(pick, say) for pick in choice]
    return say("one-then-other", first=names[0], second=names[1]) if len(names) > 1 else "".join(names)


def orders_name(orders: Orders, say: Translator) -> str:
    sent = Counter(orders.chores)
    return say.listed([say(f"sent-{chore}", count=count) for chore, count in sent.items()])


def move_name(move: Move, say: Translator) -> str:
    """As something to do: it can follow “Better:”."""
    if isinstance(move, tuple):
        return say("move-keep", cards=choice_name(move, say)) if move else say("move-keep-nothing")
    return (
        say("move-send", orders=orders_name(move, say)) if isinstance(move, Orders) else say(f"move-{move}")
    )


def sentence(event: Event, say: Translator) -> str:
    match event:
        case Dawned():
            return _dawned(event, say)
        case Ventured():
            return _ventured(event, say)
        case Worked():
            return _worked(event, say)
        case Searched():
            names = Counter(say(f"card-{card}").lower() for card in event.wreck)
            cards = [name if count == 1 else f"{name}\xa0×{count}" for name, count in names.items()]
            found = say("told-wreck", cards=say.listed(cards))
            weapons = sum(card in WEAPONS for card in event.wreck)
            return f"{found} {say('told-armed', count=weapons)}" if weapons else found
        case Raided():
            return _raided(event, say)
        case Kept():
            return _kept(event, say)
        case Ate():
            return say("told-basket") if event.from_basket else say("told-rations", goods=_lost(event, say))
        case Ended():
            return " ".join([headline(event, say), *reasons(event, say)])
        case _:
            taken = _lost(event, say)
            return say("told-spirits", goods=taken) if taken else say("told-spirits-nothing")


def retold(events: Sequence[Event], view: CampView, say: Translator) -> str:
    """A whole move, up to the choice that `view` now offers."""
    sentences = [sentence(event, say) for event in events]
    first = next(event for event in view.story if event.round == view.round)
    if not view.ending and first in events:
        sentences.insert(events.index(first), say("round-of", round=view.round, total=ROUNDS) + ".")
    return " ".join(sentences)


def headline(ending: Ended, say: Translator) -> str:
    if ending.won:
        return say("end-won")
    short = say.listed([say(f"lack-{need}") for need in ending.short])
    return (
        say("end-starved", short=short, round=ending.round)
        if ending.at_rations
        else say("end-stranded", short=short)
    )


def reasons(ending: Ended, say: Translator) -> list[str]:
    camp = ending.after
    if ending.won:
        return [say("end-why-won", goods=say.listed([counted(n, camp.amount(n), say) for n in Need]))]
    if ending.at_rations:
        due = {Need.WATER: RATIONS.water, Need.FOOD: RATIONS.food}
        return [
            say("end-why-rations", due=counted(n, due[n], say), count=camp.amount(n)) for n in ending.short
        ]
    return [
        say("end-why-sailing", due=counted(n, CASTAWAYS, say), count=camp.amount(n)) for n in ending.short
    ]


def _dawned(event: Dawned, say: Translator) -> str:
    told = say("told-today", sky=sky_name(event.round, event.weather, say).lower())
    if event.tomorrow is not None:
        told += " " + say("told-tomorrow", sky=sky_name(event.round + 1, event.tomorrow, say).lower())
    return f"{told} {say('told-resting')}" if event.hands < HANDS else told


def _ventured(event: Ventured, say: Translator) -> str:
    wood = event.after.wood - event.before.wood
    if not event.bitten:
        return say("told-deeper", goods=counted("wood", wood, say)) + _new_seat(event, say)
    return say("told-snake", goods=counted("wood", -wood, say)) if wood else say("told-snake-nothing")


def _worked(event: Worked, say: Translator) -> str:
    good = CHORE_GOODS[event.chore]
    gained = changes(event.before, event.after).get(good, 0)
    goods = counted(good, gained, say)
    if event.chore is Chore.WATER:
        sky = sky_name(event.round, event.weather, say)
        return say("told-water", sky=sky, goods=goods) if event.weather else say("told-dry", sky=sky)
    if event.chore is Chore.FISH:
        return say("told-fish", balls=balls_named(event.balls, say), goods=goods)
    if not gained:
        return say("told-no-wood")
    return say("told-wood", balls=balls_named(event.balls, say), goods=goods) + _new_seat(event, say)


def _raided(event: Raided, say: Translator) -> str:
    if event.stopped:
        what = say("told-raid-stopped")
    elif event.after.seats < event.before.seats:
        what = say("told-raid-seat")
    else:
        stolen = _lost(event, say)
        what = say("told-raid-stores", goods=stolen) if stolen else say("told-raid-nothing")
    return f"{say('told-raid', number=event.number, total=RAIDS)} {what}"


def _kept(event: Kept, say: Translator) -> str:
    card = the(event.pick, say) + (f" ({balls_named(event.balls, say)})" if event.balls else "")
    if event.after.held != event.before.held:
        return say("told-kept-gear", card=card, effect=say(f"effect-{event.pick.card}"))
    effects = [
        ("+" if count > 0 else "−") + counted(good, abs(count), say)
        for good, count in changes(event.before, event.after).items()
    ]
    told = say("told-kept", card=card, effect=", ".join(effects) or say("no-effect"))
    return told + _new_seat(event, say) if event.pick.chore else told


def _new_seat(event: Event, say: Translator) -> str:
    return f" {say('told-seat')}" if event.after.seats > event.before.seats else ""


def balls_named(balls: Balls, say: Translator) -> str:
    return say.listed([say("ball-black") if b is Ball.BLACK else say("ball-white", number=b) for b in balls])


def _lost(event: Event, say: Translator) -> str:
    return say.listed([counted(good, -n, say) for good, n in changes(event.before, event.after).items()])

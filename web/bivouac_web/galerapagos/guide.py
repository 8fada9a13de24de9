"""The guided game: the last four rounds of a fixed deal, with one idea in each."""

from typing import NamedTuple

from bivouac_engine import Record
from bivouac_engine.galerapagos.choices import read_move
from bivouac_engine.galerapagos.luck import Day, write_deal
from bivouac_engine.galerapagos.pieces import ROUNDS, Ball, Card

from ..kit.translator import Translator
from .cards import Hand
from .words import the

_ROUNDS = (
    # Weather, wreck, fishing ball, wood ball, and the move that is made or taught.
    (1, "flask bottle revolver", "2", "1", "keep flask bottle"),
    (2, "sandwich bottle plate", "2", "1", "keep plate bottle"),
    (0, "cartridge sandwich bottle", "black", "1", "keep sandwich bottle"),
    (3, "sardines revolver sandwich", "2", "1", "keep sardines sandwich"),
    (0, "bottle cartridge sandwich", "black", "1", "keep bottle sandwich"),
    (1, "revolver sandwich bottle", "2", "1", "keep sandwich bottle"),
    (0, "mill cartridge sandwich", "black", "1", "keep sandwich"),
    (2, "basket bottle rod", "2", "1", "keep bottle"),
    (2, "coconut rotten plate", "2", "1", "keep coconut plate"),
    (1, "cartridge axe cartridge", "black", "1", "keep axe"),
    (3, "cartridge coffee stagnant", "2", "1", "keep coffee:wood"),
    (2, "sandwich plank bottle", "2", "2", "keep plank bottle"),
)
FIRST_LESSON = 9
PLAIN_LESSON = 10
"""The round whose card comes already picked."""


class Tip(NamedTuple):
    text: str
    pointed: str | None = None
    """The id of what to tap."""


def guided_record() -> Record:
    days = tuple(
        Day(sky, tuple(map(Card, wreck.split())), (Ball(fish), Ball.ONE), Ball(wood), (Ball.TWO, Ball.ONE))
        for sky, wreck, fish, wood, _ in _ROUNDS
    )
    moves = tuple(move for *_, move in _ROUNDS[: FIRST_LESSON - 1])
    return Record("galerapagos", {"water": 13, "food": 6}, write_deal(days), moves)


def lesson(number: int, hand: Hand, hinted: bool, say: Translator) -> Tip:
    """The next thing to do, whatever has been tapped so far."""
    wanted = read_move(_ROUNDS[number - 1][-1])
    if number == ROUNDS and not hinted:
        return Tip(say("lesson-coach"), "hint")
    for place in hand.places:
        if hand.wreck[place] not in (pick.card for pick in wanted):
            return Tip(say("lesson-put-back", card=say(f"the-{hand.wreck[place]}")), f"card-{place}")
    for pick in wanted:
        place = hand.wreck.index(pick.card)
        if place not in hand.places:
            text = say("lesson-last", card=the(pick, say)) if number == ROUNDS else say(f"lesson-{pick.card}")
            return Tip(text, f"card-{place}")
        if pick.chore and hand.chore is not pick.chore:
            return Tip(say("lesson-chore"), f"chore-{pick.chore}")
    return Tip(say(f"lesson-confirm-{number}"), "go")

"""Positions laid out by hand, and games played to the end."""

from dataclasses import replace
from functools import cache

from bivouac_engine import DealCode, Match, Record, deal
from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.camp import Camp, Loner
from bivouac_engine.galerapagos.game import GAME
from bivouac_engine.galerapagos.luck import Day
from bivouac_engine.galerapagos.pieces import Ball, Card
from bivouac_engine.galerapagos.rounds import Island, land, play_round
from bivouac_engine.galerapagos.view import view_of
from bivouac_web.galerapagos.guide import guided_record
from tests.playouts import cases


def day(wreck="bottle sandwich sandwich", weather=0, fish="1 1", wood="1", coffee="1 1"):
    def balls(names):
        return tuple(map(Ball, names.split()))

    return Day(weather, tuple(map(Card, wreck.split())), balls(fish), Ball(wood), balls(coffee))


def first_morning(today, water=20, food=20, **held):
    return land((today,) * 12, Camp(water, food, **held))


def at_choice(today, number=1, water=20, food=20, loner=(0, 0), tomorrow=None, **held):
    days = (today,) * number + (tomorrow or day(),) * (12 - number)
    return Island(days, number, Camp(water, food, **held), Loner(*loner), first_morning(today).story)


def play(island, move):
    return GAME.play(island, move)


def only(kind, events):
    return [event for event in events if type(event) is kind]


def change(event):
    """Water, food and wood gained."""
    return tuple(after - before for before, after in zip(event.before[:3], event.after[:3], strict=True))


def dealt(seed, **setup):
    return Match.replay(deal(DealCode.new("galerapagos", setup, seed)))


def played(match, choose):
    while not match.over:
        match = match.play(choose(match.view("player")))
    return match


@cache
def cases_played():
    return [Match.replay(Record.from_json(case)) for case in cases("galerapagos")]


def taught(count):
    """The guided game's deal after `count` of its moves. Its last four rounds hold a bit of everything."""
    record = guided_record()
    moves = (*record.moves, "keep coconut plate", "keep axe", "keep coffee:wood", "keep plank bottle")
    return replace(record, moves=moves[:count])


@cache
def positions(count, **setup):
    """Every choice of this many games played at random."""
    chance = Chance(count)
    games = (played(dealt(seed, **setup), lambda view: chance.pick(view.moves)) for seed in range(count))
    return [step.state for match in games for step in match.steps[:-1]]


def endings(island):
    """The end of every line from here, through the game's own rounds."""
    if island.ending:
        return [island]
    return [end for choice in view_of(island).choices for end in endings(play_round(island, choice))]


@cache
def chief_cases():
    return [Match.replay(Record.from_json(case)) for case in cases("galerapagos-chief")]


def chief(*moves, water=20, food=20, **balls):
    """A camp chief's game whose first round has showers, these balls and a harmless wreck."""
    record = dealt(0, chief=True, water=water, food=food).record
    first = {
        "fish": [["1", "2"], ["2", "1"], ["black", "1"]],
        "wood": ["1", "2", "black"],
        "coffee": ["2", "1"],
    }
    first |= {"deeper": ["1", "2", "black", "1", "1", "2"]} | balls
    wreck = list(record.deal["wreck"])
    for card in ("bottle", "coffee", "axe"):
        wreck.insert(0, wreck.pop(wreck.index(card)))
    pieces = {
        "weather": [1, 3, 0, 0, 0, 1, 1, 2, 2, 2, 3, 2],
        "wreck": wreck,
        "balls": [first] * 2 + record.deal["balls"][2:],
    }
    return Match.replay(replace(record, deal=pieces, moves=moves, code=None))

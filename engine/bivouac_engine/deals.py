"""From a code to a record with no moves."""

from dataclasses import replace

from .chance import Chance
from .codes import DealCode
from .games import game_named
from .record import Record
from .refusals import BadCode
from .work import Work, finish

_DAILY_SALT = 0xB1F0AC


def dealing(code: DealCode) -> Work[Record]:
    rules = game_named(code.game).rules_for(code.setup)
    pieces = yield from rules.deal(code.setup, Chance(code.seed), code.generator)
    return Record(code.game, code.setup, pieces, code=str(replace(code, companion=False)))


def deal(code: DealCode) -> Record:
    """The record that a code stands for."""
    return finish(dealing(code))


def code_of(record: Record) -> DealCode | None:
    """A record's code, if it does deal that game. One from elsewhere may have none, or another's."""
    try:
        code = DealCode.read(record.code or "")
    except BadCode:
        return None
    game = game_named(record.game)
    if (code.game, code.setup) != (record.game, game.read_setup(record.setup)):
        return None
    return (
        replace(code, companion=False) if game.secret(deal(code).deal) == game.secret(record.deal) else None
    )


def daily_seed(day: str) -> int:
    """The seed that everyone shares on a day, written `2026-12-25`."""
    return Chance(int(day.replace("-", "")) ^ _DAILY_SALT).below(1 << 32)

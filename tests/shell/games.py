"""Games for the shell's tests, played without caring what their screens look like."""

from dataclasses import replace

from bivouac_engine import Match, Record
from tests.playouts import cases, listed_moves

GAME = "galerapagos"
SLOT = f"game/{GAME}"


def case(outcome, number=0, game=GAME, **notes):
    found = [data for data in cases(game) if data["expect"]["outcome"] == outcome and len(data["moves"]) > 3]
    return replace(Record.from_json(found[number]), notes=notes)


def cut(record, moves):
    return replace(record, moves=record.moves[:moves])


def table(phone):
    return phone.app.screen.table


def play(phone, move=None):
    phone.run(phone.app.attend(table(phone).play(move or listed_moves(table(phone).match)[0])))


def start(phone, game=GAME):
    phone.clock += 1000
    phone.visit(f"/{game}")
    phone.tap("start")


def play_out(phone, record):
    """Play a finished record through the table, as a new game."""
    phone.clock += 1000
    phone.run(phone.app.attend(phone.app.dealer.start(cut(record, 0))))
    for move in record.moves:
        play(phone, move)
    assert Match.replay(phone.saved(record.game)).over


def under(phone, prefix):
    return {key: text for key, text in phone.store.texts.items() if key.startswith(prefix)}

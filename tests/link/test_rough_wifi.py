"""Five phones end on the same record, whatever the network does. BIVOUAC_LINKED_GAMES asks for more games."""

import os

import pytest

from bivouac_engine.chance import Chance
from bivouac_engine.record_file import read_record
from tests.link.wifi import Wifi
from tests.playouts import listed_moves
from tests.spotlight.family import dealt

_MOST_STEPS = 5000


def play_something(phone, chance):
    """Whatever this phone offers: its own move, or taking that back. It gives the move."""
    sitting = phone.app.screen.sitting
    seat = sitting.seating.here[0]
    if sitting.undoable == seat and chance.below(6) == 0:
        return phone.attend(sitting.take_back())
    if seat in sitting.to_play and sitting.phones.pending is None:
        move = chance.pick(
            [move for move in listed_moves(phone.table.match, seat) if move[-2:] < "10" or "help" in move]
        )
        phone.attend(sitting._table.play(seat, move))
        return move
    return None


@pytest.mark.parametrize("seed", range(int(os.environ.get("BIVOUAC_LINKED_GAMES", 6))))
def test_five_phones_finish_with_the_same_record(seed):
    chance, meant = Chance(seed), set()
    with Wifi() as wifi:
        record = dealt(seed, {"away": [1, 2, 3, 4]}, players=5, mode=chance.pick(["coop", "versus"]))
        phones = table, *guests = [wifi.phone(record), *(wifi.phone() for _ in range(4))]

        def pair_those_lost():
            for seat, guest in enumerate(guests, 1):
                if (
                    guest.route == "/"
                    or str(seat) in table.app.screen.sitting.phones.broken
                    or guest.app.screen.sitting.phones.broken
                ):
                    wifi.pair(table, guest, "spotlight", seat)

        pair_those_lost()
        for _ in range(_MOST_STEPS):
            if table.table.match.over:
                break
            phone, luck = chance.pick(phones), chance.below(200)
            if luck < 50:
                round = len(phone.table.match.state.solved)
                meant.add((round, play_something(phone, chance)))
            elif luck < 180:
                for _ in range(min(len(wifi.in_the_air), 4)):
                    at, fate = chance.below(len(wifi.in_the_air)), chance.below(10)
                    wifi.in_the_air += [wifi.in_the_air[at]] * (fate == 0)
                    wifi.in_the_air.pop(at) if fate in (1, 2) else wifi.deliver(at)
            elif luck < 192:
                wifi.beat(heard=False)
            elif luck < 194:
                wifi.cut(phone)
            elif luck < 195:
                wifi.restart(phone)
            else:
                pair_those_lost()
            wifi.breathe()
        wifi.beat(8)
        pair_those_lost()
        final = table.table.match
        assert final.over
        for guest in guests:
            copy = read_record(guest.store.texts["own/spotlight"])
            assert (copy.setup, copy.deal, copy.moves) == (
                record.setup,
                record.deal,
                table.saved("spotlight").moves,
            )
        # No move was played in another round than the one that it was meant for.
        assert {
            (len(final.after(at).state.solved), move) for at, move in enumerate(final.record.moves)
        } <= meant
